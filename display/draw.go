package display

import (
	"image"
	"image/color"
	"math"
)

// Clear paints the whole canvas.
func (c *Canvas) Clear(col Color) { c.Fill(0, 0, MaxSide, MaxSide, col) }

// Set paints one pixel. The origin is the top left corner.
func (c *Canvas) Set(x, y int, col Color) {
	if w, h := c.Size(); uint(x) < uint(w) && uint(y) < uint(h) {
		c.Pix[y][x] = col
	}
}

// Fill paints a rectangle w pixels wide and h high whose top left pixel is
// (x, y). It paints nothing unless both are positive.
func (c *Canvas) Fill(x, y, w, h int, col Color) {
	width, height := c.Size()
	left, right := max(x, 0), min(x+w, width)
	top, bottom := max(y, 0), min(y+h, height)
	if left >= right || top >= bottom {
		return
	}
	first := c.Pix[top][left:right]
	for i := range first {
		first[i] = col
	}
	for row := top + 1; row < bottom; row++ {
		copy(c.Pix[row][left:right], first)
	}
}

// Line paints a line one pixel thick, both ends included. The order of the ends
// makes no difference, and the cost is that of the part on the canvas.
func (c *Canvas) Line(x0, y0, x1, y1 int, col Color) {
	steep := abs(y1-y0) > abs(x1-x0)
	limit, height := c.Size()
	if steep {
		x0, y0, x1, y1, limit = y0, x0, y1, x1, height
	}
	if x0 > x1 {
		x0, y0, x1, y1 = x1, y1, x0, y0
	}
	run, rise, sign := max(x1-x0, 1), abs(y1-y0), 1
	if y1 < y0 {
		sign = -1
	}
	for x := max(x0, 0); x <= min(x1, limit-1); x++ {
		y := y0 + sign*(((x-x0)*rise+run/2)/run)
		if steep {
			c.Set(y, x, col)
		} else {
			c.Set(x, y, col)
		}
	}
}

// Ring paints the outline of a circle centred on (x, y). A radius of 0 is one
// pixel, and a negative one is nothing.
func (c *Canvas) Ring(x, y, radius int, col Color) {
	// Walk one eighth of the circle and mirror it. slack is how far inside
	// radius+1/2 the point (a, b) lies, in squared pixels.
	for a, b, slack := radius, 0, radius; a >= b; {
		c.mirror(x, y, a, b, col)
		c.mirror(x, y, b, a, col)
		slack -= 2*b + 1
		b++
		if slack < 0 {
			slack += 2*a - 1
			a--
		}
	}
}

func (c *Canvas) mirror(x, y, dx, dy int, col Color) {
	c.Set(x+dx, y+dy, col)
	c.Set(x-dx, y+dy, col)
	c.Set(x+dx, y-dy, col)
	c.Set(x-dx, y-dy, col)
}

// Image returns an opaque copy of the canvas, ready for image/png or image/gif.
// Unlike drawing, it allocates.
func (c *Canvas) Image() *image.Paletted {
	palette := make(color.Palette, len(c.Palette))
	for i, rgb := range c.Palette {
		rgb.A = 0xff
		palette[i] = rgb
	}
	w, h := c.Size()
	img := image.NewPaletted(image.Rect(0, 0, w, h), palette)
	for y := range h {
		for x, col := range c.Pix[y][:w] {
			img.Pix[y*img.Stride+x] = uint8(col)
		}
	}
	return img
}

// Between returns the pixel at which to draw something that moved from was to
// at in the last tick. alpha runs from 0, which gives was, to 1, which gives at.
func Between(was, at int, alpha float64) int {
	return was + int(math.Round(float64(at-was)*alpha))
}

func abs(n int) int { return max(n, -n) }
