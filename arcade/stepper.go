package arcade

import (
	"github.com/kiosk/kiosk/input"
)

// stepper feeds a game its controls. It works out the presses, and the moment at
// which a player joins, from what is held, so that a replay needs to keep only that.
type stepper struct {
	title  *Title
	play   Play
	held   [input.Seats]input.Buttons // in the last tick
	ticks  int
	inGame seatSet
}

func (t *Title) start(setup Setup) stepper {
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
