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

// signerState is what an entry's controls have done that has yet to count.
type signerState struct {
	counts int // of a spinner
	heldB  int // ticks, since a press among the initials
}

// follow returns the letters by which a spinner has turned, and whether B has been held for long enough to skip.
func (st *signerState) follow(p input.Player) (letters int, skips bool) {
	st.counts += p.Spin.X + p.Spin.Y
	letters, st.counts = st.counts/countsPerLetter, st.counts%countsPerLetter
	if !p.Held.Has(input.B) {
		st.heldB = 0
	} else if st.heldB > 0 || p.Pressed.Has(input.B) {
		st.heldB++
	}
	return letters, st.heldB == longPressTicks
}

// awaitInitials begins with no letter, so that no hammered button gets a player past it.
func (s *session) awaitInitials() {
	s.signing, s.signerStates = s.entries[:0], [input.Seats]signerState{}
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
	if s.ignoreInputTicks, s.spelling = 0, false; s.view.Method == input.ByKeyboard { // or a hammered Z would be typed
		s.ignoreInputTicks = stagePause
	}
	s.cue(cue.Ranked)
}

func (s *session) stepEntries(in input.State, typed byte) {
	v, players := &s.view, in.BySeat()
	typed, first := s.meantLetter(in, typed), v.firstUnsigned()
	for i := range v.Entries {
		e := &v.Entries[i]
		p := players[e.Seat]
		if len(v.Entries) == 1 {
			p = in.Anyone()
		}
		if v.Typing { // the letters are also buttons, and other players' sticks
			p = input.Player{Pressed: players[0].Pressed&input.Directions | in.Anyone().Pressed&input.Of(input.Start), Spin: p.Spin}
		}
		letters, skips := s.signerStates[i].follow(p)
		switch {
		case e.Done, v.Typing && i != first:
		case e.Initials == books.Anonymous && (skips || v.Typing && typed == 0 && p.Pressed.Has(input.Start)):
			e.Done, s.unclaimed = true, false
			s.cue(cue.Back)
		case p.Pressed != 0 || letters != 0 || typed != 0:
			v.Length, s.unclaimed = min(v.Age+StageInitials.length(), maxEntryTicks), false
			s.typeLetter(e, typed)
			s.stepEntry(e, p.Pressed, letters)
			s.saveInitials(i)
		}
	}
	switch done := v.firstUnsigned() < 0; {
	case !s.needsInitials():
		s.leaveGame()
	case s.stageOver() && s.wasAbandoned():
		s.books.RemoveScore(s.signingFor, v.TopTen[v.Latest])
		s.showTitle()
	case done || s.stageOver():
		s.leaveGame()
	}
}

// meantLetter returns what was typed, or 0 if it is a button that is still being fired.
func (s *session) meantLetter(in input.State, typed byte) byte {
	switch {
	case !s.view.Typing:
		return 0
	case typed != 0 && s.ignoreInputTicks > 0 && in.Anyone().Held&hammeredButtons != 0:
		s.ignoreInputTicks = Hz // a newcomer fires slowly
		return 0
	}
	return typed
}

func (v *View) firstUnsigned() int {
	return slices.IndexFunc(v.Entries, func(e Entry) bool { return !e.Done })
}

func (s *session) typeLetter(e *Entry, typed byte) {
	switch typed {
	case 0:
		return
	case '\b':
		if e.Initials[e.Cursor] == '-' {
			e.Cursor = max(e.Cursor-1, 0)
		}
		e.Initials[e.Cursor] = '-'
	default:
		e.Initials[e.Cursor], e.Cursor = typed, min(e.Cursor+1, len(e.Initials)-1)
	}
	e.Refused = false
	s.cue(cue.Move)
}

// stepEntry takes a player's presses, and the letters by which their spinner has turned.
func (s *session) stepEntry(e *Entry, pressed input.Buttons, letters int) {
	last := len(e.Initials) - 1
	x, y := pressed.Stick()
	if letters -= y; letters != 0 {
		at := strings.IndexByte(alphabet, e.Initials[e.Cursor])
		e.Initials[e.Cursor] = alphabet[menu.Wrap(at, letters%len(alphabet), len(alphabet))]
		e.Refused, s.spelling, s.ignoreInputTicks = false, true, 0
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
