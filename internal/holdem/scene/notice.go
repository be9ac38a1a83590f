package scene

import (
	"fmt"
	"image"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/holdem/art"
)

// noticeWidth is the room for a line of a notice, in pixels.
const noticeWidth = 286

// notices draws what attract mode has to tell the operator. The boxes are at
// the foot of the title and the head of other screens, so neither burns in.
func (f *frame) notices() {
	y, upwards := 1, f.v.Stage == cabinet.Title
	if upwards {
		y = 162
	}
	if f.v.Notice != "" {
		y = f.notice(y, upwards, f.v.Notice, f.art.Warning, art.Gold)
	}
	if f.v.Unwired && (upwards || f.v.Stage == cabinet.Scores) { // the others have no room to spare
		f.notice(y, upwards, f.wiring.text(&f.v.Settings), f.art.Stick.Loop(f.beat(500*ms)), art.Sky)
	}
}

// notice draws a box of text below y, or above it, and returns its far edge.
func (f *frame) notice(y int, upwards bool, text string, icon *display.Sprite, edge display.Color) int {
	height := 5
	for rest := text; rest != ""; _, rest = breakLine(rest, noticeWidth) {
		height += display.LineHeight
	}
	top := pick(upwards, y-height, y)
	f.c.Fill(5, top, display.Width-10, height, edge)
	f.c.Fill(4, top+1, display.Width-8, height-2, edge)
	f.c.Fill(5, top+1, display.Width-10, height-2, art.Ink)
	f.centre(image.Pt(14, top+height/2), icon, display.Style{})
	for row := top + 3; text != ""; row += display.LineHeight {
		var line string
		line, text = breakLine(text, noticeWidth)
		f.c.Text(25, row, line, display.Pen{Color: art.Cream})
	}
	return pick(upwards, top-1, top+height+1)
}

// breakLine returns as many of text's words as fit in a width, and the rest. It
// breaks at a newline too, and inside a word that is wider than a whole line.
func breakLine(text string, width int) (line, rest string) {
	used, space := 0, 0
	for i, char := range text {
		switch char {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		if used += (display.Pen{}).Width(string(char)) + 1; used > width && i > 0 {
			if space > 0 {
				return text[:space], text[space+1:]
			}
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// wiringHint keeps the first-day advice, which is written only when the pins change.
type wiringHint struct {
	pins  settings.PerButton
	words string
}

func (w *wiringHint) text(s *settings.Settings) string {
	if w.words == "" || w.pins != s.Pins {
		w.pins, w.words = s.Pins, "No controls yet? Plug in a keyboard or USB pad"
		if pin := settings.HeaderPin(s.Pins[input.A]); pin != 0 {
			w.words += fmt.Sprintf(", or wire button A from header pin %d to pin %d (ground)", pin, groundPin)
		}
		w.words += ". To be guided, put setup = true in kiosk.toml."
	}
	return w.words
}

// groundPin is at the end of the header, where it is easy to find.
const groundPin = 39
