package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

const (
	flightTime = 260 * ms // of a card on its way to the tray
	turnTime   = 220 * ms
	dealGap    = 70 * ms
)

type hand = [sim.RiverSlot + 1]poker.Card

// tray is the animation state of the hand's cards.
type tray struct {
	cards     hand
	slots     [len(hand{})]slot
	offeredAt time.Duration // when the offers were last dealt
}

type slot struct {
	arrivesAt time.Duration
	flown     bool // it flies in face up, and is not turned over like a dealt card
	lifted    bool // it has left for the showdown
	counts    bool // the hand would be worse without it
}

func slotCentre(i int) image.Point { return art.TraySlot(i).Add(image.Pt(11, 15)) }

// receive notes a card that is flying in.
func (t *tray) receive(i int, card poker.Card, now time.Duration) {
	t.cards[i], t.slots[i] = card, slot{arrivesAt: now + flightTime, flown: true}
}

// follow animates as dealt any card that changed without flying in.
func (t *tray) follow(g *sim.Snapshot, now time.Duration) {
	for i, card := range g.Cards {
		if card != t.cards[i] {
			t.cards[i], t.slots[i] = card, slot{arrivesAt: now}
			now += dealGap
		}
	}
	cards := g.Cards
	if offers := g.Offers(); offers != nil {
		cards[ifElse(g.Phase == sim.Turn, sim.TurnSlot, sim.RiverSlot)] = offers[g.Cursor].Card
	}
	for i, card := range neededCards(cards) {
		t.slots[i].counts = card != poker.NoCard
	}
}

// neededCards takes away every card that the hand can do without.
func neededCards(cards hand) hand {
	made := poker.Evaluate(cards[:])
	for i, card := range cards {
		cards[i] = poker.NoCard
		if poker.Evaluate(cards[:]) < made {
			cards[i] = card
		}
	}
	return cards
}

// trayCards draws the hand. The cards that make it, with the highlighted offer,
// are raised, so that someone who knows no poker sees why it is a pair.
func (f *frame) trayCards() {
	for i, card := range f.g.Cards {
		s, at := &f.tray.slots[i], slotCentre(i)
		turned := f.progress(s.arrivesAt, turnTime)
		switch {
		case f.g.Phase == sim.Place: // the hand is spent
			f.centre(at, f.art.Deck.Turning[0], display.Style{})
		case card == poker.NoCard || s.lifted || f.at < s.arrivesAt:
		case !s.flown && turned < 1:
			f.centre(at.Sub(image.Pt(0, scale(3, parabola(turned)))), f.art.Deck.Turning.Once(turned), display.Style{})
		default:
			f.card(at.Sub(image.Pt(0, ifElse(s.counts, 2, 0))), card, s.counts)
		}
	}
}

// card draws a card of the tray's size by its middle, with a border if bright.
func (f *frame) card(at image.Point, card poker.Card, bright bool) {
	if bright {
		f.centre(at, f.art.Deck.MiddleGlow, display.Style{})
	}
	f.centre(at, f.art.Deck.Middle[card], display.Style{})
}
