package flash

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

// A Game is a kiosk.Game or an arcade.Cabinet.
type Game interface {
	Update(input.State)
	Draw(*display.Canvas, float64)
}

// CheckPlay is a long test. It meters two minutes of a game in which player one holds what choose returns.
func CheckPlay(t *testing.T, g Game, choose func() input.Buttons) {
	t.Helper()
	if os.Getenv("KIOSK_LONG") == "" {
		t.Skip("set KIOSK_LONG=1 to run it")
	}
	meter, canvas := new(Meter), new(display.Canvas)
	var was input.Buttons
	for range 120 * Hz {
		held := choose()
		g.Update(input.State{Held: held, Pressed: held &^ was})
		g.Draw(canvas, 1)
		meter.See(canvas)
		was = held
	}
	t.Logf("%+v", meter.Worst())
	if err := meter.Worst().Err(); err != nil {
		t.Error(err)
	}
}

// Masher returns a player who changes the stick, the buttons and Start about eight times a second.
func Masher() func() input.Buttons {
	dice := rand.New(rand.NewPCG(1, 1))
	var held input.Buttons
	return func() input.Buttons {
		if dice.IntN(Hz/8) == 0 {
			held = input.Buttons(dice.Uint32()) & input.Of(input.Up, input.Down, input.Left, input.Right, input.A, input.B, input.C, input.Start)
		}
		return held
	}
}
