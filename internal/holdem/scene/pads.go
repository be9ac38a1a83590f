package scene

import (
	"image"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

// pads draws every pad, with the unit or the clutter on it.
func (f *frame) pads() {
	pads, clutter := f.g.Pads(), 0
	for i := range pads {
		p := &pads[i]
		at := image.Point(p.At)
		switch {
		case p.Blocked:
			f.clutter(at.Add(image.Pt(0, 9-f.jolt())), clutter)
			clutter++
			continue
		case p.Gilded:
			f.centre(at.Add(image.Pt(0, 3)), f.art.GildedPad, display.Style{})
			f.centre(at.Add(image.Pt(9, 6)), f.art.Twinkle.Loop(f.periods(250*ms)), display.Style{})
		default:
			f.centre(at.Add(image.Pt(0, 3)), f.art.Pad, display.Style{})
		}
		if p.Stack > 0 && (f.g.Phase != sim.Place || i != f.g.Cursor) {
			f.padUnit(p, i)
		}
	}
}

// clutter draws the nth thing that is in the way. The first is a cup of tea.
func (f *frame) clutter(foot image.Point, n int) {
	f.stand(foot, f.art.Clutter.Loop(n), display.Style{})
	if n == 0 {
		f.stand(foot.Sub(image.Pt(2, 12)), f.art.Steam.Loop(f.periods(400*ms)), display.Style{})
	}
}

// The frames of a unit's strip.
const (
	restFrames  = 2
	attackFrame = 2
	attackTicks = 6
)

// idleSprite returns a unit's idle frame. Neighbours take different offsets, so
// that they do not move as one.
func (f *frame) idleSprite(kind sim.UnitKind, offset int) *display.Sprite {
	return f.art.Units[0][kind][f.idleFrame(offset)]
}

func (f *frame) idleFrame(offset int) int { return (f.periods(100*ms) + offset*3) / 5 % restFrames }

// padUnit draws the unit on a pad, with its suit, stack and help from clubs.
func (f *frame) padUnit(p *sim.Pad, index int) {
	foot := image.Point(p.At).Add(image.Pt(0, 6-f.jolt()))
	frames := f.art.Units[p.Stack-1][p.Unit.Kind]
	body, style := frames[f.idleFrame(index)], art.Suits[p.Unit.Suit].Style
	if f.g.Phase == sim.Fight && p.Attacked > 0 {
		style.FlipX = p.Target.X < p.At.X
		if f.g.Tick-p.Attacked < attackTicks {
			body = frames[attackFrame]
		}
	}
	f.stand(foot, body, style)
	f.centre(foot.Add(image.Pt(-13, -2)), f.art.SuitMarks[p.Unit.Suit], display.Style{})
	for i := 1; i < p.Stack; i++ {
		f.centre(foot.Add(image.Pt(13, 3-4*i)), f.art.StackMark, display.Style{})
	}
	if p.Unit.Kind >= sim.Battery { // the rarest hands glitter
		f.centre(foot.Add(image.Pt(9, -19)), f.art.Twinkle.Loop(f.periods(200*ms)+index), display.Style{})
	}
	if p.Links != 0 {
		rise := (f.periods(90*ms) + index*5) % 14
		f.centre(foot.Add(image.Pt(-12, -8-rise/2)), f.art.Boost, display.Style{})
	}
}
