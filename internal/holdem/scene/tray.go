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

// tray is how the hand's cards came to lie where they do.
type tray struct {
	cards   hand
	slots   [len(hand{})]slot
	offered time.Duration // when the offers were last dealt
}

type slot struct {
	arrives time.Duration
	flown   bool // it comes face up, where a dealt card is turned over
	lifted  bool // it has left for the showdown
	counts  bool // the hand would be worse without it
}

func slotCentre(i int) image.Point { return art.TraySlot(i).Add(image.Pt(11, 15)) }

// receive notes a card that is flying in.
func (t *tray) receive(i int, card poker.Card, now time.Duration) {
	t.cards[i], t.slots[i] = card, slot{arrives: now + flightTime, flown: true}
}

// follow deals whatever else has changed in the game's tray.
func (t *tray) follow(g *sim.Snapshot, now time.Duration) {
	for i, card := range g.Cards {
		if card != t.cards[i] {
			t.cards[i], t.slots[i] = card, slot{arrives: now}
			now += dealGap
		}
	}
	cards := g.Cards
	if offers := g.Offers(); offers != nil {
		cards[pick(g.Phase == sim.Turn, sim.TurnSlot, sim.RiverSlot)] = offers[g.Cursor].Card
	}
	for i, card := range essentials(cards) {
		t.slots[i].counts = card != poker.NoCard
	}
}

// essentials takes away every card that the hand can do without.
func essentials(cards hand) hand {
	made := poker.Evaluate(cards[:])
	for i, card := range cards {
		if cards[i] = poker.NoCard; poker.Evaluate(cards[:]) < made {
			cards[i] = card
		}
	}
	return cards
}

// trayCards draws the hand. The cards that make it, with the highlighted offer,
// stand proud: that is how someone who knows no poker sees why it is a pair.
func (f *frame) trayCards() {
	for i, card := range f.g.Cards {
		s, at := &f.tray.slots[i], slotCentre(i)
		turned := f.since(s.arrives, turnTime)
		switch {
		case f.g.Phase == sim.Place: // the hand is spent
			f.centre(at, f.art.Deck.Turning[0], display.Style{})
		case card == poker.NoCard || s.lifted || f.at < s.arrives:
		case !s.flown && turned < 1:
			f.centre(at.Sub(image.Pt(0, scale(3, hop(turned)))), f.art.Deck.Turning.Once(turned), display.Style{})
		default:
			f.card(at.Sub(image.Pt(0, pick(s.counts, 2, 0))), card, s.counts)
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
