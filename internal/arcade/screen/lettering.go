package screen

import (
	"image"
	"math"
	"strconv"

	"github.com/kiosk/kiosk/display"
)

// Screens are laid out with pens of the built-in font. A game's font takes the place of such a
// pen, with capitals that are at most this much higher.
const extraHeight = 2

// boldHeight is the height of bold capitals at size 1.
const boldHeight = 9

// canvasPen is a pen of the layout, as it is drawn on the canvas.
type canvasPen struct {
	display.Pen
	drop, height int // of its capitals, in the canvas's pixels: how far below the layout's they begin, and how high they are
}

// resolve takes the game's font as large as fits the pen's height and a width. If none does, it
// makes the built-in font smaller and then plain until that fits.
func (s *sheet) resolve(p display.Pen, text string, width int) canvasPen {
	p.Color, p.Size = s.colours[p.Color], max(p.Size, 1)
	if s.font != nil {
		own, room := p, capHeight(p)*s.zoom
		own.Font, own.Size = s.font, (room+extraHeight*s.zoom)/s.font.CapHeight()
		for ; own.Size > 0; own.Size-- {
			if height := own.Size * s.font.CapHeight(); width == anyWidth || own.Width(text) <= width*s.zoom {
				return canvasPen{own, (room - height) / 2, height}
			}
		}
	}
	for width != anyWidth && (p.Size > 1 || p.Bold) && p.Width(text) > width {
		p.Size, p.Bold = max(p.Size-1, 1), p.Bold && p.Size > 1
	}
	p.Size *= s.zoom
	return canvasPen{p, 0, capHeight(p)}
}

const anyWidth = math.MaxInt32

func capHeight(p display.Pen) int {
	if p.Bold {
		return boldHeight * p.Size
	}
	return display.CapHeight * p.Size
}

// Text is [sheet.fitted] where there is room for any width.
func (s *sheet) Text(x, y int, text string, pen display.Pen) int {
	return s.fitted(x, y, anyWidth, text, pen)
}

// fitted draws one line, small enough for a width if it can be. It returns the x after it.
func (s *sheet) fitted(x, y, width int, text string, pen display.Pen) int {
	n := s.resolve(pen, text, width)
	return s.Canvas.Text(x*s.zoom, y*s.zoom+n.drop, text, n.Pen) / s.zoom
}

func (s *sheet) Number(x, y, n int, pen display.Pen) {
	var buffer [20]byte
	s.Text(x, y, string(strconv.AppendInt(buffer[:0], int64(n), 10)), pen)
}

// width returns that of [sheet.Text].
func (s *sheet) width(text string, pen display.Pen) int {
	return (s.resolve(pen, "", anyWidth).Width(text) + s.zoom - 1) / s.zoom
}

// lineHeight returns the distance between lines of plain text.
func (s *sheet) lineHeight() int {
	height := s.resolve(display.Pen{}, "", anyWidth).height
	return max(height*display.LineHeight/display.CapHeight/s.zoom, display.LineHeight)
}

// headline draws outlined capitals that shade from lemon down to amber, at the largest
// size up to that given which fits. Their outline begins at y.
func (s *sheet) headline(x, y int, text string, align display.Align, size int) {
	s.headlineIn(x, y, s.w, text, align, size)
}

// headlineIn is for a headline in a box of some width.
func (s *sheet) headlineIn(x, y, width int, text string, align display.Align, size int) {
	n := s.resolve(display.Pen{Bold: true, Size: size, Color: ink}, text, min(width, s.w-2*pageEdge))
	if x++; align == display.Center {
		x -= n.Width(text)/s.zoom/2 + 1
	}
	x, y = x*s.zoom, (y+1)*s.zoom+n.drop
	for _, d := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		s.Canvas.Text(x+d[0]*s.zoom, y+d[1]*s.zoom, text, n.Pen)
	}
	for _, band := range [...]struct {
		top   int // in ninths of the height
		shade display.Color
	}{{-9, lemon}, {3, gold}, {7, amber}} {
		s.Clip, n.Color = image.Rect(0, y+n.height*band.top/9, display.MaxSide, display.MaxSide), s.colours[band.shade]
		s.Canvas.Text(x, y, text, n.Pen)
	}
	s.ResetCamera()
}
