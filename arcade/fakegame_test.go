package arcade

import (
	"bytes"
	"image"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// fakeTicks is how long a fake game lasts.
const fakeTicks = 20 * Hz

// fakeGame is the least game that a cabinet can run. It scores a little for its seed, and 1 for each tick in which A is held.
type fakeGame struct {
	Setup
	Played  int // ticks
	Points  int
	Fast    bool // it runs at double speed
	Endless bool
	Full    bool          // it refuses a second player
	HeldP2  input.Buttons // in the last tick
	Spun    image.Point   // by player one, in all
	// OnStep and OnDraw, if set, stand for a bug in the game.
	OnStep, OnDraw func()
}

// title has a seat to pay for, a demonstration, two pages, and a top ten for each level.
func (g *fakeGame) title() *Title {
	level := Choice{Name: "level", Help: "How hard it is.", Default: "normal", Choices: []string{"easy", "normal"}}
	blank := func(*display.Canvas, *View, float64) {}
	return &Title{
		Name: "FAKE", Program: "kiosk", Settings: []Setting{level}, Replays: true, LongHold: input.Of(input.B),
		New: func(s Setup) Play {
			g.Setup, g.Played, g.Points = s, 0, 1+int(s.Seed%1000)
			return g
		},
		Players: 2, SoloByDefault: true, Join: func(Play) bool { return !g.Full },
		TopTen: func(s Settings, _ int) string { return level.In(s) },
		Demo:   Demo{Buttons: func(Play) input.Buttons { return 0 }},
		Pages:  []Page{{Ticks: 7 * Hz, Draw: blank}, {Draw: blank}},
	}
}

var schema = func() *settings.Schema {
	s, err := new(fakeGame).title().schema()
	if err != nil {
		panic(err)
	}
	return s
}()

// isReplayOf reports whether a file is the replay of the game with that seed, which is its score's figure "seed".
func isReplayOf(file []byte, seed int) bool {
	r, err := new(fakeClub).title().ReadReplay(bytes.NewReader(file))
	return err == nil && r.Setup.Seed == uint64(seed)
}

func (g *fakeGame) Update(in input.State) {
	g.HeldP2, g.Spun = in.P2.Held, g.Spun.Add(in.Spin)
	if g.OnStep != nil {
		g.OnStep()
	}
	g.Played++
	if in.Held.Has(input.A) {
		g.Points++
	}
}

func (g *fakeGame) Draw(*display.Canvas, float64) {
	if g.OnDraw != nil {
		g.OnDraw()
	}
}

func (g *fakeGame) Speed() float64 {
	if g.Fast {
		return 2
	}
	return 1
}

func (g *fakeGame) Over() bool { return g.Played >= fakeTicks && !g.Endless }

func (g *fakeGame) Result() Result {
	return Result{Score: g.Points, Figures: map[string]int{"seed": int(g.Seed)}}
}

func (*fakeGame) AppendStatus(line []byte) []byte { return append(line, "a fake game"...) }
