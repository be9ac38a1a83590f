// Package view is what HOLD 'EM OFF's picture and sound are made from.
package view

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// Rules is the version that new games are played by.
const Rules = sim.Rules3

// View is the cabinet and its game as the last tick left them. It is only for reading.
type View struct {
	arcade.View
	// Game is set whenever Play is, and Events is what the game did in this tick.
	Game   *sim.Snapshot
	Events []sim.Event

	Shake bool
}

// The pages of attract mode.
const (
	HandsPage = iota
	BugsPage
	CharmsPage
)

// Figures returns what is kept with a score. Saves hold these names, so they never change.
func Figures(wave int, best poker.Category) map[string]int {
	return map[string]int{"wave": wave, "best_hand": int(best)}
}

// ReadFigures undoes [Figures]. It keeps them in range, since a backup can come from anywhere.
func ReadFigures(figures map[string]int) (wave int, best poker.Category) {
	return max(figures["wave"], 0), poker.Category(min(max(figures["best_hand"], 0), int(poker.FiveOfAKind)))
}
