package arcade

import (
	"fmt"
	"runtime/debug"

	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// maxFailures is how often a game may panic before it is hidden, unless it is played to its end in between.
const maxFailures = 3

// failure is a panic in a game.
type failure struct {
	game, cause string
	stack       []byte
	replay      []byte // nil if there is none
}

// attempt returns nil unless f panics.
func attempt(f func()) (failed *failure) {
	defer func() {
		if cause := recover(); cause != nil {
			failed = &failure{cause: fmt.Sprint(cause), stack: debug.Stack()}
		}
	}()
	f()
	return nil
}

// guard calls f, which may call the game that is showing. With no other game to go on
// with, a panic is left to end the program, so that systemd or the updater can act.
func (s *session) guard(f func()) {
	if len(s.games) == 1 {
		f()
	} else if failed := attempt(f); failed != nil {
		s.fail(failed)
	}
}

func (s *session) report(g *entrant, f *failure) {
	f.game, f.replay = g.title.Name, g.crashReplay()
	s.failed = append(s.failed, *f)
}

// fail returns the credits of the game that is showing, and goes back to the chooser.
func (s *session) fail(f *failure) {
	g, stage := s.game, s.view.Stage
	s.report(g, f)
	sorry := "Sorry, " + g.card.Name + " went wrong."
	if stage.inPlay() {
		if s.books.Record().InPlay > 0 {
			sorry += " Your credits are back."
		}
		s.bookPlayTime()
		s.books.CancelGame()
	}
	g.failures++
	s.offerGames()
	if len(s.offered) == 0 {
		s.fatal = fmt.Errorf("no game is left, after %s failed: %s", f.game, f.cause)
	} else if !g.offered {
		s.choose(s.offered[0])
	}
	if s.signing = nil; !s.menu.IsOpen() {
		if !stage.Attract() {
			s.warnings.Remark(warning.Notice{Text: sorry})
			s.ignoreInputTicks = stagePause
		}
		s.guard(s.showTitle)
	}
	s.publish()
}

func (s *session) warnOfGames() {
	var texts []string
	for _, g := range s.games {
		if g.failures >= maxFailures {
			texts = append(texts, g.card.Name+" keeps failing, so it is hidden. Try it again under Games in the operator menu, and send its maker the report.")
		}
	}
	s.warnings.Set(warning.Games, texts...)
}
