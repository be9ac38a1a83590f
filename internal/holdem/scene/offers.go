package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// offerCentre returns the middle of an offered card.
func offerCentre(i int) image.Point { return image.Pt(centreX+104*(i-1), 63) }

var (
	drawNames = [...]string{sim.StraightDraw: "4 to a straight", sim.FlushDraw: "4 to a flush"}
	suitRoles = [...]string{poker.Spades: "PIERCES", poker.Hearts: "BURNS", poker.Diamonds: "SLOWS", poker.Clubs: "BOOSTS"}
)

// offers draws the three cards, each over what it would make. The power is
// there for players who know no poker: the bigger number is the better hand.
func (f *frame) offers() {
	for i, o := range f.g.Offers() {
		chosen := i == f.g.Cursor
		at := offerCentre(i)
		card := at.Sub(image.Pt(0, scale(24, 1-easeOut(f.progress(f.tray.offeredAt+time.Duration(i)*40*ms, 200*ms)))))
		if chosen {
			card = card.Add(image.Pt(f.refusalShake(), f.sway(time.Second, 1, 0)-1))
			f.put(at.X-52, 36, f.art.Mat)
		}
		f.centre(card, f.art.Deck.Large[o.Card], display.Style{})
		ramp := ifElse(o.Improves, art.Golden, art.Silver)
		f.bold(at.X, 88, o.Makes.String(), ramp)
		f.offeredUnit(at.X, o, ramp)
	}
}

// offeredUnit draws the unit that an offer leads to. Only a river card settles its
// suit; a turn card has in that place the hand that it opens.
func (f *frame) offeredUnit(x int, o sim.Offer, ramp *art.Ramp) {
	u, colours := o.Unit, art.Suits[o.Unit.Suit]
	left := x - 16
	if f.g.Phase == sim.River {
		f.put(left-1, 112, f.art.Badges[u.Suit])
		f.label(left+10, 113, suitRoles[u.Suit], display.Left, colours.Light)
	} else {
		u, colours = sim.UnitFor(o.Makes, o.Card.Suit()), art.Creamy
		left -= ifElse(o.Opens == sim.NoDraw, 0, 11)
		f.label(left, 113, drawNames[o.Opens], display.Left, art.Sky)
	}
	f.stand(image.Pt(left-12, 120), f.idleSprite(u.Kind, 0), colours.Style)
	y := ifElse(f.g.Phase == sim.Turn && o.Opens == sim.NoDraw, 107, 102)
	f.art.Bold.Number(f.c, f.label(left, y, "POWER", display.Left, art.Steel)+2, y-2, "", u.Power, display.Left, ramp)
}

// nextWave shows what is coming, while there is time to choose a suit for it.
func (f *frame) nextWave() {
	const foot = 32
	wave := &f.g.Wave
	name := wave.Modifier.String()
	width := 34 + 18*len(wave.Bugs()) + ifElse(wave.Boss.Boss(), 30, 0) + ifElse(name != "", f.art.Bold.Width(name)+14, 0)
	x := f.label(centreX-width/2, foot-11, "NEXT", display.Left, art.Steel) + 8
	if wave.Boss.Boss() {
		f.stand(image.Pt(x+14, foot+5), f.art.Bugs[wave.Boss].Loop(f.periods(250*ms)), display.Style{})
		x += 30
	}
	for _, kind := range wave.Bugs() {
		f.stand(image.Pt(x+8, foot-1), f.art.Bugs[kind].Loop(f.periods(200*ms)), display.Style{})
		x += 18
	}
	if name != "" {
		f.centre(image.Pt(x+7, foot-8), f.art.Modifiers[wave.Modifier], display.Style{})
		f.art.Bold.Text(f.c, x+14, foot-13, name, display.Left, art.Rosy)
	}
}
