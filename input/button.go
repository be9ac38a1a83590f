// Package input turns the openings and closings of switches into the buttons
// that a game reads once a tick.
//
// A [Device] reports an [Event] for each change of a [Switch]. A [Map] says
// which [Button] each switch works, and a [Latch] makes one [State] a tick.
package input

import (
	"iter"
	"strconv"
	"strings"
)

// Button is one of a cabinet's controls.
type Button uint8

// The controls. Their values are stored in replays and never change.
const (
	Up Button = iota
	Down
	Left
	Right
	A
	B
	Start
	Coin
	Service
)

// P2 plus one of [Up] to [Start] is that button of the second player's, in a [Map]:
//
//	m[input.Switch{Source: input.GPIO, Code: 12}] = input.P2 + input.A
//
// Such a sum is never in a set of [Buttons]. A game finds that A in [State.P2].
const P2 Button = 32

// Coin2 is a second coin input, in a [Map]. Its switch works [Coin] like any
// other, and its pulses are also counted in [State.Coins2]. It is never in a set of [Buttons].
const Coin2 Button = 31

func (b Button) exists() bool { return b <= Service || Coin2 <= b && b <= P2+Start }

var buttonNames = [...]string{"up", "down", "left", "right", "a", "b", "start", "coin", "service"}

// String returns the button's name in lower case, such as "start" or "p2.start".
func (b Button) String() string {
	switch {
	case !b.exists():
		return "button " + strconv.Itoa(int(b))
	case b == Coin2:
		return "coin_2"
	case b >= P2:
		return "p2." + buttonNames[b-P2]
	}
	return buttonNames[b]
}

// Buttons is a set of buttons: button b is bit 1<<b. The zero value is empty.
type Buttons uint16

// AllButtons holds every button from [Up] to [Service].
const AllButtons Buttons = 1<<(Service+1) - 1

// Of returns the set of the given buttons.
func Of(buttons ...Button) Buttons {
	var set Buttons
	for _, b := range buttons {
		set |= 1 << b
	}
	return set
}

// Has reports whether b is in the set.
func (s Buttons) Has(b Button) bool { return s&(1<<b) != 0 }

// Stick returns the direction that the set points in: -1, 0 or 1 on each axis,
// with y growing downwards. Opposite directions cancel.
func (s Buttons) Stick() (x, y int) {
	bit := func(b Button) int { return int(s >> b & 1) }
	return bit(Right) - bit(Left), bit(Down) - bit(Up)
}

// All yields the buttons in the set in ascending order.
func (s Buttons) All() iter.Seq[Button] {
	return func(yield func(Button) bool) {
		for b := range Service + 1 {
			if s.Has(b) && !yield(b) {
				return
			}
		}
	}
}

// String joins the buttons' names with plus signs, such as "up+a".
func (s Buttons) String() string {
	var names []string
	for b := range s.All() {
		names = append(names, b.String())
	}
	return strings.Join(names, "+")
}
