// Runner is a short side-scroller, with a map for Tiled and a sheet in Aseprite's format.
//
// assets.go loads the files, game.go has the rules, fox.go how the fox moves, and draw.go the picture.
package main

import (
	"fmt"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
)

var title = arcade.Title{
	Name:    "RUNNER",
	Tagline: "Reach the chequered flag in time. Bring every gem there to win the golden coat.",
	New:     newGame,

	Buttons: 3,
	Legend:  map[input.Button]string{input.Left: "Run", input.Right: "Run", input.A: "Jump", input.B: "Slide", input.C: "Dash"},

	Continue: func(p arcade.Play) { p.(*game).resume() },

	Replays: true,
	Demo:    arcade.Demo{Buttons: func(p arcade.Play) input.Buttons { return p.(*game).advice() }},
	Note:    note,
}

func note(s arcade.Score) string {
	if !s.Won {
		return "gems, did not finish"
	}
	return fmt.Sprint(s.Figures["gems"], " of ", allGems, " gems")
}

func main() { arcade.Main(title) }
