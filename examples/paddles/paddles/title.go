// Package paddles is a game for one to four, on an upright screen, with spinners:
// break the wall before it comes down on you.
//
// Any seat can begin a game or pay to join one. game.go has the rules, ball.go how a
// ball moves, wall.go the bricks, draw.go the picture, and sound.go the notes.
package paddles

import (
	"fmt"
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
)

const width, height = 240, 320

var balls = arcade.Number{Name: "balls", Help: "The balls that each player's credit buys.", Default: 3, Min: 1, Max: 5}

// Title describes the game to a cabinet.
var Title = arcade.Title{
	Name:     "PADDLES",
	Tagline:  "Break the wall before it comes down. Pass the ball to a friend for more points.",
	Size:     image.Pt(width, height),
	Settings: []arcade.Setting{balls},
	New:      newGame,

	Players:  4,
	JoinSeat: func(p arcade.Play, seat input.Seat) bool { return p.(*game).join(seat) },
	Buttons:  1,
	Analog:   true,
	Legend:   map[input.Button]string{input.Up: "Move", input.A: "Serve"},

	Continue: func(p arcade.Play) { p.(*game).resume() },

	Replays: true,
	Demo:    arcade.Demo{Buttons: func(p arcade.Play) input.Buttons { return p.(*game).advice(0) }},
	Pages:   []arcade.Page{{Ticks: 8 * arcade.Hz, Draw: drawGuide}},
	TopTen: func(_ arcade.Settings, players int) string {
		return [...]string{1: "alone", "two players", "three players", "four players"}[players]
	},
	Note: func(s arcade.Score) string { return fmt.Sprint(s.Figures["rows"], " rows") },
}
