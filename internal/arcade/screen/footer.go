package screen

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// narrow reports whether the footer needs two lines.
func (s *sheet) narrow() bool { return s.w < display.Width }

func (s *sheet) footerTop() int {
	if s.narrow() {
		return s.h - 26
	}
	return s.h - 15
}

// Footer says how to start, between an offer and the credit, or above them. It drifts, so that it does not burn in.
func Footer(c *display.Canvas, tick int64, offer, prompt, credit string) {
	const swing = 6
	s := over(c)
	x, reach := s.w/2+drift(tick, swing), s.w/2-swing-4
	s.Text(x, s.footerTop()+1, prompt, fitted(display.Pen{Color: blinking(tick), Bold: true, Align: display.Center}, prompt, 2*reach))
	s.Text(x-reach, s.h-13, offer, display.Pen{Color: cream})
	s.Text(x+reach, s.h-13, credit, display.Pen{Color: cream, Align: display.Right})
}

func (s *sheet) footerBar() { s.Fill(0, s.footerTop()-3, s.w, s.h, ink) }

// DemoBar makes room for the footer over a demonstration.
func DemoBar(c *display.Canvas, tick int64) {
	s := over(c)
	s.footerBar()
	s.Text(10+drift(tick, 4), s.h-13, "DEMO", display.Pen{Color: mist})
}

// Corner blinks some words in the bottom right corner of a game.
func Corner(c *display.Canvas, tick int64, words string) {
	s, pen := over(c), display.Pen{Color: blinking(tick), Align: display.Right}
	width := min(pen.Width(words)+1, s.w-8)
	lines := countLines(words, width, pen)
	top := s.h - 1 - lines*display.LineHeight
	s.Fill(s.w-width-7, top, s.w, s.h, ink)
	s.wrapped(s.w-4, top+2, width, lines, words, pen)
}

// drift goes slowly to and fro, from -size to size.
func drift(tick int64, size int) int {
	step := int(tick / (books.Hz / 2) % int64(4*size))
	return min(step, 4*size-step) - size
}

func blinking(tick int64) display.Color { return [...]display.Color{gold, white}[tick/(books.Hz/2)%2] }
