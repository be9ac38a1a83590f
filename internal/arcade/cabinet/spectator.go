package cabinet

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
)

// A Spectator shows one game whose buttons come from a replay or a bot, with no
// cabinet around it.
type Spectator struct {
	game sim.Game
	view View
}

// NewSpectator returns a spectator at the game's first deal.
func NewSpectator(options sim.Options, seed sim.Seed) *Spectator {
	s := &Spectator{game: sim.New(options, seed)}
	s.view = View{Stage: Play, Settings: settings.Defaults(), Game: s.game.Snapshot(), Latest: Unranked}
	return s
}

// Step runs one tick. After the game's end it lets the ending play out.
func (s *Spectator) Step(held input.Buttons) {
	v := &s.view
	v.Tick++
	v.Age++
	v.Buttons, v.Events = held, nil
	switch {
	case !s.game.Over():
		s.game.Step(held)
		v.Events = s.game.Events()
	case v.Stage == Play:
		v.Stage, v.Age = GameOver, 0
	}
}

// Game returns the game being shown.
func (s *Spectator) Game() *sim.Game { return &s.game }

// View returns the last tick. The pointer never changes.
func (s *Spectator) View() *View { return &s.view }
