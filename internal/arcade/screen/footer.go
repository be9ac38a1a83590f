package screen

import (
	"strconv"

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
	}
	c.Text(x, footerTop+1, words, display.Pen{Color: colours[blinking(s, gold, white)], Bold: true, Align: display.Center})
	var line [32]byte
	text := AppendCredit(line[:0], s.Settings.FreePlay, s.Credits, s.Coins, s.Settings.CoinsPerCredit)
	if s.Rematch {
		c.Text(x-150, footerTop+2, rematchOffer, display.Pen{Color: colours[cream]})
	}
	c.Text(x+150, footerTop+2, string(text), display.Pen{Color: colours[cream], Align: display.Right})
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

// AppendCredit adds the credit in hand, or what a game still costs.
func AppendCredit(text []byte, freePlay bool, credits, coins, price int) []byte {
	number := func(n int, then string) { text = append(strconv.AppendInt(text, int64(n), 10), then...) }
	switch due := price - coins; {
	case freePlay:
		text = append(text, "FREE PLAY"...)
	case credits == 0 && coins > 0 && due == 1:
		number(due, " MORE COIN")
	case credits == 0 && coins > 0:
		number(due, " MORE COINS")
	case credits == 0 && price > 1:
		number(price, " COINS A GO")
	case coins > 0:
		text = append(text, "CREDIT "...)
		number(credits, "+")
		number(coins, "/")
		number(price, "")
	default:
		text = append(text, "CREDIT "...)
		number(credits, "")
	}
	return text
}
