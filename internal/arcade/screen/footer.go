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
func (p Plain) Footer(c *display.Canvas, tick int64, offer, prompt, credit string) {
	const swing = 6
	s := p.on(over(c))
	x, reach := s.w/2+drift(tick, swing), s.w/2-swing-4
	pen, small := display.Pen{Color: blinking(tick), Bold: true, Align: display.Center}, display.Pen{Color: cream}
	room := s.width(offer, small) + s.width(credit, small)
	if !s.narrow() {
		room = 2*max(s.width(offer, small), s.width(credit, small)) + s.width(prompt, pen)
	}
	if room > 2*reach-8 {
		s.font = nil
	}
	s.fitted(x, s.footerTop()+1, 2*reach, prompt, pen)
	s.Text(x-reach, s.h-13, offer, small)
	small.Align = display.Right
	s.Text(x+reach, s.h-13, credit, small)
}

func (s *sheet) footerBar() { s.Fill(0, s.footerTop()-3, s.w, s.h, ink) }

// DemoBar makes room for the footer over a demonstration.
func (p Plain) DemoBar(c *display.Canvas, tick int64) {
	s := p.on(over(c))
	s.footerBar()
	s.Text(10+drift(tick, 4), s.h-13, "DEMO", display.Pen{Color: mist})
}

// Corner blinks some words in the bottom right corner of a game.
func (p Plain) Corner(c *display.Canvas, tick int64, words string) {
	s, pen := p.on(over(c)), display.Pen{Color: blinking(tick), Align: display.Right}
	s = s.forText(s.w-8, display.LineHeight, pen, words) // it covers the game, so it may not grow by a line
	width := min(s.width(words, pen)+1, s.w-8)
	lines := s.countLines(words, width, pen)
	top := s.h - 1 - lines*s.lineHeight()
	s.Fill(s.w-width-7, top, s.w, s.h, ink)
	s.wrapped(s.w-4, top+2, width, lines, words, pen)
}

// drift goes slowly to and fro, from -size to size.
func drift(tick int64, size int) int {
	step := int(tick / (books.Hz / 2) % int64(4*size))
	return min(step, 4*size-step) - size
}

func blinking(tick int64) display.Color { return [...]display.Color{gold, white}[tick/(books.Hz/2)%2] }
