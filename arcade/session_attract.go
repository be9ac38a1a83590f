package arcade

import (
	"cmp"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

var startButtons = input.Of(input.A, input.Start)

func (s *session) showTitle() {
	s.enter(StageTitle)
	s.showLatest, s.signing = false, nil
	s.chooseTopTen()
	if s.title.Demo.Buttons != nil {
		s.game.startDemo(s.nextSeed())
	}
}

func (s *session) stepAttract(controls obeyed) {
	v, in := &s.view, controls.Anyone()
	start := s.wantsStart(in)
	switch {
	case start && s.books.CanPayFor(1):
		s.startGame()
		s.joinDue = controls.joining | pressing(controls.State, input.Of(input.Start)) // several at once
	case start:
		s.refuseStart()
	case controls.joining != 0:
		s.startWithPlayerOne(controls.joining)
	case v.Rematch && in.Pressed.Has(input.B):
		s.startRematch()
	case v.Rematch && !s.stageOver(): // a stick that is still moving does not end the offer
	case in.Pressed&(input.Directions|input.Of(input.B)) != 0:
		s.cue(cue.Move)
		s.turnPage()
	case s.stageOver(), v.Stage == StageDemo && s.game.over():
		s.turnPage()
	case v.Stage == StageTitle && s.title.Demo.Buttons != nil:
		s.game.fastForwardDemo()
	case v.Stage == StageDemo:
		v.Held, v.Updated = s.game.stepDemo(), true
	}
}

func (s *session) refuseStart() {
	s.cue(cue.Refuse)
	if s.view.Stage != StageTitle {
		s.showTitle()
	}
}

// turnPage goes on to the next stage of attract mode that the game has.
func (s *session) turnPage() {
	stage, nextPage := s.view.Stage, 0
	if stage == StagePage {
		nextPage = s.view.Page + 1
	}
	switch {
	case stage < StageDemo && s.title.Demo.Buttons != nil:
		s.enter(StageDemo)
	case stage <= StagePage && nextPage < len(s.title.Pages):
		s.enter(StagePage)
		s.view.Page, s.view.Length = nextPage, cmp.Or(s.title.Pages[nextPage].Ticks, 5*Hz)
	case stage < StageTopTen && !s.title.Unscored:
		s.enter(StageTopTen)
	case stage == StageTopTen && !s.showLatest && s.turnTopTen():
		s.enter(StageTopTen)
	default:
		s.showTitle()
	}
}
