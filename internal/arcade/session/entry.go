package session

import (
	"slices"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/menu"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

var firstInitials = books.Initials{'A', '-', '-'}

func (s *Session) startEntry() {
	s.enter(Initials)
	s.state.Entry = Entry{Initials: firstInitials}
	s.ignoreInputTicks = stagePause
	s.cue(cue.Ranked)
}

func (s *Session) stepEntry(pressed input.Buttons) {
	e := &s.state.Entry
	last := len(e.Initials) - 1
	x, y := pressed.Stick()
	switch {
	case s.stageOver():
		s.abandonEntry()
		s.leaveGame()
	case y != 0:
		at := strings.IndexByte(alphabet, e.Initials[e.Cursor])
		e.Initials[e.Cursor] = alphabet[menu.Wrap(at, -y, len(alphabet))]
		e.Refused = false
		s.cue(cue.Move)
	case pressed.Has(input.Start), pressed.Has(input.A) && e.Cursor == last:
		s.submitEntry()
	case pressed.Has(input.A), x > 0 && e.Cursor < last:
		e.Cursor++
		if e.Initials[e.Cursor] == '-' {
			e.Initials[e.Cursor] = 'A'
		}
		s.cue(cue.Accept)
	case (pressed.Has(input.B) || x < 0) && e.Cursor > 0:
		e.Cursor--
		s.cue(cue.Back)
	}
}

func (s *Session) submitEntry() {
	if s.blocked() {
		s.state.Entry.Refused = true
		s.cue(cue.Refuse)
		return
	}
	s.signScore()
	s.cue(cue.Accept)
	s.leaveGame()
}

// abandonEntry takes the initials as they stand, unless they are blocked or
// were never touched.
func (s *Session) abandonEntry() {
	if !s.blocked() && s.state.Entry.Initials != firstInitials {
		s.signScore()
	}
}

func (s *Session) signScore() {
	s.books.Sign(s.state.TopTenName, s.state.Entry.Initials)
}

func (s *Session) blocked() bool {
	return slices.Contains(strings.Fields(s.books.Settings().BlockedInitials), string(s.state.Entry.Initials[:]))
}
