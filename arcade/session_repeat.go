package arcade

import (
	"github.com/kiosk/kiosk/input"
)

const (
	repeatAfter = Hz * 2 / 5
	repeatEvery = Hz / 10
)

// repeater presses a held direction again and again, as a keyboard does.
type repeater struct {
	direction input.Buttons
	held      int
}

func (r *repeater) step(in input.Player) input.Buttons {
	if pressed := in.Pressed & input.Directions; pressed != 0 {
		*r = repeater{direction: pressed}
	}
	r.direction &= in.Held
	r.held++
	if r.held > repeatAfter && (r.held-repeatAfter)%repeatEvery == 0 {
		return r.direction
	}
	return 0
}
