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

// The controls. A game gets C to F only if it asks for more than two buttons.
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
	C
	D
	E
	F
)

// P2, P3 or P4 plus one of [PlayerButtons] is that player's button, in a [Map]:
//
//	m[input.Switch{Source: input.GPIO, Code: 12}] = input.P2 + input.A
//
// Such a sum is never in a set of [Buttons]. A game finds that A in [State.P2].
const (
	P2 Button = seatStride * (iota + 1)
	P3
	P4
)

const seatStride = 32

// Coin2 is a second coin input, in a [Map]. Its switch works [Coin] like any
// other, and its pulses are also counted in [State.Coins2]. It is never in a set of [Buttons].
const Coin2 Button = 31

// Seat is a player's place at the cabinet. Player one's is 0.
type Seat int

// Seats is the most that a cabinet can have.
const Seats = 4

// Button returns the seat's own b, such as P3 + A. Coin and Service belong to no seat, and stay as they are.
func (s Seat) Button(b Button) Button {
	if !PlayerButtons.Has(b) {
		return b
	}
	return Button(s)*seatStride + b
}

// String returns the seat's short name, such as "P1".
func (s Seat) String() string { return "P" + strconv.Itoa(int(s)+1) }

// Seat returns the seat whose button b is. For Coin and Service that is 0.
func (b Button) Seat() Seat { return Seat(b / seatStride) }

// Plain returns b without its seat: A for P3 + A.
func (b Button) Plain() Button { return b % seatStride }

// IsPlayers reports whether b is one of some seat's [PlayerButtons].
func (b Button) IsPlayers() bool { return b.Seat() < Seats && PlayerButtons.Has(b.Plain()) }

func (b Button) exists() bool { return b.IsPlayers() || b == Coin || b == Coin2 || b == Service }

var buttonNames = [...]string{"up", "down", "left", "right", "a", "b", "start", "coin", "service", "c", "d", "e", "f"}

// String returns the button's name in lower case, such as "start" or "p2.start".
func (b Button) String() string {
	switch {
	case !b.exists():
		return "button " + strconv.Itoa(int(b))
	case b == Coin2:
		return "coin_2"
	case b.Seat() > 0:
		return strings.ToLower(b.Seat().String()) + "." + buttonNames[b.Plain()]
	}
	return buttonNames[b]
}

// Buttons is a set of buttons: button b is bit 1<<b. The zero value is empty.
type Buttons uint16

const (
	// AllButtons holds every button from [Up] to [F].
	AllButtons Buttons = 1<<(F+1) - 1
	// PlayerButtons are those that each seat has: the stick, A to F and Start.
	PlayerButtons = AllButtons &^ (1<<Coin | 1<<Service)
	// Directions are the stick's.
	Directions Buttons = 1<<Up | 1<<Down | 1<<Left | 1<<Right
)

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
		for b := range F + 1 {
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
