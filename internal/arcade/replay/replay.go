// Package replay records the buttons of a game, and reads and writes replay files.
//
// A game that repeats is a function of its setup and its inputs. This package
// keeps the inputs. The setup and the result are a header that it does not read.
package replay

import (
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// MaxTicks is the length of the longest replay: an hour.
const MaxTicks = 60 * 60 * books.Hz

// Held is the buttons that each seat holds in one tick.
type Held [input.Seats]input.Buttons

// Input is a [Held] as a file has it: player one's nine buttons, and above them player two's seven.
type Input uint16

const p2Shift = input.Service + 1

// InputOf packs the buttons.
func InputOf(h Held) Input { return Input(h[0]&input.AllButtons | h[1]<<p2Shift) }

// Held unpacks them.
func (in Input) Held() Held {
	return Held{input.Buttons(in) & input.AllButtons, input.Buttons(in) >> p2Shift}
}

// Recorder records one game after another in storage that it allocates once.
type Recorder struct {
	inputs   []Input
	overflow bool
}

// NewRecorder returns a recorder with room for the longest replay.
func NewRecorder() *Recorder { return &Recorder{inputs: make([]Input, 0, MaxTicks)} }

// Reset forgets the last game.
func (r *Recorder) Reset() { r.inputs, r.overflow = r.inputs[:0], false }

// Add records the buttons of one tick. It never allocates.
func (r *Recorder) Add(in Input) {
	if len(r.inputs) == MaxTicks {
		r.overflow = true
		return
	}
	r.inputs = append(r.inputs, in)
}

// Inputs returns a copy of the game so far, and whether all of it fitted.
func (r *Recorder) Inputs() (inputs []Input, whole bool) {
	return slices.Clone(r.inputs), !r.overflow
}
