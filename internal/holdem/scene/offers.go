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

func sealCentre(i int) image.Point { return offerCentre(i).Add(image.Pt(33, -12)) }

var (
	drawNames = [...]string{sim.StraightDraw: "4 to a straight", sim.FlushDraw: "4 to a flush"}
	suitRoles = [...]string{poker.Spades: "PIERCES", poker.Hearts: "BURNS", poker.Diamonds: "SLOWS", poker.Clubs: "BOOSTS"}
)

// offers draws the three cards, each over what it would make. The power is
// there for players who know no poker: the bigger number is the better hand.
func (f *frame) offers() {
	for i, o := range f.g.Offers() {
		at := offerCentre(i)
		f.centre(f.offerSpot(i), f.art.Deck.Large[o.Card], display.Style{})
		if o.Seal != sim.NoSeal {
			f.seal(sealCentre(i), o.Seal)
		}
		f.favouringCharms(at.Add(image.Pt(-33, -12)), o)
		ramp := ifElse(o.Improves, art.Golden, art.Silver)
		f.bold(at.X, 88, o.Makes.String(), ramp)
		f.offeredUnit(at.X, o, ramp)
	}
}

// offerSpot lays the mat under an offer if it is the chosen one, and returns where
// the offer is as it drops into place.
func (f *frame) offerSpot(i int) image.Point {
	at := offerCentre(i)
	spot := at.Sub(image.Pt(0, scale(24, 1-easeOut(f.progress(f.tray.offeredAt+time.Duration(i)*40*ms, 200*ms)))))
	if i != f.g.Cursor {
		return spot
	}
	f.put(at.X-52, 36, f.art.Mat)
	return spot.Add(image.Pt(f.refusalShake(), f.sway(time.Second, 1, 0)-1))
}

// gifts says what each seal gives.
var gifts = [...]struct {
	amount, of string
	ramp       *art.Ramp
}{
	sim.GoldSeal: {"+2", "GOLD", art.Golden}, sim.ShotSeal: {"+10%", "SHOT", art.Icy}, sim.LifeSeal: {"+1", "LIFE", art.Rosy},
}

// seal draws a seal by its middle, over what it gives.
func (f *frame) seal(at image.Point, seal sim.Seal) {
	f.centre(at, f.art.Seals[seal], display.Style{})
	gift := &gifts[seal]
	f.label(at.X, at.Y+11, gift.amount, display.Center, gift.ramp.Light)
	f.label(at.X, at.Y+20, gift.of, display.Center, gift.ramp.Middle)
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
		u, colours = sim.UnitFor(o.Makes, poker.Hearts), art.Creamy // no charm adds power to hearts alone
		u.Power += u.Power * f.g.Luck / 100
		left -= ifElse(o.Opens == sim.NoDraw, 0, 11)
		f.label(left, 113, drawNames[o.Opens], display.Left, art.Sky)
	}
	f.stand(image.Pt(left-12, 120), f.idleSprite(u.Kind, 0), colours.Style)
	y := ifElse(f.g.Phase == sim.Turn && o.Opens == sim.NoDraw, 107, 102)
	f.art.Bold.Number(f.c, f.label(left, y, "POWER", display.Left, art.Steel)+2, y-2, "", f.g.PowerOf(u), display.Left, ramp)
}
