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
	shot                           // the player's, from the house; amount is the hits
	death                          // of bug; amount varies the pieces
	dust                           // a puff
	sparkle                        // a ring of stars; amount is its radius
	points                         // amount, small
	signedAmount                   // amount, large and signed, in ramp
	streak                         // amount is the multiplier
	collapse                       // of a storey; amount varies the pieces
	flight                         // card, from somewhere to the tray
	coin                           // gold, from somewhere to the panel
	lift                           // card, from the tray to place amount in the showdown
	reveal                         // unit, at the end of the showdown
	headline                       // words, then amount unless it is 0, in ramp
	bossRibbon                     // announces bug, a boss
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
	case points:
		f.points(e, t)
	case signedAmount:
		f.art.Bold.Number(f.c, e.at.X, e.at.Y-scale(10, easeOut(t)), ifElse(e.amount > 0, "+", ""), e.amount, display.Center, e.ramp)
	case streak:
		f.art.Bold.Number(f.c, e.at.X+13, e.at.Y-12-scale(8, easeOut(t)), "*", e.amount, display.Left, art.Golden)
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
	}
}

// missile flies for the first part of its life and bursts for the rest. A
// splash is a ring, never a disc, to keep within the flash limit.
func (f *frame) missile(e *effect, t float64) {
	const lands = 0.45
	ramp := art.Suits[e.unit.Suit]
	if t < lands {
		arc := [sim.Crown + 1]int{sim.Slinger: 4, sim.Mortar: 16, sim.Fountain: 12, sim.Keep: 6, sim.Comet: 10}[e.unit.Kind]
		at, tail := alongArc(e.from, e.at, arc, t/lands), alongArc(e.from, e.at, arc, max(t/lands-0.25, 0))
		f.c.Line(tail.X, tail.Y, at.X, at.Y, ramp.Light)
		f.centre(at, f.art.Missiles[e.unit.Kind], ramp.Style)
		return
	}
	t = subrange(t, lands, 1)
	f.centre(e.at, f.art.Impact.Once(t), ramp.Style)
	if e.unit.Splash > 0 {
		f.c.Ring(e.at.X, e.at.Y, scale(e.unit.Splash, 0.5+easeOut(t)/2), ifElse(t < 0.5, ramp.Light, ramp.Middle))
	}
}

// shot is a tracer whose tail runs up to its head, then a hitmark or dust.
func (f *frame) shot(e *effect, t float64) {
	if t < 0.5 {
		tail := between(e.from, e.at, 2*t)
		f.c.Line(tail.X, tail.Y+1, e.at.X, e.at.Y+1, art.Amber)
		f.c.Line(tail.X, tail.Y, e.at.X, e.at.Y, art.Lemon)
	}
	if e.amount > 0 {
		f.centre(e.at, f.art.Hitmark, display.Style{})
	} else {
		f.centre(e.at, f.art.Impact.Once(t), art.Faded.Style)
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

// points floats a kill's score, outlined so that it reads over the paper.
func (f *frame) points(e *effect, t float64) {
	x, y := e.at.X, e.at.Y-14-scale(8, easeOut(t))
	pen := display.Pen{Color: art.Ink, Align: display.Center}
	for _, d := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		f.c.Number(x+d.X, y+d.Y, e.amount, pen)
	}
	pen.Color = art.Lemon
	f.c.Number(x, y, e.amount, pen)
}

// collapse throws a storey's cards, tumbling, on to the table.
func (f *frame) collapse(e *effect, t float64) {
	for i := range 3 {
		to := image.Pt(e.at.X+10-art.Scatter(e.amount, i, 40+6*e.amount), houseFoot.Y-art.Scatter(i, e.amount, 14))
		f.centre(alongArc(e.at, to, 12+8*i+2*e.amount, t), f.art.Tumble.Loop(i+int(t*7)), display.Style{})
	}
}
