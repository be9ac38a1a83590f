package screen

import (
	"fmt"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// noticeWidth is the room for a line of a notice, in pixels.
const noticeWidth = 286

// Notices draws what the cabinet has to tell the operator, over a game's screens.
type Notices struct {
	colours display.Remap
	wiring  wiringHint
}

// Draw puts the boxes at the foot of the title and the head of other screens, so
// that neither burns in. Outside attract mode it only says if nothing is being saved.
func (n *Notices) Draw(c *display.Canvas, s *session.State) {
	if !s.Stage.Attract() {
		if s.NotSaving {
			n.drawNotSaving(c, s.Stage)
		}
		return
	}
	y, upwards := 1, s.Stage == session.Title
	if upwards {
		y = 162
	}
	switch {
	case s.Notice.Good:
		y = n.drawBox(c, y, upwards, s.Notice.Text, doneIcon, lime)
	case s.Notice.Text != "":
		y = n.drawBox(c, y, upwards, s.Notice.Text, warningIcon, gold)
	}
	if s.Unwired && (upwards || s.Stage == session.TopTen) { // the others have no room to spare
		stick := stickFrames[s.Tick/(books.Hz/2)%int64(len(stickFrames))]
		n.drawBox(c, y, upwards, n.wiring.text(s.Settings), stick, sky)
	}
}

func (n *Notices) drawNotSaving(c *display.Canvas, stage session.Stage) {
	const width, x = 72, display.Width - 74
	y := 16 // below a game's score
	if stage == session.Operator {
		y = 2
	}
	borrow(c, &n.colours)
	box(c, &n.colours, x, y, width, 14, gold)
	c.Sprite(x+4, y+3, warningIcon, display.Style{Remap: &n.colours})
	c.Text(x+17, y+3, "Not saving", display.Pen{Color: n.colours[cream]})
}

// drawBox draws a box of text below y, or above it, and returns its far edge.
func (n *Notices) drawBox(c *display.Canvas, y int, upwards bool, text string, icon *display.Sprite, edge display.Color) int {
	height := 5
	for rest := text; rest != ""; _, rest = breakLine(rest, noticeWidth) {
		height += display.LineHeight
	}
	top, next := y, y+height+1
	if upwards {
		top, next = y-height, y-height-1
	}
	borrow(c, &n.colours)
	box(c, &n.colours, 4, top, display.Width-8, height, edge)
	c.Sprite(14, top+height/2, icon, display.Style{Center: true, Remap: &n.colours})
	for row := top + 3; text != ""; row += display.LineHeight {
		var line string
		line, text = breakLine(text, noticeWidth)
		c.Text(25, row, line, display.Pen{Color: n.colours[cream]})
	}
	return next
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
		used += (display.Pen{}).Width(string(char)) + 1
		if used > width && i > 0 {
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
