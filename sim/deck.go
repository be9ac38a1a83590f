package sim

import (
	"slices"

	"github.com/kiosk/kiosk/sim/poker"
)

const deckSize = 52

// deck is the cards of one hand.
type deck struct {
	cards [deckSize]poker.Card
	drawn int
}

// newDeck shuffles a deck from the seed and the hand's number alone, so that
// nothing a player does in one hand changes the deck of another.
func newDeck(seed Seed, hand int) deck {
	var d deck
	dice := newDice(seed, deckDice, hand)
	for i := range d.cards {
		j := dice.roll(i + 1)
		d.cards[i] = d.cards[j]
		d.cards[j] = poker.NewCard(poker.Two+poker.Rank(i/4), poker.Suit(i%4))
	}
	return d
}

func (d *deck) draw() poker.Card {
	d.drawn++
	return d.cards[d.drawn-1]
}

// raise swaps the first wanted card, if any is left, to the top of the deck.
func (d *deck) raise(wanted func(poker.Card) bool) {
	rest := d.cards[d.drawn:]
	if i := slices.IndexFunc(rest, wanted); i > 0 {
		rest[0], rest[i] = rest[i], rest[0]
	}
}
