// Grab is a whole cabinet: take as many gold squares as you can before time is up.
package main

import (
	"image"
	"math/rand/v2"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

const night, green, gold display.Color = 0, 1, 2

var (
	seconds = arcade.Number{Name: "seconds", Help: "How long a game lasts.", Default: 20, Min: 10, Max: 60, Step: 5}
	sounds  = audio.MustParse("piece ping step=60\nbell C5 G5")

	title = arcade.Title{
		Name: "GRAB", Tagline: "Steer on to the gold squares.",
		Settings: []arcade.Setting{seconds}, Replays: true, New: newGame,
	}
)

type game struct {
	player, prize    image.Point
	score, ticksLeft int
	chance           *rand.Rand
	speaker          *arcade.Speaker
}

func newGame(s arcade.Setup) arcade.Play {
	return &game{
		player: image.Pt(100, 86), prize: image.Pt(220, 86), ticksLeft: seconds.In(s.Settings) * arcade.Hz,
		chance: rand.New(rand.NewPCG(s.Seed, 0)), speaker: s.Speaker,
	}
}

func (g *game) Update(in input.State) {
	g.ticksLeft--
	step := image.Pt(in.Held.Stick()).Mul(2)
	g.player = g.player.Add(step).Mod(image.Rect(0, 0, display.Width, display.Height))
	if g.player.Sub(g.prize).In(image.Rect(-7, -7, 8, 8)) {
		g.score++
		g.speaker.Play(sounds["ping"])
		g.prize = image.Pt(g.chance.IntN(display.Width-8), g.chance.IntN(display.Height-8))
	}
}

func (g *game) Draw(c *display.Canvas, _ float64) {
	c.Palette = display.Palette{night: {B: 50}, green: {G: 220, B: 120}, gold: {R: 255, G: 200}}
	c.Clear(night)
	c.Fill(g.prize.X, g.prize.Y, 8, 8, gold)
	c.Fill(g.player.X, g.player.Y, 8, 8, green)
	c.Number(4, 4, g.score, display.Pen{Color: gold, Digits: 3})
	c.Number(display.Width-16, 4, g.ticksLeft/arcade.Hz, display.Pen{Color: green, Digits: 2})
}

func (g *game) Over() bool            { return g.ticksLeft == 0 }
func (g *game) Result() arcade.Result { return arcade.Result{Score: g.score} }

func main() { arcade.Main(title) }
