package arcade

import (
	"cmp"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

var startButtons = input.Of(input.A, input.Start)

// showTitle shows the game's title screen, or the chooser with that game chosen.
func (s *session) showTitle() {
	if !s.game.offered && len(s.offered) > 0 {
		s.choose(s.offered[0])
	}
	s.enter(StageTitle)
	s.showLatest, s.signing, s.topTensShown = false, nil, 0
	if s.hasChooser() {
		s.view.Choosing, s.view.Length = true, choosingTicks
		s.takePictures()
	}
	if s.game.offered {
		s.chooseTopTen()
	}
	if s.hasDemo() {
		s.game.startDemo(s.nextSeed())
	}
}

// backToTitle is for someone who has walked up in attract mode.
func (s *session) backToTitle() {
	if v := &s.view; v.Choosing {
		v.Length = v.Age + choosingTicks
	} else if v.Stage != StageTitle || s.hasChooser() {
		s.showTitle()
	}
}

func (s *session) hasDemo() bool { return s.title.Demo.Buttons != nil && s.game.offered }

func (s *session) stepAttract(controls obeyed) {
	v, in := &s.view, controls.Anyone()
	start, step := s.wantsStart(in), s.browse(controls.browsing)
	switch {
	case start && s.canPayFor(1):
		s.startGame()
		s.joinDue = controls.joining | pressing(controls.State, input.Of(input.Start)) // several at once
	case start:
		s.refuseStart()
	case controls.joining != 0:
		s.startWithPlayerOne(controls.joining)
	case s.hasChooser() && controls.browsing.Pressed&^in.Pressed&input.Of(input.Start) != 0: // at a seat that this game lacks
		s.refuseStart()
	case step != 0:
		s.cue(cue.Move)
		s.choose(s.neighbour(step))
		s.showTitle()
	case v.Rematch && in.Pressed.Has(input.B):
		s.startRematch()
	case v.Rematch && !s.stageOver(): // a stick that is still moving does not end the offer
	case in.Pressed&(input.Directions|input.Of(input.B)) != 0:
		s.cue(cue.Move)
		if !s.turnPage() {
			s.showTitle()
		}
	case s.stageOver(), v.Stage == StageDemo && s.game.over():
		s.moveOn()
	case v.Stage == StageTitle && s.hasDemo():
		s.game.fastForwardDemo()
	case v.Stage == StageDemo:
		v.Held, v.Updated = s.game.stepDemo(), true
	}
}

// moveOn is attract mode's own step to the next stage, or the next game.
func (s *session) moveOn() {
	if s.view.Stage == StageTopTen {
		s.topTensShown++
	}
	if s.topTensShown >= topTensARound && len(s.offered) > 1 || !s.turnPage() {
		s.goRound()
	}
}

func (s *session) refuseStart() {
	s.cue(cue.Refuse)
	s.backToTitle()
}

// turnPage goes on to the next stage of attract mode that the game has, if there is one.
func (s *session) turnPage() bool {
	stage, nextPage := s.view.Stage, 0
	if stage == StagePage {
		nextPage = s.view.Page + 1
	}
	switch {
	case stage == StageTitle && !s.game.playable():
		return false
	case s.view.Choosing && s.title.Screens.Title != nil:
		s.enter(StageTitle)
	case stage < StageDemo && s.hasDemo():
		s.enter(StageDemo)
	case stage <= StagePage && nextPage < len(s.title.Pages):
		s.enter(StagePage)
		s.view.Page, s.view.Length = nextPage, cmp.Or(s.title.Pages[nextPage].Ticks, 5*Hz)
	case stage < StageTopTen && s.showsTopTen():
		s.enter(StageTopTen)
	case stage == StageTopTen && !s.showLatest && s.turnTopTen():
		s.enter(StageTopTen)
	default:
		return false
	}
	return true
}
