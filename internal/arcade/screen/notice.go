package screen

import (
	"fmt"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const (
	// noticeWidth is the room for a line of a notice, in pixels.
	noticeWidth = 286
	// swapTicks is how long the boxes stay at one end of the title.
	swapTicks = 30 * books.Hz
)

// Notices draws what the cabinet has to tell the operator, over a game's screens.
type Notices struct {
	colours display.Remap
	wiring  wiringHint
	// titleSince is the last tick at which a stage other than the title was drawn.
	titleSince int64
}

// Draw puts the boxes at the foot of the title and of every second page, and at the
// head of other screens, so that nothing burns in. Outside attract mode it only says if nothing is being saved.
func (n *Notices) Draw(c *display.Canvas, s *session.State) {
	if s.Stage != session.Title {
		n.titleSince = s.Tick
	}
	if !s.Stage.Attract() {
		if s.NotSaving {
			n.drawNotSaving(c, s.Stage)
		}
		return
	}
	// A game may have no other attract screen, so on a long title the boxes change ends.
	y, upwards := 1, s.Stage == session.Title && (s.Tick-n.titleSince)/swapTicks%2 == 0
	upwards = upwards || s.Stage == session.Page && s.Page%2 == 1
	if upwards {
		y = 162
	}
	switch {
	case s.Notice.Good:
		y = n.drawBox(c, y, upwards, s.Notice.Text, doneIcon, lime)
	case s.Notice.Text != "":
		y = n.drawBox(c, y, upwards, s.Notice.Text, warningIcon, gold)
	}
	if s.Unwired && (s.Stage == session.Title || s.Stage == session.TopTen) { // the others have no room to spare
		stick := stickFrames[s.Tick/(books.Hz/2)%int64(len(stickFrames))]
		n.drawBox(c, y, upwards, n.wiring.text(s.Settings), stick, sky)
	}
}

func (n *Notices) drawNotSaving(c *display.Canvas, stage session.Stage) {
	const width, x = 75, display.Width - 77
	y := 16 // below a game's score
	if stage == session.Operator {
		y = 2
	}
	borrowColours(c, &n.colours)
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
	borrowColours(c, &n.colours)
	box(c, &n.colours, 4, top, display.Width-8, height, edge)
	c.Sprite(14, top+height/2, icon, display.Style{Center: true, Remap: &n.colours})
	for row := top + 3; text != ""; row += display.LineHeight {
		var line string
		line, text = breakLine(text, noticeWidth)
		c.Text(25, row, line, display.Pen{Color: n.colours[cream]})
	}
	return next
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
