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

// A Go is one player's turn at a guest, tick by tick.
type Go struct {
	settings.Guest
	Launch   func() Program
	OwnsKeys bool // it reads its own, so the cabinet cannot tell when it is left alone

	program      Program
	state        State
	ending       Ending
	ticks        int
	played, idle int              // ticks since the program started, and since a control was last worked
	leaving      [input.Seats]int // ticks for which each has held Start
	tilts        [input.Seats]image.Point
}

// Update advances the go by one tick.
func (g *Go) Update(in input.State) {
	if g.ticks++; g.ticks == launchTick && g.ending == NotEnded {
		g.program = g.Launch()
	}
	if g.program == nil {
		return
	}
	if g.state = g.program.State(); g.state.Started {
		g.played, g.idle = g.played+1, g.idle+1
	}
	switch {
	case !g.state.Started && g.ticks >= launchTick+startTicks:
		g.End(FailedEarly)
	case g.state.Failure != "" && g.played <= earlyTicks:
		g.End(FailedEarly)
	case g.state.Failure != "":
		g.End(Crashed)
	case g.state.Ended && g.played <= earlyTicks && g.state.Score == 0:
		g.End(Brief)
	case g.state.Ended, g.someoneLeaves(in), g.Minutes > 0 && g.ticksLeft() <= 0, !g.OwnsKeys && g.idle >= g.IdleSeconds*books.Hz:
		g.End(Finished)
	}
}

func (g *Go) someoneLeaves(in input.State) (leaves bool) {
	for seat, p := range in.BySeat() {
		if g.leaving[seat]++; !p.Held.Has(input.Start) {
			g.leaving[seat] = 0
		}
		leaves = leaves || g.leaving[seat] >= leaveTicks
	}
	return leaves
}

func (g *Go) ticksLeft() int { return g.Minutes*60*books.Hz - g.played }

// Relay passes on the controls between ticks. Only a change counts as a touch, so a stuck button keeps no go alive.
func (g *Go) Relay(in input.State) {
	const slack = input.MaxTilt / 4 // a worn stick may wobble
	for seat, p := range in.BySeat() {
		if moved := p.Tilt.Sub(g.tilts[seat]).Div(slack); p.Pressed&input.PlayerButtons != 0 || p.Spin != (image.Point{}) || moved != (image.Point{}) {
			g.idle, g.tilts[seat] = 0, p.Tilt
		}
	}
	if g.program != nil {
		g.program.Relay(in)
	}
}

// End stops the program. The first reason stands.
func (g *Go) End(why Ending) {
	if why == Finished && !g.state.Started { // the player has had nothing for the credit
		why = FailedEarly
	}
	if g.ending == NotEnded {
		g.ending = why
	}
	if g.program != nil {
		g.program.Stop()
	}
}

// Over reports whether the go has ended, and nothing of the program is left.
func (g *Go) Over() bool { return g.ending != NotEnded && (g.program == nil || g.state.Ended) }

// Outcome returns why it has ended, and the program's last state.
func (g *Go) Outcome() (Ending, State) { return g.ending, g.state }

// HasScreen reports whether the cabinet must leave the screen and the sound alone.
func (g *Go) HasScreen() bool { return g.ticks >= lendTick && !g.Over() }

// Warns reports whether the Start lamp is on. It blinks when time is nearly up, and faster for the last third of that.
func (g *Go) Warns() bool {
	period := books.Hz
	if g.ticksLeft() <= warningTicks/3 {
		period /= 3
	}
	return g.Minutes > 0 && g.ending == NotEnded && g.ticksLeft() <= warningTicks && g.ticksLeft()%period >= period/2
}
