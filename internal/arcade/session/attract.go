package session

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

var startButtons = input.Of(input.A, input.Start)

// ShowTitle begins attract mode again. It is not for a game that is under way.
func (s *Session) ShowTitle() {
	s.showTitle()
	s.publish()
}

func (s *Session) showTitle() {
	s.enter(Title)
	s.showLatest, s.joined, s.signing = false, false, nil
	s.chooseTopTen()
	if s.shape.Demo {
		s.game.StartDemo(s.nextSeed())
	}
}

func (s *Session) stepAttract(in input.State) {
	st, start := &s.state, s.wantsStart(in)
	switch {
	case start && s.books.CanPayFor(1):
		s.startGame()
		s.joinDue = in.P2.Pressed.Has(input.Start) // both at once
	case start:
		s.refuseStart()
	case in.P2.Pressed.Has(input.Start):
		s.startForTwo()
	case st.Rematch && in.Pressed.Has(input.B):
		s.startRematch()
	case st.Rematch && !s.stageOver(): // a stick that is still moving does not end the offer
	case in.Pressed&(stick|input.Of(input.B)) != 0:
		s.cue(cue.Move)
		s.turnPage()
	case s.stageOver(), st.Stage == Demo && s.game.Over():
		s.turnPage()
	case st.Stage == Title && s.shape.Demo:
		s.game.Rehearse()
	case st.Stage == Demo:
		st.Held, st.Stepped = s.game.StepDemo(), true
	}
}

func (s *Session) refuseStart() {
	s.cue(cue.Refuse)
	if s.state.Stage != Title {
		s.showTitle()
	}
}

// turnPage goes on to the next stage of attract mode that the game has.
func (s *Session) turnPage() {
	stage, nextPage := s.state.Stage, 0
	if stage == Page {
		nextPage = s.state.Page + 1
	}
	switch {
	case stage < Demo && s.shape.Demo:
		s.enter(Demo)
	case stage <= Page && nextPage < len(s.shape.Pages):
		s.enter(Page)
		s.state.Page, s.state.Length = nextPage, s.shape.Pages[nextPage]
	case stage < TopTen && s.scored():
		s.enter(TopTen)
	case stage == TopTen && !s.showLatest && s.turnTopTen():
		s.enter(TopTen)
	default:
		s.showTitle()
	}
}
