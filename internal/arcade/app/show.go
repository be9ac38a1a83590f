package app

import (
	"io"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/holdem/scene"
	"github.com/kiosk/kiosk/internal/holdem/sound"
)

// A Show is a recorded game with its scene and sound, as an engine's game. When
// the ending has played, it begins again.
type Show struct {
	replay    replay.Replay
	speed     int
	settings  settings.Settings
	player    replay.Player
	spectator *cabinet.Spectator
	scene     *scene.Scene
	mixer     *sound.Mixer
}

// NewShow returns a show at its first deal, to run at a multiple of normal speed.
func NewShow(r replay.Replay, speed int, using settings.Settings) *Show {
	s := &Show{replay: r, speed: speed, settings: using, mixer: sound.New()}
	s.rewind()
	return s
}

func (s *Show) rewind() {
	s.player = s.replay.Player()
	s.spectator = cabinet.NewSpectator(s.replay.Options, s.replay.Seed)
	s.spectator.View().Settings = s.settings
	s.scene = scene.New()
	s.scene.Update(s.spectator.View())
}

// Update implements engine.Game. It ignores the controls.
func (s *Show) Update(input.State) {
	held, more := s.player.Next()
	v := s.spectator.View()
	ended := v.Stage == cabinet.GameOver && v.Age >= v.Stage.Length()
	if ended || !more && !s.spectator.Game().Over() {
		s.rewind()
		return
	}
	s.spectator.Step(held)
	s.scene.Update(v)
	s.mixer.Update(v)
}

// Draw implements engine.Game.
func (s *Show) Draw(c *display.Canvas, alpha float64) { s.scene.Draw(c, s.spectator.View(), alpha) }

// Speed implements engine.Speeder. The player's double speed counts too.
func (s *Show) Speed() float64 { return float64(s.speed * s.spectator.Game().Speed()) }

// Sound returns the endless stream of the show's sound.
func (s *Show) Sound() io.Reader { return s.mixer }
