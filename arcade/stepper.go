package arcade

import "github.com/kiosk/kiosk/input"

// stepper feeds a game its buttons. It works out the presses, and the moment at
// which a second player joins, from what is held, so that a replay needs to keep only that.
type stepper struct {
	play         Play
	held, heldP2 input.Buttons
	ticks        int
	offerSeat    func(Play) bool // nil unless a second player has yet to join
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
	s.offerSeat, s.heldP2 = nil, input.Of(input.Start)
	return true
}

func (s *stepper) step(held, heldP2 input.Buttons) {
	if heldP2 != 0 && s.offerSeat != nil { // in a replay
		s.join()
	}
	if s.ticks == 0 {
		s.held, s.heldP2 = held, heldP2
	}
	in := input.State{Held: held, Pressed: held &^ s.held, P2: input.Player{Held: heldP2, Pressed: heldP2 &^ s.heldP2}}
	s.held, s.heldP2 = held, heldP2
	s.ticks++
	s.play.Update(in)
}
