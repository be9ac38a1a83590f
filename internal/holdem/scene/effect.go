package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// effectKind says how an effect is drawn, and which of its fields count.
type effectKind uint8

const (
	missile      effectKind = iota // unit's attack, from its pad
	shot                           // a player's, from the house, in ramp; amount is the hits
	death                          // of bug; amount varies the pieces
	dust                           // a puff
	sparkle                        // a ring of stars; amount is its radius
	signedAmount                   // amount, large and signed, in ramp
	streak                         // amount is the multiplier
	collapse                       // of a storey; amount varies the pieces
	flight                         // card, from somewhere to the tray
	coin                           // gold, from somewhere to the panel
	lift                           // card, from the tray to place amount in the showdown
	reveal                         // unit, at the end of the showdown
	headline                       // words, then amount unless it is 0, in ramp
	bossRibbon                     // announces bug, a boss
	sealFlight                     // seal, to where its gift is kept
	charmFlight                    // charm, to its locket
	fist                           // the slam
	remark                         // words, in ramp
)

// An effect is a picture that follows from these fields and its age alone. It
// is never updated, so it looks the same at any frame rate.
type effect struct {
	kind       effectKind
	life, beat time.Duration // beat is the time between two cards of a lift
	from, at   image.Point
	amount     int
	card       poker.Card
	bug        sim.BugKind
	unit       sim.Unit
	seal       sim.Seal
	charm      sim.Charm
	words      string
	ramp       *art.Ramp
}

func (f *frame) drawEffects() {
	for began, e := range f.effects.All() {
		f.effect(e, f.progress(time.Duration(began), e.life))
	}
}

// effect draws e at a point t from 0 to 1 in its life.
func (f *frame) effect(e *effect, t float64) {
	switch e.kind {
	case missile:
		f.missile(e, t)
	case shot:
		f.shot(e, t)
	case death:
		f.death(e, t)
	case dust:
		f.centre(e.at, f.art.Puff.Once(t), display.Style{})
	case sparkle:
		f.sparkle(e.at, e.amount, t)
	case signedAmount:
		f.art.Bold.Number(f.c, e.at.X, e.at.Y-scale(10, easeOut(t)), ifElse(e.amount > 0, "+", ""), e.amount, display.Center, e.ramp)
	case streak:
		f.figure(min(max(e.at.X, 24), display.Width-24), e.at.Y+20-scale(4, easeOut(t)), "STREAK ", e.amount, "", display.Center, art.Sky)
	case collapse:
		f.collapse(e, t)
	case flight:
		// It crosses the lane small, so as not to hide the bugs or flash over them.
		size := ifElse(f.g.Phase == sim.Fight && e.card != poker.Joker, f.art.Deck.Small, f.art.Deck.Middle)
		f.centre(between(e.from, e.at, t*t), size[e.card], display.Style{})
	case coin:
		f.centre(alongArc(e.from, e.at, 40, t), f.art.Coin.Loop(int(t*8)), display.Style{})
	case lift:
		f.lift(e, t)
	case reveal:
		f.reveal(e.unit, t)
	case headline:
		f.headline(e, t)
	case bossRibbon:
		f.bossEntrance(e.bug, t)
	case sealFlight:
		f.centre(between(e.from, e.at, easeOut(t)), f.art.Seals[e.seal], display.Style{})
	case charmFlight:
		f.centre(alongArc(e.from, e.at, 12, easeOut(t)), f.art.Charms[e.charm], display.Style{})
	case fist:
		f.slam(t)
	case remark:
		f.bold(e.at.X+sweepOffset(t, 0.15), e.at.Y, e.words, e.ramp)
	}
}

// debrisColours has the colour of the pieces that each bug leaves.
var debrisColours = [...]display.Color{
	sim.Ant: art.Red, sim.Silverfish: art.Steel, sim.Beetle: art.Blue, sim.Mite: art.Orchid,
	sim.Jack: art.Green, sim.Queen: art.Orchid, sim.King: art.Steel,
}

// death flips a bug on its back, and then it goes up in a puff.
func (f *frame) death(e *effect, t float64) {
	const pieces, gone = 6, 0.45
	for i := range pieces {
		throw := image.Pt(art.Scatter(e.amount, i, 37)-18, art.Scatter(i, e.amount, 12))
		at := alongArc(e.at, e.at.Add(throw), 6+2*i, t)
		f.c.Fill(at.X, at.Y, ifElse(t < 0.7, 2, 1), ifElse(t < 0.7, 2, 1), debrisColours[e.bug])
	}
	at := e.at.Sub(image.Pt(0, scale(6, easeOut(subrange(t, 0, gone)))))
	if t < gone {
		f.centre(at, f.art.Bugs[e.bug][0], display.Style{FlipY: true})
	} else {
		f.centre(at, f.art.Puff.Once(subrange(t, gone, 1)), display.Style{})
	}
}

func (f *frame) sparkle(centre image.Point, radius int, t float64) {
	const stars = 8
	for i := range stars {
		at := around(centre, float64(radius)*easeOut(t), (float64(i)+0.5)/stars)
		f.centre(at, f.art.Twinkle[:3].Once(1-t), display.Style{})
	}
}

// collapse throws a storey's cards, tumbling, on to the table.
func (f *frame) collapse(e *effect, t float64) {
	for i := range 3 {
		to := image.Pt(e.at.X+10-art.Scatter(e.amount, i, 40+6*e.amount), houseFoot.Y-art.Scatter(i, e.amount, 14))
		f.centre(alongArc(e.at, to, 12+8*i+2*e.amount, t), f.art.Tumble.Loop(i+int(t*7)), display.Style{})
	}
}
