package sim

import "github.com/kiosk/kiosk/input"

// A held stick steps a cursor again after repeatDelay ticks, and then every
// repeatGap.
const (
	repeatDelay = 20
	repeatGap   = 8
)

var gameButtons = input.Of(input.Up, input.Down, input.Left, input.Right, input.A, input.B)

// controls finds the edges in the buttons held each tick.
type controls struct {
	held    input.Buttons
	pressed input.Buttons // held now but not a tick ago
	fresh   input.Buttons // held now, and pressed during this phase
	touched bool          // something was pressed during this phase
	steady  int           // ticks for which the stick has stayed as it is
}

func (c *controls) read(held input.Buttons) {
	held &= gameButtons
	c.steady++
	if stick(held) != stick(c.held) {
		c.steady = 0
	}
	c.pressed = held &^ c.held
	c.fresh = c.fresh&held | c.pressed
	c.held = held
	c.touched = c.touched || c.pressed != 0
}

// nudge returns the step that the stick gives a cursor in this tick.
func (c *controls) nudge() Point {
	if c.steady >= repeatDelay && (c.steady-repeatDelay)%repeatGap == 0 {
		return stick(c.fresh)
	}
	return stick(c.pressed)
}

func stick(b input.Buttons) Point {
	x, y := b.Stick()
	return Point{x, y}
}
