package screen

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
)

const footerTop = 165

// drawFooter says how to start. It drifts, so that it does not burn in.
func drawFooter(c *display.Canvas, colours *display.Remap, s *session.State) {
	x, words := centreX+drift(s.Tick, 6), "INSERT COIN"
	switch {
	case s.ShortForTwo:
		words = "2 PLAYERS: 2 CREDITS"
	case s.CanStart():
		words = "PRESS START"
	case s.OutOfOrder:
		words = "NO COINS PLEASE"
	}
	c.Text(x, footerTop+1, words, display.Pen{Color: colours[blinking(s, gold, white)], Bold: true, Align: display.Center})
	if s.Rematch {
		c.Text(x-150, footerTop+2, rematchOffer, display.Pen{Color: colours[cream]})
	}
	c.Text(x+150, footerTop+2, s.CreditText, display.Pen{Color: colours[cream], Align: display.Right})
}

// drift goes slowly to and fro, from -size to size.
func drift(tick int64, size int) int {
	step := int(tick / (books.Hz / 2) % int64(4*size))
	return min(step, 4*size-step) - size
}

func blinking(s *session.State, a, b display.Color) display.Color {
	if s.Tick%books.Hz < books.Hz/2 {
		return a
	}
	return b
}
