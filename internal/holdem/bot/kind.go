package bot

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is a standard of play.
type Kind uint8

// The kinds of bot, from worst to best.
const (
	Idle   Kind = iota // touches nothing
	Random             // random cards, pads and shots
	Novice             // often the best hand, any free pad, slow, hits half the time
	Greedy             // the best hand and pad for now, hits 70% of the time
	Expert             // looks ahead, spends gold, catches moths, hits 90% of the time
)

var kindNames = []string{"idle", "random", "novice", "greedy", "expert"}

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

// judgement is how a bot makes one kind of decision.
type judgement uint8

const (
	never      judgement = iota // it does not
	atRandom                    // with no regard to the game
	carelessly                  // as a first-time player might
	greedily                    // for the most gain now
	cunningly                   // with an eye on what is to come
)

// style is how a bot plays. Times are in ticks.
type style struct {
	cards, pads, shots judgement
	moths, gold        bool // it goes after moths; it pays for redraws

	think  int // the least time to read a new choice
	react  int // from picking a target to moving towards it
	linger int // from the gun being ready to the next shot, on average
	spread int // the largest error of aim on each axis, in pixels
}

var styles = [...]style{
	Idle:   {},
	Random: {cards: atRandom, pads: atRandom, shots: atRandom, think: 45},
	Novice: {cards: carelessly, pads: carelessly, shots: carelessly, think: 120, react: 30, linger: 16, spread: 25},
	Greedy: {cards: greedily, pads: greedily, shots: greedily, think: 60, react: 18, linger: 8, spread: 18},
	Expert: {cards: cunningly, pads: cunningly, shots: cunningly, moths: true, gold: true, think: 90, react: 12, linger: 2, spread: 12},
}
