package arcade

import (
	"cmp"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/guest"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// guestGame is a game that is another program.
type guestGame struct {
	guest.Game
	// These are filled in when its folder has been examined.
	fault    string // why it cannot be played, or empty
	warnings []string
	picture  *screen.Picture
}

// guestPlay is a [Play].
type guestPlay struct {
	guest.Turn
	game   *guestGame
	advice string
}

func (p *guestPlay) Draw(c *display.Canvas, _ float64) {
	card := screen.Card{Name: p.Name, Picture: p.game.picture}
	switch _, state := p.Outcome(); {
	case p.Over():
		screen.Guest(c, screen.Card{Name: p.Name}, "", "")
	case state.Started: // and so the cabinet has kept its screen
		screen.Guest(c, card, "IT HAS ITS OWN WINDOW", p.advice)
	default:
		screen.Guest(c, card, "LOADING", p.advice)
	}
}

func (p *guestPlay) Result() Result {
	_, state := p.Outcome()
	return Result{Score: state.Score}
}

// guestInPlay returns nil unless a guest's go is under way.
func (s *session) guestInPlay() *guestPlay {
	if p, is := s.game.play.(*guestPlay); is && s.view.Stage == StagePlay {
		return p
	}
	return nil
}

// stepGuest stands in for [session.wantsService], since the menu must wait for the screen. With
// a PIN, Service ends the go as a player would, so that it cannot be used to get credits back.
func (s *session) stepGuest(p *guestPlay, in obeyed, panel input.Panel) {
	if service := in.Anyone().Pressed.Has(input.Service); service && s.books.Settings().PIN == "" {
		p.End(guest.Interrupted)
	} else if service {
		p.End(guest.Finished)
	}
	if !p.Over() {
		s.stepGame(in)
		return
	}
	switch ending, state := p.Outcome(); {
	case ending == guest.FailedEarly:
		s.fail(&failure{cause: cmp.Or(state.Failure, "it did not start"), output: state.Output})
	case ending == guest.Interrupted:
		s.cancelGame()
		s.openMenu(panel)
	case ending == guest.ScreenPulled && s.books.Settings().ReturnCredits:
		s.cancelGame()
		s.showTitle()
	default:
		if ending == guest.Brief && state.Output != "" { // a script may go wrong and yet exit with 0
			s.failed = append(s.failed, failure{game: s.title.Name, cause: "it ended within ten seconds", output: state.Output})
		} else if ending == guest.Crashed {
			s.failed = append(s.failed, failure{game: s.title.Name, cause: state.Failure, output: state.Output})
			s.warnings.Remark(warning.Notice{Text: s.game.sorry()})
		}
		s.endGuest(p)
	}
}

// endGuest has no ending to show for a guest that has printed no score.
func (s *session) endGuest(p *guestPlay) {
	if p.Result().Score > 0 {
		s.endGame()
		return
	}
	s.closeGame(Result{})
	s.game.failures, s.ignoreInputTicks = 0, stagePause
	s.showTitle()
}

// showsTopTen is false for a guest that has never printed a score, and so may have none.
func (s *session) showsTopTen() bool {
	return !s.title.Unscored && (s.title.guest == nil || s.hasScores(""))
}
