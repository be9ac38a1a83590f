package screen

import (
	"strings"

	"github.com/kiosk/kiosk/display"
)

// Title draws the game's name and what a player does. A game with no other attract
// screen shows it all day, so everything on it drifts by more than its own height.
func Title(c *display.Canvas, tick int64, name, tagline, cabinet string) {
	drawBackdrop(c, tick)
	y := drawName(c, 50+drift(tick, 15), name) + 10
	for rest, lines := tagline, 0; rest != "" && lines < 2; lines++ {
		var line string
		line, rest = breakLine(rest, display.Width-32)
		c.Text(centreX, y, line, display.Pen{Color: cream, Shadow: ink, Align: display.Center})
		y += display.LineHeight
	}
	if !strings.EqualFold(cabinet, name) {
		c.Text(centreX, y+6, cabinet, display.Pen{Color: sky, Shadow: ink, Align: display.Center})
	}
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

// drawBackdrop starts a screen with a grid of dots that keeps moving.
func drawBackdrop(c *display.Canvas, tick int64) {
	const gap = 20
	clearOwn(c)
	shift := int(tick / 8 % gap)
	for y := shift; y < display.Height; y += gap {
		for x := shift; x < display.Width; x += gap {
			c.Fill(x, y, 2, 2, dusk)
		}
	}
}
