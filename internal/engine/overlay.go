package engine

import (
	"image/color"

	"github.com/kiosk/kiosk/display"
)

// drawOverlay writes the status along the top edge.
func drawOverlay(c *display.Canvas, s Status) {
	dark, light := c.Palette.Borrow(color.RGBA{A: 0xff}), c.Palette.Borrow(color.RGBA{0xff, 0xff, 0xff, 0xff})
	c.Fill(0, 0, display.Width, display.LineHeight, dark)
	pen, x := display.Pen{Color: light}, 2
	for _, field := range [...]struct {
		label string
		value int64
	}{
		{"us ", s.Cost.Microseconds()},
		{"lead ", s.Margin.Microseconds()},
		{"steps ", int64(s.Steps)},
		{"drops ", s.Dropped},
		{"misses ", s.Missed},
	} {
		c.Number(c.Text(x, 1, field.label, pen), 1, int(field.value), pen)
		x += pen.Width(field.label) + pen.Width("00000 ")
	}
}
