package scene

import (
	"image"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// showdownCentre is where five cards fold into a unit.
var showdownCentre = image.Pt(centreX, 72)

// handRamps gives better hands richer colours.
var handRamps = [poker.FiveOfAKind + 1]*art.Ramp{
	art.Silver, art.Silver, art.Silver, art.Creamy, art.Leafy, art.Icy, art.Royal, art.Rosy, art.Golden, art.Golden, art.Golden,
}

// lift raises a scoring card into the row of five, and at the end of its life
// slides it to the middle, turning edge-on.
func (f *frame) lift(e *effect, t float64) {
	beats := float64(e.life) / float64(e.beat)
	place := showdownCentre.Add(image.Pt(26*(e.amount-2), 0))
	// Only the end of its path is shown: five cards crossing the dark would strobe.
	at := between(between(e.from, place, 0.85), place, easeOut(clamp(t*beats)))
	if fold := clamp(t*beats - (beats - 1)); fold > 0 {
		f.centre(between(at, showdownCentre, fold*fold), f.art.Deck.Turning[3:].Once(1-2*fold), display.Style{})
		return
	}
	f.card(at, e.card, f.tray.slots[f.g.Scoring[e.amount]].counts)
}

// reveal shows the new unit, large, as its power counts up.
func (f *frame) reveal(u sim.Unit, t float64) {
	const folded = 0.25 // the cards take the first of its four beats
	if t < folded {
		return
	}
	t = subrange(t, folded, 1)
	ramp := art.Suits[u.Suit]
	f.centre(showdownCentre, f.art.Rays, ramp.Style)
	f.sparkle(showdownCentre, 40+4*int(u.Kind), t)
	f.centre(showdownCentre, f.art.LargeUnits[u.Kind], ramp.Style)
	f.art.Bold.Number(f.c, centreX, 112, "POWER ", scale(f.g.PowerOf(u), subrange(t, 0, 0.6)), display.Center, art.Golden)
}

// sweepOffset is how far off centre something is that sweeps in from the left, waits,
// and leaves to the right. edge is the share of its life that each sweep takes.
func sweepOffset(t, edge float64) int {
	return scale(display.Width, easeOut(subrange(t, 0, edge))-easeOut(1-subrange(t, 1-edge, 1)))
}

func (f *frame) headline(e *effect, t float64) {
	x := e.at.X + sweepOffset(t, 0.2)
	if e.amount == 0 {
		f.art.Banner.Text(f.c, x, e.at.Y, e.words, display.Center, e.ramp)
	} else {
		f.art.Banner.Number(f.c, x, e.at.Y, e.words, e.amount, display.Center, e.ramp)
	}
}

// traits says in a few words what sets each bug apart.
var traits = [...]string{
	sim.Ant: "Hungry", sim.Silverfish: "Fast", sim.Beetle: "Armoured", sim.Mite: "Swarms",
	sim.Jack: "Dashes ahead", sim.Queen: "Sheds mites", sim.King: "Heavy armour",
}

// bossEntrance unrolls a ribbon across the sky, where it hides no bug.
func (f *frame) bossEntrance(boss sim.BugKind, t float64) {
	const middle, half = 24, 11
	open := scale(half, min(subrange(t, 0, 0.06), 1-subrange(t, 0.94, 1)))
	f.c.Fill(0, middle-open-1, display.Width, 2*open+2, art.Gold)
	f.c.Fill(0, middle-open, display.Width, 2*open, art.Night)
	x := centreX + sweepOffset(t, 0.15)
	f.centre(image.Pt(x-100, middle+2), f.art.Bugs[boss].Loop(f.periods(200*ms)), display.Style{})
	next := f.art.Banner.Text(f.c, x-78, middle-11, bossNames[boss], display.Left, art.Rosy)
	f.label(next+8, middle-3, traits[boss], display.Left, art.Cream)
}
