package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

// rangePreview shows how far the unit would shoot from the cursor's pad, and lights
// the lane that it would cover.
func (f *frame) rangePreview() {
	p := f.g.Preview(f.g.Unit, f.g.Cursor).Pad
	ramp := art.Suits[p.Unit.Suit]
	crawl := f.periods(120 * ms)
	for d := range sim.LaneLength {
		if (d+9*crawl)%10 >= 2 {
			continue
		}
		at, heading := sim.LaneAt(d)
		if !p.At.Within(p.Range, at) {
			continue
		}
		// Chevrons that point the way the bugs will come.
		for side := -4; side <= 4; side++ {
			back := max(side, -side) - 2
			switch heading {
			case sim.East:
				f.c.Set(at.X-back, at.Y+side, ramp.Middle)
			case sim.West:
				f.c.Set(at.X+back, at.Y+side, ramp.Middle)
			case sim.South:
				f.c.Set(at.X+side, at.Y-back, ramp.Middle)
			}
		}
	}
	f.ringOnTable(image.Point(p.At), p.Range, ramp.Light)
}

// ringOnTable draws a ring with a shadow, which stops at the table's edge.
func (f *frame) ringOnTable(at image.Point, radius int, col display.Color) {
	var below [display.Height - art.TrayTop][display.Width]display.Color
	for y := range below {
		below[y] = [display.Width]display.Color(f.c.Pix[art.TrayTop+y][:])
	}
	f.c.Ring(at.X, at.Y+1, radius, art.Ink)
	f.c.Ring(at.X, at.Y, radius, col)
	art.Paste(f.c, art.TrayTop, below[:])
}

// placement draws the unit over the cursor's pad, and what it would add.
func (f *frame) placement() {
	plan := f.g.Preview(f.g.Unit, f.g.Cursor)
	pad := image.Point(plan.Pad.At).Add(image.Pt(f.refusalShake(), 0))
	for i, other := range f.g.Pads() {
		if plan.Boosts.Has(i) {
			f.boostLink(pad, image.Point(other.At))
		}
		if plan.Pad.Links.Has(i) {
			f.boostLink(image.Point(other.At), pad)
		}
	}
	f.selectionCorners(image.Rect(-14, -14, 14, 9).Add(pad))
	if plan.Pad.Blocked {
		f.bold(pad.X, pad.Y-30, "NO ROOM", art.Rosy)
		return
	}
	f.centre(pad.Add(image.Pt(0, 3)), f.art.PadGlow, display.Style{})
	if !plan.Allowed {
		f.padUnit(&plan.Pad, f.g.Cursor)
		f.bold(pad.X, pad.Y-30, "FULL", art.Rosy)
		return
	}
	// The unit that the showdown made flies down to hover over the pad.
	arrival := easeOut(clamp((float64(f.g.PhaseTicks) + f.alpha) / 14))
	plan.Pad.At = sim.Point(between(showdownCentre, pad.Add(image.Pt(0, f.sway(time.Second, 1, 0)-2)), arrival))
	f.padUnit(&plan.Pad, f.g.Cursor)
	f.art.Bold.Number(f.c, pad.X, pad.Y-30, "+", plan.Gain, display.Center, art.Golden)
}

// boostLink draws sparks from a club to the neighbour that it boosts.
func (f *frame) boostLink(club, helped image.Point) {
	const sparks = 4
	flow := float64(f.at%(600*ms)) / float64(600*ms)
	for i := range sparks {
		f.centre(between(club, helped, 0.2+0.6*(float64(i)+flow)/sparks), f.art.Boost, display.Style{})
	}
}
