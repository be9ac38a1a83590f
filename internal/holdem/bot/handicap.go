package bot

import "github.com/kiosk/kiosk/sim/poker"

// Handicap takes one skill from a bot, to measure what that skill is worth.
type Handicap uint8

// The handicaps. With the last four, a bot puts that suit before the hand.
const (
	NoHandicap Handicap = iota
	NoShooting          // at bugs; it still catches moths
	RandomCards
	RandomPads
	NoGold
	NoMoths
	OnlySpades
	OnlyHearts
	OnlyDiamonds
	OnlyClubs
)

var handicapNames = [...]string{
	"no handicap", "no shooting", "random cards", "random pads", "no gold", "no moths",
	"only spades", "only hearts", "only diamonds", "only clubs",
}

// String returns the handicap's name in lower case, such as "no gold".
func (h Handicap) String() string { return handicapNames[h] }

// With returns the bot with a handicap.
func (b Bot) With(h Handicap) Bot {
	switch h {
	case NoHandicap:
	case NoShooting:
		b.style.shots = never
	case RandomCards:
		b.style.cards, b.style.gold = atRandom, false
	case RandomPads:
		b.style.pads = atRandom
	case NoGold:
		b.style.gold = false
	case NoMoths:
		b.style.moths = false
	case OnlySpades, OnlyHearts, OnlyDiamonds, OnlyClubs:
		b.oneSuit, b.suit = true, poker.Spades+poker.Suit(h-OnlySpades)
	}
	return b
}
