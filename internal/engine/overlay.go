package engine

import (
	"image/color"

	"github.com/kiosk/kiosk/display"
)

// drawOverlay writes the status along the top edge, in the darkest and
// lightest colours of whatever palette the game uses.
func drawOverlay(c *display.Canvas, s Status) {
	const top = 0
	dark, light := darkestAndLightest(&c.Palette)
	c.Fill(0, top, display.Width, display.LineHeight, dark)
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
		c.Number(c.Text(x, top+1, field.label, pen), top+1, int(field.value), pen)
		x += pen.Width(field.label) + pen.Width("00000 ")
	}
}

func darkestAndLightest(p *display.Palette) (dark, light display.Color) {
	brightness := func(c color.RGBA) int { return int(c.R) + int(c.G) + int(c.B) }
	for i, c := range p {
		if brightness(c) < brightness(p[dark]) {
			dark = display.Color(i)
		}
		if brightness(c) > brightness(p[light]) {
			light = display.Color(i)
		}
	}
	return dark, light
}
