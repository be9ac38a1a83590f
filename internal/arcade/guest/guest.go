// Package guest has the rules for a game that is another program: when it gets the screen, and
// when and how its go ends. It does no I/O. Package folder finds guests, and package launch runs them.
package guest

import (
	"image"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// A Program is one run of a guest, beside the frame loop. No method blocks.
type Program interface {
	// Relay passes on the controls.
	Relay(input.State)
	// Stop ends it and all that it has started, within seconds. It may be called again.
	Stop()
	State() State
}

// State is how a [Program] is doing.
type State struct {
	Started, Ended bool
	Score          int    // the last that it has printed
	Failure        string // why it ended, if that was by itself and not well
	Output         string // the end of what it printed, once it has ended
}

// Ending is why a go has ended.
type Ending uint8

// The endings.
const (
	NotEnded     Ending = iota
	Finished            // by the program, the clock or the player
	Brief               // the program has exited well, but at once and with no score
	Crashed             // after it had been played for a while
	FailedEarly         // which returns the credit
	Interrupted         // by the operator
	ScreenPulled        // which counts as a power cut
)

const (
	// The start's sound is heard out, and then the sound card has time to close.
	lendTick, launchTick = books.Hz * 3 / 4, books.Hz

	startTicks, earlyTicks, leaveTicks, warningTicks = 60 * books.Hz, 10 * books.Hz, 5 * books.Hz, 30 * books.Hz
)

// A Game is a guest that can be run.
type Game struct {
	settings.Guest
	Launch   func() Program
	OwnsKeys bool // it reads its own, so the cabinet cannot tell when it is left alone
}

// A Turn is one go at a guest, tick by tick.
type Turn struct {
	Game

	program      Program
	state        State
	ending       Ending
	ticks        int
	played, idle int              // ticks since the program started, and since a control was last worked
	leaving      [input.Seats]int // ticks for which each has held Start
	tilts        [input.Seats]image.Point
}

// Update advances the go by one tick.
func (t *Turn) Update(in input.State) {
	if t.ticks++; t.ticks == launchTick && t.ending == NotEnded {
		t.program = t.Launch()
	}
	if t.program == nil {
		return
	}
	if t.state = t.program.State(); t.state.Started {
		t.played, t.idle = t.played+1, t.idle+1
	}
	switch {
	case !t.state.Started && t.ticks >= launchTick+startTicks:
		t.End(FailedEarly)
	case t.state.Failure != "" && t.played <= earlyTicks:
		t.End(FailedEarly)
	case t.state.Failure != "":
		t.End(Crashed)
	case t.state.Ended && t.played <= earlyTicks && t.state.Score == 0:
		t.End(Brief)
	case t.state.Ended, t.someoneLeaves(in), t.Minutes > 0 && t.ticksLeft() <= 0, !t.OwnsKeys && t.idle >= t.IdleSeconds*books.Hz:
		t.End(Finished)
	}
}

func (t *Turn) someoneLeaves(in input.State) (leaves bool) {
	for seat, p := range in.BySeat() {
		if t.leaving[seat]++; !p.Held.Has(input.Start) {
			t.leaving[seat] = 0
		}
		leaves = leaves || t.leaving[seat] >= leaveTicks
	}
	return leaves
}

func (t *Turn) ticksLeft() int { return t.Minutes*60*books.Hz - t.played }

// Relay passes on the controls between ticks. Only a change counts as a touch, so a stuck button keeps no go alive.
func (t *Turn) Relay(in input.State) {
	const slack = input.MaxTilt / 4 // a worn stick may wobble
	for seat, p := range in.BySeat() {
		if moved := p.Tilt.Sub(t.tilts[seat]).Div(slack); p.Pressed&input.PlayerButtons != 0 || p.Spin != (image.Point{}) || moved != (image.Point{}) {
			t.idle, t.tilts[seat] = 0, p.Tilt
		}
	}
	if t.program != nil {
		t.program.Relay(in)
	}
}

// End stops the program. The first reason stands.
func (t *Turn) End(why Ending) {
	if why == Finished && !t.state.Started { // the player has had nothing for the credit
		why = FailedEarly
	}
	if t.ending == NotEnded {
		t.ending = why
	}
	if t.program != nil {
		t.program.Stop()
	}
}

// Over reports whether the go has ended, and nothing of the program is left.
func (t *Turn) Over() bool { return t.ending != NotEnded && (t.program == nil || t.state.Ended) }

// Outcome returns why it has ended, and the program's last state.
func (t *Turn) Outcome() (Ending, State) { return t.ending, t.state }

// HasScreen reports whether the cabinet must leave the screen and the sound alone.
func (t *Turn) HasScreen() bool { return t.ticks >= lendTick && !t.Over() }

// Warns reports whether the Start lamp is on. It blinks when time is nearly up, and faster for the last third of that.
func (t *Turn) Warns() bool {
	period := books.Hz
	if t.ticksLeft() <= warningTicks/3 {
		period /= 3
	}
	return t.Minutes > 0 && t.ending == NotEnded && t.ticksLeft() <= warningTicks && t.ticksLeft()%period >= period/2
}
