package screen

import (
	"strings"

	"github.com/kiosk/kiosk/display"
)

// breakLine returns as many of text's words as fit in a width, and the rest. It
// breaks at a newline too, and inside a word that is wider than a whole line.
func breakLine(text string, width int, pen display.Pen) (line, rest string) {
	used, space := 0, 0
	for i, char := range text {
		switch char {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		used += pen.Width(string(char)) + 1
		if used > width && i > 0 {
			if space > 0 {
				i = space
			}
			return strings.TrimRight(text[:i], " "), strings.TrimLeft(text[i:], " ")
		}
	}
	return text, ""
}

func countLines(text string, width int, pen display.Pen) (lines int) {
	for ; text != ""; lines++ {
		_, text = breakLine(text, width, pen)
	}
	return lines
}

// wrapped draws as many lines as are allowed, and dots if there was more. It returns the y of the next line.
func (s *sheet) wrapped(x, y, width, lines int, text string, pen display.Pen) int {
	const dots = "..."
	for ; text != "" && lines > 0; lines, y = lines-1, y+display.LineHeight {
		line, rest := breakLine(text, width, pen)
		if lines > 1 || rest == "" {
			s.Text(x, y, line, pen)
		} else {
			line, _ = breakLine(text, width-pen.Width(dots), pen)
			s.Text(s.Text(x, y, line, pen), y, dots, display.Pen{Color: pen.Color, Shadow: pen.Shadow})
		}
		text = rest
	}
	return y
}

// fitted returns the pen, made smaller and then plain until text fits a width.
func fitted(pen display.Pen, text string, width int) display.Pen {
	for pen.Size > 1 && pen.Width(text) > width {
		pen.Size--
	}
	pen.Bold = pen.Bold && pen.Width(text) <= width
	return pen
}

// boldHeight is the height of bold capitals at size 1.
const boldHeight = 9

// headline draws outlined capitals that shade from lemon down to amber, at the largest
// size up to that given which fits. Their outline begins at y.
func (s *sheet) headline(x, y int, text string, align display.Align, size int) {
	pen := fitted(display.Pen{Bold: true, Size: size, Color: ink}, text, s.w-2*pageEdge)
	x, y = x+1, y+1
	if align == display.Center {
		x -= pen.Width(text)/2 + 1
	}
	for _, d := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		s.Text(x+d[0], y+d[1], text, pen)
	}
	pen.Color = lemon
	end, dot := s.Text(x, y, text, pen), pen.Size*s.zoom
	for row := 3 * dot; row < boldHeight*dot; row++ {
		shade, pixels := s.colours[gold], s.Pix[y*s.zoom+row][max(x, 0)*s.zoom:min(end, s.w)*s.zoom]
		if row >= 7*dot {
			shade = s.colours[amber]
		}
		for i, col := range pixels {
			if col == s.colours[lemon] {
				pixels[i] = shade
			}
		}
	}
}
