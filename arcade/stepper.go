package arcade

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/replay"
)

// stepper feeds a game its buttons. It works out the presses, and the moment at
// which a second player joins, from what is held, so that a replay needs to keep only that.
type stepper struct {
	play      Play
	held      replay.Held // in the last tick
	ticks     int
	offerSeat func(Play) bool // nil unless a second player has yet to join
}

func (t *Title) start(setup Setup) stepper {
	play := t.New(setup)
	if play == nil {
		panic("arcade: Title.New returned nil: it must return a game")
	}
	return stepper{play: play, offerSeat: t.Join}
}

// join adds the second player, unless the game refuses.
func (s *stepper) join() bool {
	if s.offerSeat == nil || !s.offerSeat(s.play) {
		return false
	}
	s.offerSeat, s.held[1] = nil, input.Of(input.Start)
	return true
}

func (s *stepper) step(held replay.Held) {
	if held[1] != 0 && s.offerSeat != nil { // in a replay
		s.join()
	}
	if s.ticks == 0 {
		s.held = held
	}
	var players [input.Seats]input.Player
	for seat, now := range held {
		players[seat] = input.Player{Held: now, Pressed: now &^ s.held[seat]}
	}
	var in input.State
	in.SetPlayers(players)
	s.held = held
	s.ticks++
	s.play.Update(in)
}
