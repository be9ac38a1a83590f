package arcade

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

// chordHoldTicks is how long the service chord is held to open the menu.
const chordHoldTicks = 5 * Hz

// wantsService is the only way into the menu.
func (s *session) wantsService(in input.Player) bool {
	s.chordTicks++
	if chord := s.books.Settings().ServiceChord; chord == 0 || in.Held != chord {
		s.chordTicks = 0
	}
	// Opening the menu returns a game's credits, which must not be had without the PIN.
	if s.view.Stage.inPlay() && s.books.Settings().PIN != "" {
		return false
	}
	return in.Pressed.Has(input.Service) || s.chordTicks == chordHoldTicks && s.view.Stage.Attract()
}

// wantsStart reports a press of A or Start. One that is part of the service chord
// counts when it is let go, so that the chord neither begins nor pays for a game.
func (s *session) wantsStart(in input.Player) bool {
	chord := s.books.Settings().ServiceChord
	pressed := in.Pressed & startButtons
	s.startOnRelease |= pressed & chord
	if in.Held&chord == chord {
		s.startOnRelease = 0
	}
	released := s.startOnRelease &^ in.Held
	if pressed&^chord == 0 && released == 0 {
		return false
	}
	s.startOnRelease = 0
	return true
}

func (s *session) openMenu(panel input.Panel) {
	s.enter(StageOperator)
	s.ignoreInputTicks, s.showLatest, s.startOnRelease = 0, false, 0
	s.menu.Open(panel)
	s.cue(cue.Accept)
}

// followMenu returns to attract mode when the menu has closed, or to the initials that it has interrupted.
func (s *session) followMenu() {
	switch {
	case s.menu.IsOpen():
		return
	case s.needsInitials():
		s.startEntry()
	default:
		s.showTitle()
	}
	s.ignoreInputTicks = stagePause
}
