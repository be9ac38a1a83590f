// Grab is a whole cabinet: take as many coins as you can before time is up.
package main

import (
	"embed"
	"image"
	"math/rand/v2"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

//go:embed assets
var files embed.FS

// The colours that the code names. Loading a picture adds its others.
const night, white, gold display.Color = 0, 1, 2

var palette = display.Palette{night: {R: 44, G: 40, B: 96}, white: {R: 255, G: 246, B: 224}, gold: {R: 255, G: 214, B: 90}}

var (
	player = kiosk.Must(display.LoadSprite(files, "assets/player.png", &palette))
	coin   = kiosk.Must(display.LoadSprite(files, "assets/coin.png", &palette))
	ping   = kiosk.Must(audio.LoadWAV(files, "assets/ping.wav"))
)

var seconds = arcade.Number{Name: "seconds", Help: "How long a game lasts.", Default: 20, Min: 10, Max: 60, Step: 5}

var title = arcade.Title{
	Name:     "GRAB",
	Program:  "grab", // names the package and the saves, so keep it if you change the Name
	Tagline:  "Steer on to the coins.",
	Settings: []arcade.Setting{seconds},
	Replays:  true,
	New:      newGame,
}

type game struct {
	at, prize        image.Point
	score, ticksLeft int
	chance           *rand.Rand
	speaker          *arcade.Speaker
}

func newGame(s arcade.Setup) arcade.Play {
	return &game{
		at: image.Pt(100, 90), prize: image.Pt(220, 90), ticksLeft: seconds.In(s.Settings) * arcade.Hz,
		chance: rand.New(rand.NewPCG(s.Seed, 0)), speaker: s.Speaker,
	}
}

// Update has the rules. It runs 60 times a second.
func (g *game) Update(in input.State) {
	g.ticksLeft--
	step := image.Pt(in.Held.Stick()).Mul(2)
	g.at = g.at.Add(step).Mod(image.Rect(0, 0, display.Width, display.Height))
	if g.at.Sub(g.prize).In(image.Rect(-10, -10, 11, 11)) {
		g.score++
		g.speaker.Play(ping)
		g.prize = image.Pt(10+g.chance.IntN(display.Width-20), 20+g.chance.IntN(display.Height-30))
	}
}

// Draw paints one frame, and changes nothing.
func (g *game) Draw(c *display.Canvas, _ float64) {
	c.Palette = palette
	c.Clear(night)
	c.Sprite(g.prize.X, g.prize.Y, coin, display.Style{Center: true})
	c.Sprite(g.at.X, g.at.Y, player, display.Style{Center: true, FlipX: g.prize.X < g.at.X})
	c.Number(4, 4, g.score, display.Pen{Color: gold, Digits: 3})
	c.Number(display.Width-16, 4, g.ticksLeft/arcade.Hz, display.Pen{Color: white, Digits: 2})
}

func (g *game) Over() bool            { return g.ticksLeft == 0 }
func (g *game) Result() arcade.Result { return arcade.Result{Score: g.score} }

func main() { arcade.Main(title) }
