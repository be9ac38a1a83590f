package screen

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

const footerTop = 165

// Footer says how to start, between an offer and the credit. It drifts, so that it does not burn in.
func Footer(c *display.Canvas, tick int64, offer, prompt, credit string) {
	x, colours := centreX+drift(tick, 6), borrowColours(c)
	c.Text(x, footerTop+1, prompt, display.Pen{Color: colours[blinking(tick)], Bold: true, Align: display.Center})
	c.Text(x-150, footerTop+2, offer, display.Pen{Color: colours[cream]})
	c.Text(x+150, footerTop+2, credit, display.Pen{Color: colours[cream], Align: display.Right})
}

// DemoBar makes room for the footer over a demonstration.
func DemoBar(c *display.Canvas, tick int64) {
	colours := borrowColours(c)
	c.Fill(0, footerTop-3, display.Width, display.Height-footerTop+3, colours[ink])
	c.Text(10+drift(tick, 4), footerTop+2, "DEMO", display.Pen{Color: colours[mist]})
}

// Corner blinks a line in the bottom right corner of a game.
func Corner(c *display.Canvas, tick int64, words string) {
	const height = 11
	colours := borrowColours(c)
	pen := display.Pen{Color: colours[blinking(tick)], Align: display.Right}
	width := pen.Width(words) + 8
	c.Fill(display.Width-width, display.Height-height, width, height, colours[ink])
	c.Text(display.Width-4, display.Height-height+2, words, pen)
}

// drift goes slowly to and fro, from -size to size.
func drift(tick int64, size int) int {
	step := int(tick / (books.Hz / 2) % int64(4*size))
	return min(step, 4*size-step) - size
}

func blinking(tick int64) display.Color { return [...]display.Color{gold, white}[tick/(books.Hz/2)%2] }
