package scene

import (
	"image"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

// alarm rings a bell over the house, with the button that answers it.
func (f *frame) alarm() {
	if !f.g.Alarm {
		return
	}
	at := image.Pt(houseFoot.X+9, 71)
	f.centre(at, f.art.Bell.Loop(f.periods(250*ms)), display.Style{})
	if f.g.CanSlam() && !f.v.Replaying {
		f.control(at.Sub(image.Pt(6, 21)), buttonB, f.periods(250*ms))
	}
}

// slam brings a fist down on the table, sends a ripple out from it, and lifts it away.
func (f *frame) slam(t float64) {
	const lands, lifts = 0.08, 0.6
	at := image.Pt(centreX, 84)
	if ripple := subrange(t, lands, lifts); t > lands && t < lifts {
		f.ringOnTable(at, 24+scale(110, ripple), art.Cream)
	}
	height := 1 - subrange(t, 0, lands) + subrange(t, lifts, 1)
	f.stand(at.Add(image.Pt(0, 14-scale(100, height*height))), f.art.Fist, display.Style{})
	if t > lands && f.g.Phase == sim.Fight { // the end of a wave has its own headline
		f.banner(40, "SLAM!", art.Golden)
	}
}

// hop returns how high a slam has thrown a bug. Each has its own height, since a row
// of bugs at that speed would flicker.
func hop(b *sim.Bug, alpha float64) int {
	if b.Thrown == 0 {
		return 0
	}
	flight := ifElse(b.Kind.Boss(), 10, 20) // ticks
	return scale(6+int(b.ID)*3%5*9, parabola(clamp((float64(b.Thrown)+1-alpha)/float64(flight))))
}

// burrows reports whether a bug vanishes in a puff when the rest run off. Most do,
// since a running row would flicker.
func burrows(b *sim.Bug) bool {
	return !b.Kind.Boss() && int(b.ID)%ifElse(b.Kind == sim.Mite, 5, 3) != 0
}

// darePlate covers the spent hand while the stakes can be raised.
func (f *frame) darePlate() {
	g, box := f.g, image.Rect(4, 146, 180, 178)
	f.plate(box, ifElse(g.Dare > 1, art.Coral, art.Violet))
	if !f.v.Replaying {
		f.control(box.Min.Add(image.Pt(5, 4)), buttonB, 0)
	}
	f.art.Bold.Text(f.c, box.Min.X+21, box.Min.Y+5, "DARE", display.Left, ifElse(g.Dare > 1, art.Rosy, art.Silver))
	stepX := func(dare int) int { return box.Min.X + 44 + 37*dare }
	for dare := 1; dare <= sim.MaxDare; dare++ {
		f.art.Bold.Number(f.c, stepX(dare), box.Min.Y+5, "*", dare, display.Center, ifElse(dare == g.Dare, art.Golden, art.Faded))
	}
	words := [...]string{1: "Risk more to score more", 2: "Tough bugs, double score", 3: "Very tough, triple score"}[g.Dare]
	if seats := g.Seats(); len(seats) == 1 {
		f.centre(image.Pt(stepX(g.Dare)-14, box.Min.Y+10), f.art.Imp, display.Style{})
	} else {
		for player, seat := range seats {
			f.centre(image.Pt(stepX(seat.Dare)-13+26*player, box.Min.Y+10), f.art.Players[player], display.Style{})
			if seat.Dare > g.Dare {
				words = "Both players must ask"
			}
		}
	}
	f.label(box.Min.X+box.Dx()/2, box.Min.Y+20, words, display.Center, art.Cream)
}
