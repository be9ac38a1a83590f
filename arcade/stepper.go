package arcade

import (
	"slices"

	"github.com/kiosk/kiosk/input"
)

// stepper feeds a game its controls. It works out the presses, and the moment at
// which a player joins, from what is held, so that a replay needs to keep only that.
type stepper struct {
	title            *Title
	play             Play
	held             [input.Seats]input.Buttons // in the last tick
	ticks, continues int
	inGame           seatSet
}

func (t *Title) start(setup Setup) stepper {
	setup.Saved = slices.Clone(setup.Saved) // the game may change it, and its replay must not see that
	play := t.New(setup.withPlayers())
	if play == nil {
		panic("arcade: Title.New returned nil: it must return a game")
	}
	s := stepper{title: t, play: play, inGame: everySeat}
	if t.paysToJoin() {
		s.inGame = seatSetOf(setup.Seat)
	}
	return s
}

// join adds a player, unless the game refuses.
func (s *stepper) join(seat input.Seat) bool {
	if !s.title.admits(s.play, seat) {
		return false
	}
	s.inGame, s.held[seat] = s.inGame|seatSetOf(seat), input.Of(input.Start)
	return true
}

// resume continues a game that is over. What is held in its next tick is not pressed.
func (s *stepper) resume() {
	s.title.Continue(s.play)
	if s.continues++; s.play.Over() {
		panic("arcade: the game is still over after Title.Continue: set Result.Final if it cannot go on")
	}
	for seat := range s.held {
		s.held[seat] = input.AllButtons
	}
}

// goesOn is for the replay of a game that had so many continues.
func (s *stepper) goesOn(continues int) bool {
	if s.play.Over() && s.continues < continues {
		s.resume()
	}
	return !s.play.Over()
}

func (s *stepper) step(in input.State) {
	all := in.BySeat()
	players := all[:max(s.title.Players, 1)]
	for i := range players {
		seat, p := input.Seat(i), &players[i]
		if p.Held != 0 && !s.inGame.has(seat) { // in a replay
			s.join(seat)
		}
		if p.Pressed = p.Held &^ s.held[seat]; s.ticks == 0 {
			p.Pressed = 0
		}
		s.held[seat] = p.Held
	}
	var given input.State
	given.SetPlayers(players)
	s.ticks++
	s.play.Update(given)
}
