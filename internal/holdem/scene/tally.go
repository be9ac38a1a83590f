package scene

import (
	"cmp"
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
)

const (
	tallyTime = 700 * ms
	tallyRise = 4
)

// tallyRoom is what a tally keeps clear of others: six digits, and its rise.
var tallyRoom = image.Rect(-19, -4-tallyRise, 19, 5)

// A tally is the score of the kills at one spot. Adding them up, in place of a
// number for each, keeps a swarm's scores readable.
type tally struct {
	at      image.Point
	points  int
	addedAt time.Duration
	shot    *art.Ramp // a player's, if their shot had a part in it
}

type tallies [12]tally

// add counts points into the tally that is at a spot, or else into the oldest, which moves there.
func (all *tallies) add(at image.Point, points int, shot *art.Ramp, now time.Duration) {
	oldest := &all[0]
	for i := range all {
		t := &all[i]
		if now-t.addedAt < tallyTime && tallyRoom.Add(t.at).Overlaps(tallyRoom.Add(at)) {
			t.points, t.addedAt, t.shot = t.points+points, now, cmp.Or(shot, t.shot)
			return
		}
		if t.addedAt < oldest.addedAt {
			oldest = t
		}
	}
	*oldest = tally{at, points, now, shot}
}

// drawTallies outlines each number, so that it reads over the paper.
func (f *frame) drawTallies() {
	for _, tally := range &f.tallies {
		if f.now-tally.addedAt >= tallyTime {
			continue
		}
		x, y := tally.at.X, tally.at.Y-16-scale(tallyRise, f.progress(tally.addedAt, tallyTime))
		if tally.shot != nil {
			f.art.Bold.Number(f.c, x, y-2, "", tally.points, display.Center, tally.shot)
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
