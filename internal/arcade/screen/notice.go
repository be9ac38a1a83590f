package screen

import (
	"fmt"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// Place is where notices go.
type Place uint8

// The places.
const (
	Head Place = iota
	Foot
	AbovePrice // of the chooser
)

// Notices draws a notice and a hint about the wiring, if they have any text, over
// a game's picture. On a small one the notice is cut short, and the hint waits for room.
func Notices(c *display.Canvas, tick int64, place Place, notice warning.Notice, hint string) {
	if notice.Text == "" && hint == "" {
		return // and leaves the game's palette alone
	}
	s, icon, edge := over(c), warningIcon, gold
	if notice.Good {
		icon, edge = doneIcon, lime
	}
	indent := 21
	if s.w < 240 { // the words need the icon's room
		indent = 4
	}
	top, bottom, width := 1, s.footerTop()-3, s.w-13-indent
	if place == AbovePrice {
		bottom = layOut(s).facts - 2
	}
	draw := func(text string, icon *display.Sprite, edge display.Color, least int) {
		lines := min(s.countLines(text, width, display.Pen{}), (bottom-top-5)/display.LineHeight)
		if lines < max(least, 1) {
			return
		}
		y, height := top, 5+lines*display.LineHeight
		if place != Head {
			y, bottom = bottom-height, bottom-height-1
		} else {
			top += height + 1
		}
		s.box(4, y, s.w-8, height, edge)
		if indent > 4 {
			s.icon(14, y+height/2, icon)
		}
		s.wrapped(4+indent, y+3, width, lines, text, display.Pen{Color: cream})
	}
	draw(notice.Text, icon, edge, 1)
	draw(hint, stickFrames[tick/(books.Hz/2)%int64(len(stickFrames))], sky, s.countLines(hint, width, display.Pen{}))
}

// NotSaving says so in a corner of a game, or of the menu.
func NotSaving(c *display.Canvas, inMenu bool) {
	const width = 75
	s, y := over(c), 16 // below a game's score
	if inMenu {
		y = 2
	}
	x := s.w - width - 2
	s.box(x, y, width, 14, gold)
	s.icon(x+8, y+7, warningIcon)
	s.Text(x+17, y+3, "Not saving", display.Pen{Color: cream})
}

// WiringHint keeps the first-day advice, which is written only when the pins change.
type WiringHint struct {
	pins  settings.PerButton
	words string
}

// Text returns the advice for a cabinet with these settings.
func (w *WiringHint) Text(s *settings.Settings) string {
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
