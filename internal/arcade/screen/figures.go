package screen

import (
	"slices"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// The header is drawn upright, with pin 1 at the top left, as it lies when the
// USB sockets are towards the viewer.
const (
	headerLeft  = 222
	headerMid   = 248
	headerTop   = 28
	headerPitch = 5
	headerPins  = 40
)

var groundPins = [...]int{6, 9, 14, 20, 25, 30, 34, 39}

// pinCorner returns the top left corner of a pin in the drawing.
func pinCorner(position int) (x, y int) {
	return headerMid - 4 + (position-1)%2*headerPitch, headerTop + (position-1)/2*headerPitch
}

func drawHeader(c *sheet, p *menu.Page) {
	c.Fill(headerMid-6, headerTop-2, 12, headerPins/2*headerPitch+2, ink)
	for position := 1; position <= headerPins; position++ {
		x, y := pinCorner(position)
		c.Fill(x, y, 3, 3, violet)
		if slices.Contains(groundPins[:], position) {
			c.Fill(x, y, 3, 3, sky)
		}
	}
	for _, pin := range p.Watched {
		x, y := pinCorner(settings.HeaderPin(pin))
		c.Fill(x, y, 3, 3, gold)
		if slices.Contains(p.Closed, input.Switch{Source: input.GPIO, Code: pin}) {
			c.Fill(x-1, y-1, 5, 5, lime)
		}
	}
	numberPin(c, 1, steel)
	numberPin(c, headerPins, steel)
	if p.Pin != 0 {
		numberPin(c, settings.HeaderPin(p.Pin), white)
	}

	const legend = headerMid + 28
	c.Text(legend, headerTop-2, "SD card", display.Pen{Color: steel})
	c.Text(legend, headerTop+8, "end", display.Pen{Color: steel})
	c.Text(legend, headerTop+34, "switch", display.Pen{Color: gold})
	c.Text(legend, headerTop+44, "ground", display.Pen{Color: sky})
	c.Text(legend, headerTop+54, "closed", display.Pen{Color: lime})
}

// numberPin writes a pin's number on its own side of the header.
func numberPin(c *sheet, position int, color display.Color) {
	_, y := pinCorner(position)
	side, pen := 1, display.Pen{Color: color}
	if position%2 == 1 {
		side, pen.Align = -1, display.Right
	}
	middle := headerMid - position%2
	c.Line(middle+6*side, y+1, middle+9*side, y+1, color)
	c.Number(middle+11*side+position%2, y-2, position, pen)
}

// drawScreenTest shows whether the edges are cut off, the shape is true and the
// colours are in the right order.
func drawScreenTest(c *sheet, p *menu.Page) {
	const square = 20
	for x := square; x < display.Width; x += square {
		c.Fill(x, 0, 1, display.Height, violet)
	}
	for y := square / 2; y < display.Height; y += square {
		c.Fill(0, y, display.Width, 1, violet)
	}
	c.Ring(display.Width/2, display.Height/2, display.Height/2-4, mist)
	for i, color := range [...]display.Color{red, green, blue, white, steel, ink} {
		c.Fill(101+i*square, 11, square-1, square-1, color)
		c.Text(111+i*square, 17, "RGB   "[i:i+1], display.Pen{Color: white, Align: display.Center})
	}
	for _, edge := range [...][4]int{{0, 0, display.Width, 1}, {0, display.Height - 1, display.Width, 1},
		{0, 0, 1, display.Height}, {display.Width - 1, 0, 1, display.Height}} {
		c.Fill(edge[0], edge[1], edge[2], edge[3], white)
	}

	const left, width = 31, 259
	c.Fill(left, 33, width, 133, night)
	c.headline(display.Width/2, 36, "Is the white edge whole?", display.Center, 1)
	drawRows(c, p, rowArea{left: left + 6, top: 49, right: left + width - 6, values: 150})
	c.wrapped(left+6, 133, width-12, 2, p.Help, display.Pen{Color: cream})
	c.Text(display.Width/2, 156, p.Keys, display.Pen{Color: steel, Align: display.Center})
}
