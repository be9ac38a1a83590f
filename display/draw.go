package display

import (
	"image"
	"image/color"
	"math"
)

// Clear paints the whole canvas, or all of its Clip.
func (c *Canvas) Clear(col Color) { c.fill(c.area(), col) }

// Set paints one pixel. The origin is the top left corner.
func (c *Canvas) Set(x, y int, col Color) {
	area := c.area()
	c.plot(&area, x-c.Camera.X, y-c.Camera.Y, col)
}

// plot is for a pixel of the picture, not of the world.
func (c *Canvas) plot(area *image.Rectangle, x, y int, col Color) {
	if x >= area.Min.X && x < area.Max.X && y >= area.Min.Y && y < area.Max.Y {
		c.Pix[y][x] = col
	}
}

// Fill paints a rectangle w pixels wide and h high whose top left pixel is
// (x, y). It paints nothing unless both are positive.
func (c *Canvas) Fill(x, y, w, h int, col Color) { c.fill(c.cover(x, y, w, h), col) }

// cover returns the pixels on which a rectangle of the world shows. They may be none.
func (c *Canvas) cover(x, y, w, h int) image.Rectangle {
	r, x, y := c.area(), x-c.Camera.X, y-c.Camera.Y
	return image.Rectangle{image.Point{max(x, r.Min.X), max(y, r.Min.Y)}, image.Point{min(x+w, r.Max.X), min(y+h, r.Max.Y)}}
}

func (c *Canvas) fill(r image.Rectangle, col Color) {
	if r.Empty() {
		return
	}
	first := c.Pix[r.Min.Y][r.Min.X:r.Max.X]
	rest := first
	for ; len(rest) >= wordWidth; rest = rest[wordWidth:] {
		storeWord((*[wordWidth]Color)(rest), col.word())
	}
	for i := range rest {
		rest[i] = col
	}
	for row := r.Min.Y + 1; row < r.Max.Y; row++ {
		copy(c.Pix[row][r.Min.X:r.Max.X], first)
	}
}

// Line paints a line one pixel thick, both ends included. The order of the ends
// makes no difference, and the cost is that of the part on the canvas.
func (c *Canvas) Line(x0, y0, x1, y1 int, col Color) {
	steep := abs(y1-y0) > abs(x1-x0)
	x0, y0, x1, y1 = x0-c.Camera.X, y0-c.Camera.Y, x1-c.Camera.X, y1-c.Camera.Y
	area := c.area()
	least, limit := area.Min.X, area.Max.X
	if steep {
		x0, y0, x1, y1, least, limit = y0, x0, y1, x1, area.Min.Y, area.Max.Y
	}
	if x0 > x1 {
		x0, y0, x1, y1 = x1, y1, x0, y0
	}
	run, rise, sign := max(x1-x0, 1), abs(y1-y0), 1
	if y1 < y0 {
		sign = -1
	}
	for x := max(x0, least); x <= min(x1, limit-1); x++ {
		y := y0 + sign*(((x-x0)*rise+run/2)/run)
		if steep {
			c.plot(&area, y, x, col)
		} else {
			c.plot(&area, x, y, col)
		}
	}
}

// Ring paints the outline of a circle centred on (x, y). A radius of 0 is one
// pixel, and a negative one is nothing.
func (c *Canvas) Ring(x, y, radius int, col Color) {
	area, x, y := c.area(), x-c.Camera.X, y-c.Camera.Y
	// Walk one eighth of the circle and mirror it. slack is how far inside
	// radius+1/2 the point (a, b) lies, in squared pixels.
	for a, b, slack := radius, 0, radius; a >= b; {
		c.mirror(&area, x, y, a, b, col)
		c.mirror(&area, x, y, b, a, col)
		slack -= 2*b + 1
		b++
		if slack < 0 {
			slack += 2*a - 1
			a--
		}
	}
}

func (c *Canvas) mirror(area *image.Rectangle, x, y, dx, dy int, col Color) {
	c.plot(area, x+dx, y+dy, col)
	c.plot(area, x-dx, y+dy, col)
	c.plot(area, x+dx, y-dy, col)
	c.plot(area, x-dx, y-dy, col)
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
