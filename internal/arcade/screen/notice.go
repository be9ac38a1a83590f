package screen

import (
	"fmt"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// noticeWidth is the room for a line of a notice, in pixels.
const noticeWidth = 286

// Notices draws a notice and a hint about the wiring, if they have any text, at the head or the foot of a game's picture.
func Notices(c *display.Canvas, tick int64, atFoot bool, notice warning.Notice, hint string) {
	y := 1
	if atFoot {
		y = 162
	}
	switch {
	case notice.Good:
		y = drawBox(c, y, atFoot, notice.Text, doneIcon, lime)
	case notice.Text != "":
		y = drawBox(c, y, atFoot, notice.Text, warningIcon, gold)
	}
	if hint != "" {
		drawBox(c, y, atFoot, hint, stickFrames[tick/(books.Hz/2)%int64(len(stickFrames))], sky)
	}
}

// NotSaving says so in a corner of a game, or of the menu.
func NotSaving(c *display.Canvas, inMenu bool) {
	const width, x = 75, display.Width - 77
	y := 16 // below a game's score
	if inMenu {
		y = 2
	}
	colours := borrowColours(c)
	box(c, &colours, x, y, width, 14, gold)
	c.Sprite(x+4, y+3, warningIcon, display.Style{Remap: &colours})
	c.Text(x+17, y+3, "Not saving", display.Pen{Color: colours[cream]})
}

// drawBox draws a box of text below y, or above it, and returns its far edge.
func drawBox(c *display.Canvas, y int, upwards bool, text string, icon *display.Sprite, edge display.Color) int {
	height := 5
	for rest := text; rest != ""; _, rest = breakLine(rest, noticeWidth) {
		height += display.LineHeight
	}
	top, next := y, y+height+1
	if upwards {
		top, next = y-height, y-height-1
	}
	colours := borrowColours(c)
	box(c, &colours, 4, top, display.Width-8, height, edge)
	c.Sprite(14, top+height/2, icon, display.Style{Center: true, Remap: &colours})
	for row := top + 3; text != ""; row += display.LineHeight {
		var line string
		line, text = breakLine(text, noticeWidth)
		c.Text(25, row, line, display.Pen{Color: colours[cream]})
	}
	return next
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
