package bot

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is a level of skill.
type Kind uint8

// The kinds of bot, from worst to best.
const (
	Idle   Kind = iota // touches nothing
	Masher             // hammers the stick and both buttons, whatever is on the screen
	Random             // random cards, pads and shots
	Novice             // often the best hand, any free pad, slow, hits half the time
	Greedy             // the best hand and pad for now, hits 70% of the time
	Expert             // looks ahead, weighs seals, dares, catches moths, hits 90% of the time
)

var kindNames = []string{"idle", "masher", "random", "novice", "greedy", "expert"}

// String returns the kind's name in lower case, such as "greedy".
func (k Kind) String() string {
	if k > Expert {
		return fmt.Sprintf("bot %d", uint8(k))
	}
	return kindNames[k]
}

// UnmarshalText reads a name as [Kind.String] writes it.
func (k *Kind) UnmarshalText(text []byte) error {
	i := slices.Index(kindNames, string(text))
	if i < 0 {
		return fmt.Errorf("there is no bot called %q: choose one of %s", text, strings.Join(kindNames, ", "))
	}
	*k = Kind(i)
	return nil
}

// strategy is how a bot makes one kind of decision.
type strategy uint8

const (
	never     strategy = iota // does not act
	atRandom                  // ignores the state of the game
	careless                  // plays like a first-time player
	bestNow                   // takes the most gain now
	lookAhead                 // also counts later gains
)

// style is how a bot plays. Times are in ticks.
type style struct {
	cards, pads, shots, charms strategy
	// Whether it goes after moths, pays for redraws, counts seals, dares and slams.
	moths, redraws, seals, dares, slams bool
	biggestHand                         bool // it never takes a smaller hand, whatever it has planned
	mashes                              bool

	think     int // the least time to read a new choice
	react     int // from picking a target to moving towards it
	fireDelay int // from the gun being ready to the next shot, on average
	spread    int // the largest error of aim on each axis, in pixels
}

var styles = [...]style{
	Idle:   {},
	Masher: {mashes: true},
	Random: {cards: atRandom, pads: atRandom, shots: atRandom, charms: atRandom, think: 45},
	Novice: {cards: careless, pads: careless, shots: careless, charms: atRandom, think: 120, react: 30, fireDelay: 16, spread: 25},
	Greedy: {cards: bestNow, pads: bestNow, shots: bestNow, charms: bestNow, slams: true, think: 60, react: 18, fireDelay: 8, spread: 18},
	Expert: {
		cards: lookAhead, pads: lookAhead, shots: lookAhead, charms: lookAhead,
		moths: true, redraws: true, seals: true, dares: true, slams: true,
		think: 90, react: 12, fireDelay: 2, spread: 12,
	},
}
