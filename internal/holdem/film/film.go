// Package film turns a recorded game into pictures.
package film

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
)

const (
	gifTicks = 20 * sim.Hz
	// A GIF counts in hundredths of a second, in which 3 ticks are exactly 5.
	gifStride, gifDelay = 3, 5
	// unchanged is a colour that the art does not use.
	unchanged = 255
)

// shoot draws every stride-th of the game's last span ticks, the very last included.
func shoot(game replay.Replay, span, stride int, frame func(*display.Canvas)) {
	show := app.NewShow(game, 1, settings.Defaults())
	var canvas display.Canvas
	for left := game.Result.Ticks; left >= 0; left-- {
		if left < span && left%stride == 0 {
			show.Draw(&canvas, 1)
			frame(&canvas)
		}
		show.Update(input.State{})
	}
}

// PNG returns the game's last frame, enlarged scale times.
func PNG(game replay.Replay, scale int) ([]byte, error) {
	var last *image.Paletted
	shoot(game, 1, 1, func(c *display.Canvas) { last = Enlarge(c.Image(), scale) })
	var file bytes.Buffer
	err := png.Encode(&file, last)
	return file.Bytes(), err
}

// GIF returns the game's last 20 seconds, enlarged scale times.
func GIF(game replay.Replay, scale int) ([]byte, error) {
	var film gif.GIF
	var before *display.Canvas
	shoot(game, gifTicks, gifStride, func(c *display.Canvas) {
		picture := c.Image()
		picture.Palette[unchanged] = color.Transparent
		if before == nil {
			before = new(display.Canvas)
			film.Config = image.Config{ColorModel: picture.Palette, Width: display.Width * scale, Height: display.Height * scale}
		} else {
			blankUnchanged(picture, before)
		}
		*before = *c
		film.Image = append(film.Image, Enlarge(picture, scale))
		film.Delay = append(film.Delay, gifDelay)
		film.Disposal = append(film.Disposal, gif.DisposalNone)
	})
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

// blankUnchanged leaves long transparent runs, which compress to nearly nothing.
func blankUnchanged(picture *image.Paletted, before *display.Canvas) {
	for y := range before.Pix {
		for x, old := range before.Pix[y] {
			if picture.ColorIndexAt(x, y) == uint8(old) {
				picture.SetColorIndex(x, y, unchanged)
			}
		}
	}
}

// Enlarge repeats each pixel scale times in both directions.
func Enlarge(small *image.Paletted, scale int) *image.Paletted {
	large := image.NewPaletted(image.Rectangle{Max: small.Rect.Max.Mul(scale)}, small.Palette)
	for y := range large.Rect.Dy() {
		for x := range large.Rect.Dx() {
			large.Pix[y*large.Stride+x] = small.Pix[y/scale*small.Stride+x/scale]
		}
	}
	return large
}
