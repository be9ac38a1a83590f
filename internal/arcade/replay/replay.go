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

// Recorder records one game after another in storage that it allocates once.
type Recorder struct {
	inputs   []input.Buttons
	overflow bool
}

// NewRecorder returns a recorder with room for the longest replay.
func NewRecorder() *Recorder { return &Recorder{inputs: make([]input.Buttons, 0, MaxTicks)} }

// Reset forgets the last game.
func (r *Recorder) Reset() { r.inputs, r.overflow = r.inputs[:0], false }

// Add records the buttons of one tick. It never allocates.
func (r *Recorder) Add(held input.Buttons) {
	if len(r.inputs) == MaxTicks {
		r.overflow = true
		return
	}
	r.inputs = append(r.inputs, held&input.AllButtons)
}

// Inputs returns a copy of the game so far, and whether all of it fitted.
func (r *Recorder) Inputs() (inputs []input.Buttons, whole bool) {
	return slices.Clone(r.inputs), !r.overflow
}
