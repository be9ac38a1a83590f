// Package duel is a game for two: wizards throw fire, and turn it back with a shield.
//
// Player one's Start begins a match against the machine, and a second player can
// pay to take its place. match.go has the rules, opponent.go the machine's play,
// draw.go the picture, and assets.go the PNG and WAV files.
package duel

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
)

var seconds = arcade.Number{Name: "seconds", Help: "How long a match lasts.", Default: 60, Min: 10, Max: 180, Step: 10}

// Title describes the game to a cabinet.
var Title = arcade.Title{
	Name:     "DUEL",
	Tagline:  "A throws fire. B turns it back, faster and worth more.",
	Settings: []arcade.Setting{seconds},
	New:      newMatch,

	Players: 2,
	Join:    func(p arcade.Play) bool { return p.(*match).join() },
	Legend:  map[input.Button]string{input.Up: "Move", input.A: "Throw", input.B: "Shield"},

	Replays: true,
	Demo:    arcade.Demo{Buttons: func(p arcade.Play) input.Buttons { return p.(*match).advice(left) }},
	Note: func(s arcade.Score) string {
		if s.Figures["players"] == 2 {
			return "against a player"
		}
		return "against the machine"
	},
}
