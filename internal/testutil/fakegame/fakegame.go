// Package fakegame is the least game that a cabinet can run, for testing the
// cabinet with no real one.
package fakegame

import (
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Ticks is how long a game lasts.
const Ticks = 20 * books.Hz

// Game is an app.Game. It scores a little for its seed, and 1 for each tick in which A is held.
type Game struct {
	Seed     uint64
	Settings *settings.Settings // that the last player's game began with
	Played   int                // ticks
	Points   int
	Fast     bool // it runs at double speed
	Endless  bool
	Full     bool          // it refuses a second player
	HeldP2   input.Buttons // in the last tick
	// OnStep and OnDraw, if set, stand for a bug in the game.
	OnStep, OnDraw func()
}

// Schema returns the settings of the game, which has the one setting "level".
func Schema() *settings.Schema {
	s, err := settings.NewSchema("kiosk", "FAKE", 1, settings.GameChoice("level", "Level", "How hard it is.", "normal", []string{"easy", "normal"}))
	if err != nil {
		panic(err)
	}
	return s
}

// Shape returns a seat to pay for, a demonstration, two pages, and a top ten for each level.
func Shape() session.Shape {
	return session.Shape{Seating: session.DropIn, Demo: true, Pages: []int{7 * books.Hz, 5 * books.Hz}, Scoring: menu.Scoring{
		TopTen: func(s *settings.Settings, _ int) string { return s.Game["level"] },
		Note:   func(books.Score) string { return "" },
	}}
}

// ReplayOf returns the replay file of the game with that seed, which is its score's figure "seed".
func ReplayOf(seed int) []byte {
	data, _ := replay.File{Format: replay.Sized, Header: []byte(strconv.Itoa(seed))}.Encode() // it is small
	return data
}

// Start implements [session.Game].
func (g *Game) Start(seed uint64, s *settings.Settings) {
	g.StartDemo(seed)
	g.Settings = s
}

// StartDemo implements [session.Game].
func (g *Game) StartDemo(seed uint64) { g.Seed, g.Played, g.Points = seed, 0, 1+int(seed%1000) }

// Step implements [session.Game].
func (g *Game) Step(held, heldP2 input.Buttons) {
	g.HeldP2 = heldP2
	if g.OnStep != nil {
		g.OnStep()
	}
	g.Played++
	if held.Has(input.A) {
		g.Points++
	}
}

// Join implements [session.Game].
func (g *Game) Join() bool { return !g.Full }

// StepDemo implements [session.Game].
func (g *Game) StepDemo() input.Buttons {
	g.Step(0, 0)
	return 0
}

// Rehearse implements [session.Game].
func (*Game) Rehearse() {}

// Speed implements [session.Game].
func (g *Game) Speed() float64 {
	if g.Fast {
		return 2
	}
	return 1
}

// Over implements [session.Game].
func (g *Game) Over() bool { return g.Played >= Ticks && !g.Endless }

// Score implements [session.Game].
func (g *Game) Score() books.Score {
	return books.Score{Points: g.Points, Figures: map[string]int{"seed": int(g.Seed)}}
}

// Replay implements [session.Game].
func (g *Game) Replay() []byte { return ReplayOf(int(g.Seed)) }

// Watch implements app.Game.
func (*Game) Watch(*session.State) {}

// Draw implements app.Game.
func (g *Game) Draw(*display.Canvas, *session.State, float64) {
	if g.OnDraw != nil {
		g.OnDraw()
	}
}

// Lit implements app.Game. Its lamps are on until it is over.
func (g *Game) Lit(settings.ID) bool { return !g.Over() }

// AppendStatus implements app.Game.
func (*Game) AppendStatus(line []byte) []byte { return append(line, "a fake game"...) }
