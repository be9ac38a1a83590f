package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
)

const (
	tallyTime = 700 * ms
	tallyRise = 4
)

// A tally is the score of the kills at one spot. Adding them up, in place of a
// number for each, keeps a swarm's scores readable.
type tally struct {
	at      image.Point
	points  int
	addedAt time.Duration
	shot    *art.Ramp // the colour of the player who shot them, or nil for units' kills
}

// room is what a tally keeps clear of others: its text at the widest, and its rise.
func (t *tally) room() image.Rectangle {
	half := ifElse(t.shot != nil, 38, 19)
	return image.Rect(-half, -4-tallyRise, half, ifElse(t.shot != nil, 8, 5)).Add(t.at)
}

func (t *tally) shows(now time.Duration) bool { return now-t.addedAt < tallyTime }

type tallies [12]tally

// add counts points into the same killer's tally at a spot, or else into the oldest, which moves there.
// Where killers meet, the newest shot has the spot, so that a player sees only what they earned.
func (all *tallies) add(at image.Point, points int, shot *art.Ramp, now time.Duration) {
	added, oldest := tally{at, points, now, shot}, &all[0]
	added.at.X += max(-added.room().Min.X, 0) - max(added.room().Max.X-display.Width, 0)
	for i := range all {
		t := &all[i]
		switch {
		case !t.shows(now) || !t.room().Overlaps(added.room()):
		case t.shot == shot:
			t.points, t.addedAt = t.points+points, now
			return
		case shot == nil:
			return
		default:
			*t = tally{}
		}
		if t.addedAt < oldest.addedAt {
			oldest = t
		}
	}
	*oldest = added
}

// drawTallies outlines each number, so that it reads over the paper.
func (f *frame) drawTallies() {
	for _, tally := range &f.tallies {
		if !tally.shows(f.now) {
			continue
		}
		x, y := tally.at.X, tally.at.Y-16-scale(tallyRise, f.progress(tally.addedAt, tallyTime))
		if tally.shot != nil {
			f.art.Bold.Number(f.c, x, y-2, "SHOT +", tally.points, display.Center, tally.shot)
			continue
		}
		pen := display.Pen{Color: art.Ink, Align: display.Center}
		for _, d := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			f.c.Number(x+d.X, y+d.Y, tally.points, pen)
		}
		pen.Color = art.Cream
		f.c.Number(x, y, tally.points, pen)
	}
}
