package cabinet

import (
	"slices"
	"strings"

	"github.com/kiosk/kiosk/input"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

var firstInitials = Initials{'A', '-', '-'}

func (c *Cabinet) startEntry() {
	c.enter(Entry)
	c.view.Entry = EntryView{Initials: firstInitials}
	c.deaf = stagePause
	c.cue(CueRanked)
}

func (c *Cabinet) stepEntry(pressed input.Buttons) {
	e := &c.view.Entry
	last := len(e.Initials) - 1
	x, y := pressed.Stick()
	switch {
	case c.stageOver():
		c.abandonEntry()
		c.showScores()
	case y != 0:
		at := strings.IndexByte(alphabet, e.Initials[e.Cursor])
		e.Initials[e.Cursor] = alphabet[wrap(at, -y, len(alphabet))]
		e.Refused = false
		c.cue(CueMove)
	case pressed.Has(input.Start), pressed.Has(input.A) && e.Cursor == last:
		c.submitEntry()
	case pressed.Has(input.A), x > 0 && e.Cursor < last:
		if e.Cursor++; e.Initials[e.Cursor] == '-' {
			e.Initials[e.Cursor] = 'A'
		}
		c.cue(CueAccept)
	case (pressed.Has(input.B) || x < 0) && e.Cursor > 0:
		e.Cursor--
		c.cue(CueBack)
	}
}

func (c *Cabinet) submitEntry() {
	if c.blocked() {
		c.view.Entry.Refused = true
		c.cue(CueRefuse)
		return
	}
	c.signScore()
	c.cue(CueAccept)
	c.showScores()
}

// abandonEntry takes the initials as they stand, unless they are blocked or
// were never touched.
func (c *Cabinet) abandonEntry() {
	if !c.blocked() && c.view.Entry.Initials != firstInitials {
		c.signScore()
	}
}

func (c *Cabinet) signScore() {
	c.table()[c.view.Latest].Initials = c.view.Entry.Initials
	c.saver.touch()
}

func (c *Cabinet) blocked() bool {
	return slices.Contains(strings.Fields(c.view.Settings.BlockedInitials), c.view.Entry.Initials.String())
}
