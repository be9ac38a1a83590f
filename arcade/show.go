package arcade

import (
	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
)

// Show returns a silent game that plays a replay by itself, as the cabinet drew
// it. When the ending has played, it begins again. It panics if the Title is invalid.
func (t Title) Show(r Replay) kiosk.Game {
	schema, err := t.schema()
	if err != nil {
		panic("arcade: " + err.Error())
	}
	return newShow(&t, r, 1, session.State{Settings: schema.Defaults()}, audio.NewMixer())
}

// show is a recorded game with no cabinet around it.
type show struct {
	runner *runner
	replay Replay
	speed  float64
	state  session.State
}

func newShow(t *Title, r Replay, speed float64, cabinet session.State, mixer *audio.Mixer) *show {
	s := &show{runner: newRunner(t, mixer), replay: r, speed: speed, state: cabinet}
	s.rewind()
	return s
}

func (s *show) rewind() {
	s.runner.begin(s.replay.Setup, true)
	s.state = session.State{Stage: session.Play, Settings: s.state.Settings, Replaying: s.state.Replaying, Latest: books.Unranked}
	s.runner.Watch(&s.state)
}

// Update ignores the controls.
func (s *show) Update(input.State) {
	r, st := s.runner, &s.state
	if st.Stage == session.GameOver && st.Age >= st.Length {
		s.rewind()
		return
	}
	st.Tick++
	st.Age++
	st.Held, st.Stepped = 0, !r.Over() && r.ticks < len(s.replay.Held)
	switch {
	case st.Stepped:
		held, heldP2 := s.replay.input(r.ticks)
		st.Held = held
		r.Step(held, heldP2)
	case st.Stage == session.Play:
		r.Score()
		st.Stage, st.Age, st.Length = session.GameOver, 0, session.GameOver.Length()
	}
	r.Watch(st)
}

func (s *show) Draw(c *display.Canvas, alpha float64) { s.runner.Draw(c, &s.state, alpha) }

// Speed counts the player's own changes of speed too. The ending is never hurried.
func (s *show) Speed() float64 {
	if s.state.Stage == session.GameOver {
		return 1
	}
	return s.speed * s.runner.Speed()
}
