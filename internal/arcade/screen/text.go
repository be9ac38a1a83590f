package screen

import (
	"strings"

	"github.com/kiosk/kiosk/display"
)

// breakLine returns as many of text's words as fit in a width, and the rest. It
// breaks at a newline too, and inside a word that is wider than a whole line.
func (s *sheet) breakLine(text string, width int, pen display.Pen) (line, rest string) {
	n, used, space := s.resolve(pen, "", anyWidth), 0, 0
	for i, char := range text {
		switch char {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		used += n.Width(string(char)) + n.Size
		if used > width*s.zoom && i > 0 {
			if space > 0 {
				i = space
			}
			return strings.TrimRight(text[:i], " "), strings.TrimLeft(text[i:], " ")
		}
	}
	return text, ""
}

func (s *sheet) countLines(text string, width int, pen display.Pen) (lines int) {
	for ; text != ""; lines++ {
		_, text = s.breakLine(text, width, pen)
	}
	return lines
}

// forText returns the sheet, without the game's font if in that the texts together would not fit a box.
func (s sheet) forText(width, height int, pen display.Pen, texts ...string) sheet {
	if s.font == nil {
		return s
	}
	for _, text := range texts {
		height -= s.countLines(text, width, pen) * s.lineHeight()
	}
	if height < -extraHeight {
		s.font = nil
	}
	return s
}

// wrapped draws as many lines as are allowed, and dots if there was more. It returns the y of the next line.
func (s *sheet) wrapped(x, y, width, lines int, text string, pen display.Pen) int {
	const dots = "..."
	lettered := s.forText(width, lines*display.LineHeight, pen, text)
	for s := &lettered; text != "" && lines > 0; lines, y = lines-1, y+s.lineHeight() {
		line, rest := s.breakLine(text, width, pen)
		if lines > 1 || rest == "" {
			s.Text(x, y, line, pen)
		} else {
			line, _ = s.breakLine(text, width-s.width(dots, pen), pen)
			s.Text(s.Text(x, y, line, pen), y, dots, display.Pen{Color: pen.Color, Shadow: pen.Shadow})
		}
		text = rest
	}
	return y
}
