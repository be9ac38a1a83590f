// Package film writes a PNG or a GIF of a game that plays itself.
package film

import (
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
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
func shoot(show kiosk.Game, ticks, span, stride int, frame func(*display.Canvas)) {
	var canvas display.Canvas
	for left := ticks; left >= 0; left-- {
		if left < span && left%stride == 0 {
			show.Draw(&canvas, 1)
			frame(&canvas)
		}
		show.Update(input.State{})
	}
}

// PNG writes the frame after so many ticks, enlarged scale times.
func PNG(w io.Writer, show kiosk.Game, ticks, scale int) error {
	var last *image.Paletted
	shoot(show, ticks, 1, 1, func(c *display.Canvas) { last = enlarge(c.Image(), scale) })
	return png.Encode(w, last)
}

// GIF writes the last 20 seconds of so many ticks, enlarged scale times.
func GIF(w io.Writer, show kiosk.Game, ticks, scale int) error {
	var film gif.GIF
	var before *display.Canvas
	shoot(show, ticks, gifTicks, gifStride, func(c *display.Canvas) {
		picture := c.Image()
		picture.Palette[unchanged] = color.Transparent
		if before == nil {
			before = new(display.Canvas)
			film.Config = image.Config{ColorModel: picture.Palette, Width: picture.Rect.Dx() * scale, Height: picture.Rect.Dy() * scale}
		} else if before.Palette == c.Palette {
			blankUnchanged(picture, before)
		}
		before.CopyFrom(c)
		film.Image = append(film.Image, enlarge(picture, scale))
		film.Delay = append(film.Delay, gifDelay)
		film.Disposal = append(film.Disposal, gif.DisposalNone)
	})
	return gif.EncodeAll(w, &film)
}

// blankUnchanged leaves long transparent runs, which compress to nearly nothing.
func blankUnchanged(picture *image.Paletted, before *display.Canvas) {
	w, h := before.Size()
	for y := range h {
		for x, old := range before.Pix[y][:w] {
			if picture.ColorIndexAt(x, y) == uint8(old) {
				picture.SetColorIndex(x, y, unchanged)
			}
		}
	}
}

// enlarge repeats each pixel scale times in both directions.
func enlarge(small *image.Paletted, scale int) *image.Paletted {
	large := image.NewPaletted(image.Rectangle{Max: small.Rect.Max.Mul(scale)}, small.Palette)
	for y := range large.Rect.Dy() {
		for x := range large.Rect.Dx() {
			large.Pix[y*large.Stride+x] = small.Pix[y/scale*small.Stride+x/scale]
		}
	}
	return large
}
