package screen

import (
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
)

// Overlay says over a game that it is a replay, that it is about to be ended, or how a
// second player can join it.
func (p *Plain) Overlay(c *display.Canvas, s *session.State) {
	const height = 11
	var buffer [48]byte
	words := buffer[:0]
	switch {
	case s.Replaying:
		words = append(words, "REPLAY"...)
	case s.LeavesIn > 0:
		words = strconv.AppendInt(append(words, "ANYONE THERE? MOVE THE STICK: "...), int64((s.LeavesIn+books.Hz-1)/books.Hz), 10)
	case s.Inviting && s.CanStart():
		words = append(words, "PLAYER 2: PRESS START"...)
	case s.Inviting:
		words = append(words, "PLAYER 2: INSERT COIN"...)
	default:
		return
	}
	borrowColours(c, &p.colours)
	pen := display.Pen{Color: p.colours[blinking(s, gold, white)], Align: display.Right}
	if s.Replaying { // at 8 times the speed a blink would be a flicker
		pen.Color = p.colours[gold]
	}
	width := pen.Width(string(words)) + 8
	c.Fill(display.Width-width, display.Height-height, width, height, p.colours[ink])
	c.Text(display.Width-4, display.Height-height+2, string(words), pen)
}
