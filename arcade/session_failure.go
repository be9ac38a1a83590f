package arcade

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// maxFailures is how often a game may fail before it is hidden, unless it is played to its end in between.
const maxFailures = 3

// failure is a panic in a game, or the bad end of a guest's program.
type failure struct {
	game, cause string
	output      string // the stack, or the end of what a guest printed
	replay      []byte // nil if there is none
}

// summary adds the last line of the output, which often has the real cause.
func (f *failure) summary() string {
	last := f.output[strings.LastIndexByte(f.output, '\n')+1:]
	if strings.Contains(f.cause, last) {
		return f.cause
	}
	return fmt.Sprintf("%s: %+.100q", f.cause, last)
}

// attempt returns nil unless f panics.
func attempt(f func()) (failed *failure) {
	defer func() {
		if cause := recover(); cause != nil {
			failed = &failure{cause: fmt.Sprint(cause), output: string(debug.Stack())}
		}
	}()
	f()
	return nil
}

// guard calls f, which may call the game that is showing. If the program has no other game
// of its own, a panic is left to end it, so that systemd or the updater can act.
func (s *session) guard(f func()) {
	if len(s.games) == 1 || s.games[1].title.guest != nil {
		f()
	} else if failed := attempt(f); failed != nil {
		s.fail(failed)
	}
}

func (s *session) report(g *entrant, f *failure) {
	f.game, f.replay = g.title.Name, g.crashReplay()
	s.failed = append(s.failed, *f)
}

func (g *entrant) sorry() string { return "Sorry, " + g.card.Name + " went wrong." }

// fail returns the credits of the game that is showing, and goes back to the chooser.
func (s *session) fail(f *failure) {
	g, stage := s.game, s.view.Stage
	s.report(g, f)
	sorry := g.sorry()
	if stage.inPlay() {
		if s.books.Record().InPlay > 0 {
			sorry += " Your credits are back."
		}
		s.cancelGame()
	}
	g.failures, g.lastFailure = g.failures+1, f
	s.offerGames()
	if len(s.offered) == 0 && g.title.guest == nil { // a restart mends no guest
		s.fatal = fmt.Errorf("no game is left, after %s failed: %s", f.game, f.cause)
	} else if len(s.offered) > 0 && !g.offered {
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
		if g.title.guest != nil && !s.books.Settings().Game(g.key).Hidden {
			texts = append(texts, g.title.guest.warnings...)
		}
		if g.failures >= maxFailures {
			var why string
			if g.title.guest != nil { // a panic's words are only for its maker
				why = " (" + g.lastFailure.summary() + ")"
			}
			texts = append(texts, g.card.Name+" keeps failing"+why+", so it is hidden. Try it again under Games in the operator menu, and send its maker the report.")
		}
	}
	s.warnings.Set(warning.Games, texts...)
}
