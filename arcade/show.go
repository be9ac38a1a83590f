package arcade

import (
	"slices"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Show returns a silent game that plays a replay by itself, as the cabinet drew
// it. When the ending has played, it begins again. It panics if the Title is invalid.
func (t Title) Show(r Replay) kiosk.Game {
	schema, err := t.schema()
	if err != nil {
		panic("arcade: " + err.Error())
	}
	return newShow(&t, r, 1, schema.Defaults(), audio.NewMixer())
}

// show is a recorded game with no cabinet around it.
type show struct {
	runner *runner
	replay Replay
	inputs replay.Cursor
	speed  float64
	view   View
}

func newShow(t *Title, r Replay, speed float64, effective *settings.Settings, mixer *audio.Mixer) *show {
	s := &show{runner: newRunner(t.gameOf(r), effective.Program, mixer), replay: r, speed: speed}
	s.view.setSettings(effective, s.runner)
	s.view.Saved = slices.Clone(r.Setup.Saved)
	s.rewind()
	return s
}

func (s *show) rewind() {
	s.runner.begin(s.replay.Setup, true)
	s.inputs = replay.NewCursor(s.replay.Inputs)
	s.view.Stage, s.view.Age, s.view.Length, s.view.Latest, s.view.Updated = StagePlay, 0, 0, books.Unranked, false
	s.runner.watch(&s.view)
}

// Update ignores the controls.
func (s *show) Update(input.State) {
	r, v := s.runner, &s.view
	if v.Stage == StageGameOver && v.Age >= v.Length {
		s.rewind()
		return
	}
	v.tick++
	v.Age++
	v.Held, v.Updated = 0, r.goesOn(s.replay.Continues) && !s.inputs.Done()
	switch {
	case v.Updated:
		in := s.inputs.Next()
		v.Held = in.Held
		r.stepper.step(in)
	case v.Stage == StagePlay:
		r.finish()
		v.Stage, v.Age, v.Length = StageGameOver, 0, StageGameOver.length()
	}
	r.watch(v)
}

func (s *show) Draw(c *display.Canvas, alpha float64) { s.runner.draw(c, &s.view, alpha) }

// Speed counts the player's own changes of speed too. The ending is never hurried.
func (s *show) Speed() float64 {
	if s.view.Stage == StageGameOver {
		return 1
	}
	return s.speed * s.runner.speed()
}
