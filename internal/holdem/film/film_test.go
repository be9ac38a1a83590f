package film_test

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/film"
	"github.com/kiosk/kiosk/sim"
)

// botShow returns the first ticks of a bot's game, ready to play itself.
func botShow(ticks int) kiosk.Game {
	const seed = 1
	title := holdem.Title()
	game, player := sim.New(sim.Options{Rules: sim.Rules2}, seed), bot.New(bot.Greedy, seed)
	replay := arcade.Replay{Setup: arcade.Setup{Seed: seed, Rules: title.Rules}, Ticks: ticks}
	for range ticks {
		held := player.Buttons(&game)
		game.Step(held)
		replay.Inputs.Add(input.State{Held: held})
	}
	return title.Show(replay)
}

// sweep is a game of an odd size, in which a bar moves.
type sweep struct{ ticks int }

func (s *sweep) Update(input.State) { s.ticks++ }

func (s *sweep) Draw(c *display.Canvas, _ float64) {
	c.Resize(225, 257)
	c.Palette[1].G = 0xff
	c.Clear(0)
	c.Fill(s.ticks, 0, 25, 257, 1)
}

func TestTheGIFEndsOnThePNG(t *testing.T) {
	checkFilms(t, botShow, image.Rect(0, 0, 640, 360))
	checkFilms(t, func(int) kiosk.Game { return new(sweep) }, image.Rect(0, 0, 450, 514))
}

func checkFilms(t *testing.T, show func(ticks int) kiosk.Game, bounds image.Rectangle) {
	t.Helper()
	const ticks, scale, ticksPerFrame = 200, 2, 3
	var still, moving bytes.Buffer
	if err := errors.Join(film.PNG(&still, show(ticks), ticks, scale), film.GIF(&moving, show(ticks), ticks, scale)); err != nil {
		t.Fatal(err)
	}
	last, err := png.Decode(&still)
	if err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&moving)
	if err != nil {
		t.Fatal(err)
	}

	want, got, first := image.NewRGBA(bounds), image.NewRGBA(bounds), image.NewRGBA(bounds)
	draw.Draw(want, bounds, last, image.Point{}, draw.Src)
	draw.Draw(first, bounds, animation.Image[0], image.Point{}, draw.Src)
	for _, frame := range animation.Image {
		draw.Draw(got, bounds, frame, image.Point{}, draw.Over)
	}
	if last.Bounds() != bounds || len(animation.Image) != 1+ticks/ticksPerFrame {
		t.Fatalf("a PNG of %v and a GIF of %d frames", last.Bounds(), len(animation.Image))
	}
	if !bytes.Equal(got.Pix, want.Pix) || bytes.Equal(first.Pix, want.Pix) {
		t.Error("the GIF does not move to the PNG's picture")
	}
}
