package engine

import (
	"image/color"

	"github.com/kiosk/kiosk/display"
)

// drawOverlay writes the status along the top edge.
func drawOverlay(c *display.Canvas, s Status) {
	c.ResetCamera()
	dark, light := c.Palette.FindOrAdd(color.RGBA{A: 0xff}), c.Palette.FindOrAdd(color.RGBA{0xff, 0xff, 0xff, 0xff})
	width, _ := c.Size()
	pen, x, y := display.Pen{Color: light}, width, -display.LineHeight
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
		if x+pen.Width(field.label)+pen.Width("00000") > width { // a narrow picture takes more lines
			x, y = 2, y+display.LineHeight
			c.Fill(0, y, width, display.LineHeight, dark)
		}
		c.Number(c.Text(x, y+1, field.label, pen), y+1, int(field.value), pen)
		x += pen.Width(field.label) + pen.Width("00000 ")
	}
}
