package film

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/holdem/bot"
)

func TestTheGIFEndsOnThePNG(t *testing.T) {
	const ticks, scale = 200, 2
	game := app.BotGame(bot.Greedy, 1, ticks, nil)
	still, err := PNG(game, scale)
	if err != nil {
		t.Fatal(err)
	}
	last, err := png.Decode(bytes.NewReader(still))
	if err != nil {
		t.Fatal(err)
	}
	moving, err := GIF(game, scale)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(moving))
	if err != nil {
		t.Fatal(err)
	}

	bounds := image.Rect(0, 0, 640, 360)
	want, got, first := image.NewRGBA(bounds), image.NewRGBA(bounds), image.NewRGBA(bounds)
	draw.Draw(want, bounds, last, image.Point{}, draw.Src)
	draw.Draw(first, bounds, film.Image[0], image.Point{}, draw.Src)
	for _, frame := range film.Image {
		draw.Draw(got, bounds, frame, image.Point{}, draw.Over)
	}
	if last.Bounds() != bounds || len(film.Image) != 1+ticks/gifStride {
		t.Fatalf("a PNG of %v and a GIF of %d frames", last.Bounds(), len(film.Image))
	}
	if !bytes.Equal(got.Pix, want.Pix) || bytes.Equal(first.Pix, want.Pix) {
		t.Error("the GIF does not move to the PNG's picture")
	}
}
