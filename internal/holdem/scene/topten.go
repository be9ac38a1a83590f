package scene

import (
	"image"
	"slices"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// topTen lists the best scores, with the newest picked out.
func (f *frame) topTen() {
	var buf [32]byte
	f.startPage(string(view.ReadTable(f.v.TopTenName).AppendHeading(buf[:0])), f.art.Cloth)
	f.rematchCorner()
	if len(f.v.TopTen) == 0 {
		f.centre(image.Pt(centreX, 84), f.art.Rays, art.Suits[poker.Diamonds].Style)
		f.centre(image.Pt(centreX, 80+f.sway(2*time.Second, 2, 0)), f.art.LargeUnits[sim.Crown], art.Suits[poker.Hearts].Style)
		f.bold(centreX, 132, "NO SCORES YET. BE THE FIRST!", art.Creamy)
		return
	}
	for i := range ranks {
		if drop, shown := f.slideIn(i); shown {
			f.scoreLine(30+13*i+drop, i)
		}
	}
}

// rematchCorner offers a rematch, or else explains its mark.
func (f *frame) rematchCorner() {
	switch {
	case f.v.Rematch:
		f.control(image.Pt(4, footerTop-1), buttonB, f.periods(500*ms))
		f.art.Bold.Text(f.c, 19, footerTop, "SAME DEAL", display.Left, art.Icy)
	case slices.ContainsFunc(f.v.TopTen, func(s arcade.Score) bool { return s.Rematch }):
		f.put(6, footerTop, f.art.Rematch)
		f.label(18, footerTop+2, "Rematch", display.Left, art.Steel)
	}
}

// scoreAt returns a line of the top ten, which has no points if it is empty.
func (f *frame) scoreAt(rank int) arcade.Score {
	if rank < len(f.v.TopTen) {
		return f.v.TopTen[rank]
	}
	return arcade.Score{}
}

func (f *frame) scoreLine(y, rank int) {
	s, bold := f.scoreAt(rank), f.art.Bold
	wave, bestHand := view.ReadFigures(s.Figures)
	ramp := ifElse(s.Points == 0, art.Faded, ifElse(rank == 0, art.Golden, art.Silver))
	if rank == f.v.Latest {
		ramp = f.blinkingRamp()
		f.put(3+f.sway(time.Second, 1, 0), y+1, f.art.Modifiers[sim.Rush])
	}
	bold.Number(f.c, 33, y, "", rank+1, display.Right, ramp)
	if s.Points == 0 {
		bold.Text(f.c, 38, y, "...", display.Left, ramp)
		return
	}
	if rank < len(f.art.Medals) {
		f.put(14, y+1, f.art.Medals[rank])
	}
	var names [7]byte
	bold.Text(f.c, 38, y, string(s.AppendNames(names[:0])), display.Left, ramp)
	bold.Number(f.c, 147, y, "", s.Points, display.Right, ramp)
	if s.Rematch {
		f.put(148, y+1, f.art.Rematch)
	}
	if s.Won {
		f.label(161, y+2, "WON!", display.Left, art.Gold)
	} else {
		f.figure(161, y+2, "Wave ", wave, "", display.Left, art.Steel)
	}
	bold.Text(f.c, 208, y, bestHand.String(), display.Left, art.Creamy)
}
