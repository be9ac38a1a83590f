// Package holdem is the game HOLD 'EM OFF, for a cabinet of its own or as one of [arcade.Title.Games].
package holdem

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem"
)

// Title returns the game. Its Program is "kiosk", so a cabinet with that Program
// can update one that has only this game, and keeps its scores and books.
func Title() arcade.Title { return holdem.Title() }
