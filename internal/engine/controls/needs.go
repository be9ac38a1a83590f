package controls

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
)

// Needs are the controls that a game asks for, or that a cabinet has for it.
// Whatever they say, there is one seat with A and B, which the menu needs.
type Needs struct {
	Players, Buttons int
	Analog           bool
}

var actionButtons = []input.Button{input.A, input.B, input.C, input.D, input.E, input.F}

// Everything is the most that there can be.
var Everything = Needs{Players: input.Seats, Buttons: len(actionButtons), Analog: true}

// NewNeeds checks what a game asks for, and fills in the defaults.
func NewNeeds(players, buttons int, analog bool) (Needs, error) {
	n := Needs{cmp.Or(players, 1), cmp.Or(buttons, 2), analog}
	switch {
	case n.Players < 0 || n.Players > Everything.Players:
		return n, fmt.Errorf("there cannot be %d Players: use 1 to %d", players, Everything.Players)
	case n.Buttons < 0 || n.Buttons > Everything.Buttons:
		return n, fmt.Errorf("there cannot be %d Buttons: use 1 to %d", buttons, Everything.Buttons)
	}
	return n, nil
}

// With returns the controls that serve two games.
func (n Needs) With(other Needs) Needs {
	return Needs{max(n.Players, other.Players), max(n.Buttons, other.Buttons), n.Analog || other.Analog}
}

// Actions returns A, B and any more buttons that each seat has.
func (n Needs) Actions() []input.Button { return slices.Clip(actionButtons[:max(n.Buttons, 2)]) }

func (n Needs) seats() input.Seat { return input.Seat(max(n.Players, 1)) }

func (n Needs) seatButtons() input.Buttons {
	return input.Directions | input.Of(input.Start) | input.Of(n.Actions()...)
}

// Has reports whether a control is among those needed. Coin and Service always are.
func (n Needs) Has(b input.Button) bool {
	return IsGuarded(b) || b.Seat() < n.seats() && n.seatButtons().Has(b.Plain())
}

// Controls lists them, in the order in which they are shown.
func (n Needs) Controls() (all []input.Button) {
	for seat := range n.seats() {
		for _, b := range slices.Concat(slices.Collect(input.Directions.All()), n.Actions(), []input.Button{input.Start}) {
			all = append(all, seat.Button(b))
		}
	}
	return append(all, input.Coin, input.Coin2, input.Service)
}

// Narrow takes out of a map the switches that are not needed.
func (n Needs) Narrow(m input.Map) input.Map {
	spins := []input.Code{input.SpinUp, input.SpinDown, input.SpinLeft, input.SpinRight}
	maps.DeleteFunc(m, func(s input.Switch, b input.Button) bool {
		return !n.Has(b) || !n.Analog && slices.Contains(spins, s.Code)
	})
	return m
}

// Filter returns what a game with these needs gets of the controls.
func (n Needs) Filter(in input.State) input.State {
	all, has := in.BySeat(), n.seatButtons()|input.Of(input.Coin, input.Service)
	if n.Buttons == 1 {
		has &^= input.Of(input.B)
	}
	players := all[:n.seats()]
	for seat, p := range players {
		players[seat] = input.Player{Held: p.Held & has, Pressed: p.Pressed & has}
		if n.Analog {
			p = p.WithStandIns()
			players[seat].Tilt, players[seat].Spin = p.Tilt, p.Spin
		}
	}
	in.SetPlayers(players)
	return in
}
