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
	NoRedraws
	NoMoths
	NoSeals     // it takes cards as if they had none
	BiggestHand // and of equal hands, the nearest
	RandomCharms
	NoDare
	NoSlam
	OnlySpades
	OnlyHearts
	OnlyDiamonds
	OnlyClubs
)

var handicapNames = [...]string{
	"no handicap", "no shooting", "random cards", "random pads", "no redraws", "no moths",
	"ignores seals", "biggest hand", "random charms", "no dare", "no slam",
	"only spades", "only hearts", "only diamonds", "only clubs",
}

// String returns the handicap's name in lower case, such as "no moths".
func (h Handicap) String() string { return handicapNames[h] }

// With returns the bot with a handicap.
func (b Bot) With(h Handicap) Bot {
	switch h {
	case NoHandicap:
	case NoShooting:
		b.style.shots = never
	case RandomCards:
		b.style.cards, b.style.redraws = atRandom, false
	case RandomPads:
		b.style.pads = atRandom
	case NoSeals:
		b.style.seals = false
	case BiggestHand:
		b.style.biggestHand = true
	case RandomCharms:
		b.style.charms = atRandom
	case NoDare:
		b.style.dares = false
	case NoSlam:
		b.style.slams = false
	case NoRedraws:
		b.style.redraws = false
	case NoMoths:
		b.style.moths = false
	case OnlySpades, OnlyHearts, OnlyDiamonds, OnlyClubs:
		b.oneSuit, b.suit = true, poker.Spades+poker.Suit(h-OnlySpades)
	}
	return b
}
