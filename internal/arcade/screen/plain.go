package screen

import (
	"strings"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
)

// Plain draws the player's screens for a game that has not replaced them.
type Plain struct {
	Name    string
	Tagline string
	Note    func(books.Score) string

	colours display.Remap
	notes   [books.Ranks]cachedNote
}

// Title draws the game's name and what a player does. A game with no other attract
// screen shows it all day, so everything on it drifts by more than its own height.
func (p *Plain) Title(c *display.Canvas, s *session.State) {
	drawBackdrop(c, s)
	y := drawName(c, 50+drift(s.Tick, 15), p.Name) + 10
	for rest, lines := p.Tagline, 0; rest != "" && lines < 2; lines++ {
		var line string
		line, rest = breakLine(rest, display.Width-32)
		c.Text(centreX, y, line, display.Pen{Color: cream, Shadow: ink, Align: display.Center})
		y += display.LineHeight
	}
	if name := s.Settings.Name; !strings.EqualFold(name, p.Name) {
		c.Text(centreX, y+6, name, display.Pen{Color: sky, Shadow: ink, Align: display.Center})
	}
	drawFooter(c, ownColours, s)
}

// drawName draws a name as large as fits around the row middle, on two lines if
// one would be small. It returns the row below.
func drawName(c *display.Canvas, middle int, name string) int {
	lines, count, size := [2]string{name}, 1, fittingSize(name)
	if size == 1 {
		first, second := splitEvenly(name)
		if larger := min(fittingSize(first), fittingSize(second), 2); larger > size {
			lines, count, size = [2]string{first, second}, 2, larger
		}
	}
	pitch := (boldHeight + 2) * size
	y := middle - count*pitch/2
	for _, line := range lines[:count] {
		headline(c, ownColours, centreX, y, line, display.Center, size)
		y += pitch
	}
	return y - 2*size
}

// fittingSize returns the largest size, from 1 to 3, at which a headline fits the screen.
func fittingSize(text string) int {
	return min(max((display.Width-16)/max(display.Pen{Bold: true}.Width(text), 1), 1), 3)
}

// splitEvenly breaks text at the space nearest to its middle, if it has one.
func splitEvenly(text string) (first, second string) {
	first = text
	for i, char := range text {
		if char == ' ' && max(i, len(text)-i-1) < max(len(first), len(second)) {
			first, second = text[:i], text[i+1:]
		}
	}
	return first, second
}

// Footer says how to start, over a demonstration.
func (p *Plain) Footer(c *display.Canvas, s *session.State) {
	borrowColours(c, &p.colours)
	c.Fill(0, footerTop-3, display.Width, display.Height-footerTop+3, p.colours[ink])
	c.Text(10+drift(s.Tick, 4), footerTop+2, "DEMO", display.Pen{Color: p.colours[mist]})
	drawFooter(c, &p.colours, s)
}

// drawBackdrop starts a screen with a grid of dots that keeps moving.
func drawBackdrop(c *display.Canvas, s *session.State) {
	const gap = 20
	clearOwn(c)
	shift := int(s.Tick / 8 % gap)
	for y := shift; y < display.Height; y += gap {
		for x := shift; x < display.Width; x += gap {
			c.Fill(x, y, 2, 2, dusk)
		}
	}
}
