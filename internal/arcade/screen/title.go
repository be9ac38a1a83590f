package screen

import (
	"strings"

	"github.com/kiosk/kiosk/display"
)

// Title draws the game's name and what a player does. A game with no other attract
// screen shows it all day, so everything on it drifts by more than its own height.
func (p Plain) Title(c *display.Canvas, tick int64, name, tagline, cabinet string) {
	const swing, cabinetHeight = 15, 13
	s, shift := p.on(backdrop(c, tick)), drift(tick, swing)
	y := s.name(s.h*5/18+shift, name) + 10
	room := s.footerTop() - (y - shift + swing)
	if strings.EqualFold(cabinet, name) {
		cabinet = ""
	} else {
		room -= cabinetHeight
	}
	pen := display.Pen{Color: cream, Shadow: ink, Align: display.Center}
	y = s.wrapped(s.w/2, y, s.w*9/10, room/display.LineHeight, tagline, pen)
	pen.Color = sky
	s.wrapped(s.w/2, y+6, s.w, 1, cabinet, pen)
}

// name draws a name as large as fits around the row middle, on more lines if
// one would be small. It returns the row below.
func (s *sheet) name(middle int, name string) int {
	pen, room := display.Pen{Bold: true}, s.w-2*pageEdge
	width, size := room+1, min(room/max(pen.Width(name), 1), 3)
	if half := widerHalf(name, pen); size < min(room/max(half, 1), 2) {
		width, size = half+1, min(room/half, 2)
	}
	size = max(size, 1)
	pitch := (boldHeight + 2) * size
	builtIn := sheetOfSize(display.Width, display.Height) // whose lines any font takes
	y := middle - builtIn.countLines(name, width, pen)*pitch/2
	for ; name != ""; y += pitch {
		var line string
		line, name = builtIn.breakLine(name, width, pen)
		s.headline(s.w/2, y, line, display.Center, size)
	}
	return y - 2*size
}

// widerHalf returns the least width in which text fits on two lines, broken at a space.
func widerHalf(text string, pen display.Pen) int {
	least := pen.Width(text)
	for i, char := range text {
		if char == ' ' {
			least = min(least, max(pen.Width(text[:i]), pen.Width(text[i+1:])))
		}
	}
	return least
}

// backdrop starts a screen with a grid of dots that keeps moving.
func backdrop(c *display.Canvas, tick int64) sheet {
	const gap = 20
	s, shift := clearOwn(c), int(tick/8%gap)
	for y := shift; y < s.h; y += gap {
		for x := shift; x < s.w; x += gap {
			s.Fill(x, y, 2, 2, dusk)
		}
	}
	return s
}
