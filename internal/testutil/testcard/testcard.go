// Package testcard is a picture that a program shows and a test can predict.
package testcard

import (
	"image/color"

	"github.com/kiosk/kiosk/display"
)

// Last is the tick from which the picture keeps still.
const Last = 45

// Draw paints a ground that differs from pixel to pixel, in all 256 colours, and
// a block that moves, so that a screen which redraws too little leaves a trail.
func Draw(c *display.Canvas, tick int) {
	for i := range c.Palette {
		c.Palette[i] = color.RGBA{R: uint8(i), G: uint8(i*7 + 40), B: uint8(255 - i*3), A: 0xff}
	}
	w, h := c.Size()
	for y := range h {
		for x := range w {
			c.Set(x, y, display.Color(x+x*y/7+y*3))
		}
	}
	tick = min(tick, Last)
	c.Fill(tick*(w-31)/Last, tick*(h-17)/Last, 31, 17, display.Color(tick))
}
