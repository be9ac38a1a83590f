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

// countsPerLetter is how far a spinner turns from one letter to the next.
const countsPerLetter = 24

// awaitInitials begins with no letter, so that only the stick or a spinner gets a player past it.
func (s *session) awaitInitials() {
	s.signing, s.dials = s.entries[:0], [input.Seats]int{}
	for seat := range s.signers().all() {
		s.signing = append(s.signing, Entry{Seat: seat, Initials: books.Anonymous})
	}
}

// needsInitials is false for a score that another tab, or the operator, has pushed out meanwhile.
func (s *session) needsInitials() bool {
	return s.signing != nil && s.books.NewestRank(s.signingFor) != books.Unranked
}

func (s *session) startEntry() {
	s.enter(StageInitials)
	s.view.Entries, s.view.TopTenName, s.showLatest = s.signing, s.signingFor.Name, true
	s.ignoreInputTicks = 0
	s.cue(cue.Ranked)
}

func (s *session) stepEntries(in input.State) {
	v, done, players := &s.view, true, in.BySeat()
	for i := range v.Entries {
		e := &v.Entries[i]
		p := players[e.Seat]
		if len(v.Entries) == 1 {
			p = in.Anyone()
		}
		s.dials[i] += p.Spin.X + p.Spin.Y
		letters := s.dials[i] / countsPerLetter
		s.dials[i] %= countsPerLetter
		if !e.Done && (p.Pressed != 0 || letters != 0) {
			v.Length, s.unclaimed = min(v.Age+StageInitials.length(), maxEntryTicks), false
			s.stepEntry(e, p.Pressed, letters)
			s.saveInitials(i)
		}
		done = done && e.Done
	}
	switch {
	case !s.needsInitials():
		s.leaveGame()
	case s.stageOver() && s.wasAbandoned():
		s.books.RemoveScore(s.signingFor, v.TopTen[v.Latest])
		s.showTitle()
	case done || s.stageOver():
		s.leaveGame()
	}
}

// stepEntry takes a player's presses, and the letters by which their spinner has turned.
func (s *session) stepEntry(e *Entry, pressed input.Buttons, letters int) {
	last := len(e.Initials) - 1
	x, y := pressed.Stick()
	if letters -= y; letters != 0 {
		at := strings.IndexByte(alphabet, e.Initials[e.Cursor])
		e.Initials[e.Cursor] = alphabet[menu.Wrap(at, letters%len(alphabet), len(alphabet))]
		e.Refused = false
		s.cue(cue.Move)
	}
	switch {
	case y != 0:
	case e.Initials == books.Anonymous:
		if pressed&startButtons != 0 {
			s.cue(cue.Refuse)
		}
	case pressed.Has(input.Start), pressed.Has(input.A) && e.Cursor == last:
		s.submitEntry(e)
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

func (s *session) submitEntry(e *Entry) {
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
func (s *session) saveInitials(signer int) {
	initials := books.Initials(s.view.Entries[signer].Initials)
	if s.isBlocked(initials) {
		initials = books.Anonymous
	}
	s.books.Sign(s.signingFor, signer, initials)
}
