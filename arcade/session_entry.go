package arcade

import (
	"slices"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/menu"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

const (
	// entrySeconds is how long the initials wait after each press.
	entrySeconds = 20
	// maxEntryTicks ends them all the same, in case a faulty switch is doing the pressing.
	maxEntryTicks = 3 * 60 * Hz
)

// awaitInitials begins with no letter, so that only the stick gets a player past it.
func (s *session) awaitInitials() {
	for seat := range s.entries {
		s.entries[seat] = Entry{Initials: books.Anonymous}
	}
	s.signing, s.signingFor = s.entries[:1], s.view.TopTenName
	if s.hasPairsTopTen() {
		s.signing = s.entries[:]
	}
}

// needsInitials is false for a score that another tab, or the operator, has pushed out meanwhile.
func (s *session) needsInitials() bool {
	return s.signing != nil && s.books.NewestRank(s.signingFor) != books.Unranked
}

func (s *session) startEntry() {
	s.enter(StageInitials)
	s.view.Entries, s.view.TopTenName, s.showLatest = s.signing, s.signingFor, true
	s.ignoreInputTicks = 0
	s.cue(cue.Ranked)
}

func (s *session) stepEntries(in input.State) {
	v, done := &s.view, true
	for player, buttons := range in.Players() {
		if player >= len(v.Entries) || v.Entries[player].Done {
			continue
		}
		if buttons.Pressed != 0 {
			v.Length = min(v.Age+StageInitials.length(), maxEntryTicks)
			s.stepEntry(player, buttons.Pressed)
			s.saveInitials(player)
		}
		done = done && v.Entries[player].Done
	}
	switch {
	case !s.needsInitials():
		s.leaveGame()
	case s.stageOver() && s.wasAbandoned():
		s.books.RemoveScore(v.TopTenName, v.TopTen[v.Latest])
		s.showTitle()
	case done || s.stageOver():
		s.leaveGame()
	}
}

func (s *session) stepEntry(player int, pressed input.Buttons) {
	e := &s.view.Entries[player]
	last := len(e.Initials) - 1
	x, y := pressed.Stick()
	switch {
	case y != 0:
		at := strings.IndexByte(alphabet, e.Initials[e.Cursor])
		e.Initials[e.Cursor] = alphabet[menu.Wrap(at, -y, len(alphabet))]
		e.Refused = false
		s.cue(cue.Move)
	case e.Initials == books.Anonymous:
		if pressed&startButtons != 0 {
			s.cue(cue.Refuse)
		}
	case pressed.Has(input.Start), pressed.Has(input.A) && e.Cursor == last:
		s.submitEntry(player)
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

func (s *session) submitEntry(player int) {
	e := &s.view.Entries[player]
	if s.isBlocked(e.Initials) {
		e.Refused = true
		s.cue(cue.Refuse)
		return
	}
	e.Done = true
	s.cue(cue.Accept)
}

func (s *session) isBlocked(initials books.Initials) bool {
	return slices.Contains(strings.Fields(s.books.Settings().BlockedInitials), initials.String())
}

// saveInitials puts a player's letters in the books as they stand, so that no power cut loses them.
func (s *session) saveInitials(player int) {
	initials := books.Initials(s.view.Entries[player].Initials)
	if s.isBlocked(initials) {
		initials = books.Anonymous
	}
	s.books.Sign(s.signingFor, player, initials)
}
