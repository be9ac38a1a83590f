package sim

import (
	"math"
	"slices"

	"github.com/kiosk/kiosk/sim/poker"
)

// tray is the seven places of a hand.
type tray = [RiverSlot + 1]poker.Card

// longestSuit returns the suit that most cards have, and how many have it. The
// joker counts towards it.
func longestSuit(cards tray) (longest poker.Suit, length int) {
	var count [poker.Clubs + 1]int
	jokers := 0
	for _, c := range cards {
		switch c {
		case poker.NoCard:
		case poker.Joker:
			jokers++
		default:
			count[c.Suit()]++
			if count[c.Suit()] > count[longest] {
				longest = c.Suit()
			}
		}
	}
	return longest, count[longest] + jokers
}

// unitSuit returns the suit of the unit that a full tray makes.
func unitSuit(cards tray, hand poker.Category) poker.Suit {
	if hand == poker.Flush || hand == poker.StraightFlush || hand == poker.RoyalFlush {
		suit, _ := longestSuit(cards)
		return suit
	}
	return cards[RiverSlot].Suit()
}

// openDraw returns the better hand that a river card could complete.
func openDraw(cards tray, hand poker.Category) Draw {
	suit, length := longestSuit(cards)
	if length == 4 && hand < poker.Flush {
		return FlushDraw
	}
	for rank := poker.Two; rank <= poker.Ace && hand < poker.Straight; rank++ {
		cards[RiverSlot] = poker.NewCard(rank, suit)
		if poker.Evaluate(cards[:]) == poker.Straight {
			return StraightDraw
		}
	}
	return NoDraw
}

// scoringFive returns the places of five cards that make the tray's hand, the
// most prominent first.
func scoringFive(cards tray, hand poker.Category) [5]int {
	order := [len(cards)]int{0, 1, 2, 3, 4, 5, 6}
	slices.SortStableFunc(order[:], func(a, b int) int {
		return prominence(cards, hand, cards[b]) - prominence(cards, hand, cards[a])
	})
	// Leave out the two least prominent cards that the hand can do without.
	for i := len(order) - 1; ; i-- {
		for j := len(order) - 1; j > i; j-- {
			rest := cards
			rest[order[i]], rest[order[j]] = poker.NoCard, poker.NoCard
			if poker.Evaluate(rest[:]) == hand {
				return [5]int(slices.Delete(slices.Delete(order[:], j, j+1), i, i+1))
			}
		}
	}
}

// prominence puts the joker first, then the larger sets if the hand is made of
// sets, and then the higher ranks.
func prominence(cards tray, hand poker.Category, card poker.Card) int {
	switch {
	case card == poker.Joker:
		return math.MaxInt16
	case hand == poker.Straight || hand == poker.StraightFlush:
		if card.Rank() == poker.Ace && !aceHigh(cards, hand) {
			return 1
		}
		return int(card.Rank())
	case hand == poker.Flush || hand == poker.RoyalFlush:
		return int(card.Rank())
	}
	set := 0
	for _, c := range cards {
		if c.Rank() == card.Rank() {
			set++
		}
	}
	return set*int(poker.Ace) + int(card.Rank())
}

// aceHigh reports whether a straight stands without the cards below ten.
func aceHigh(cards tray, hand poker.Category) bool {
	high := slices.DeleteFunc(cards[:], func(c poker.Card) bool { return c != poker.Joker && c.Rank() < poker.Ten })
	return poker.Evaluate(high) == hand
}
