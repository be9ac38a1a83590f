package display

import "time"

// Animation is sprites that are shown in turn. It keeps no place of its own, so
// any number of things may share one. Packages aseprite and tiled load them.
type Animation struct {
	Frames []Frame // at least one
	// Times is how often it plays before it stays on its last frame; 0 means for ever.
	Times int
}

// Frame is one picture of an [Animation].
type Frame struct {
	Sprite   *Sprite
	Duration time.Duration
}

const ticksASecond = 60

func (a Animation) duration() (sum time.Duration) {
	for _, f := range a.Frames {
		sum += f.Duration
	}
	return sum
}

// At returns the sprite to show so many ticks after the start, at 60 ticks a second.
func (a Animation) At(tick int) *Sprite {
	if len(a.Frames) == 0 {
		panic("display: the Animation has no frames: check the name that it was looked up by")
	}
	now, whole := time.Duration(max(tick, 0))*time.Second/ticksASecond, a.duration()
	if whole > 0 && (a.Times == 0 || now/whole < time.Duration(a.Times)) {
		now %= whole
		for _, f := range a.Frames {
			if now -= f.Duration; now < 0 {
				return f.Sprite
			}
		}
	}
	return a.Frames[len(a.Frames)-1].Sprite
}

// Ticks returns how long it takes to play once, or as many Times as it has.
func (a Animation) Ticks() int {
	return int((a.duration()*time.Duration(max(a.Times, 1))*ticksASecond + time.Second - 1) / time.Second)
}
