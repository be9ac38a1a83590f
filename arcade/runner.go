package arcade

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// The limits of [Result.Figures].
const maxFigures, maxFigureName = 16, 32

// rehearsalPace is the ticks of a demonstration that are played unseen in one real
// tick. All at once would drop frames on a Pi.
const rehearsalPace = 24

// runner plays a Title for the cabinet, one game at a time. It is an app.Game.
type runner struct {
	title    *Title
	mixer    *audio.Mixer
	recorder *replay.Recorder // nil if no replays are made

	stepper
	setup Setup
	score books.Score // of the game that has ended
	// These are the game, if it has the method.
	speeder interface{ Speed() float64 }
	status  interface{ AppendStatus([]byte) []byte }

	view         View
	viewSpeaker  Speaker
	playSpeaker  Speaker
	attractSound bool
	plain        screen.Plain

	lampIDs []settings.ID // of Title.Lamps
	lit     map[settings.ID]bool
}

func newRunner(t *Title, mixer *audio.Mixer) *runner {
	r := &runner{title: t, mixer: mixer, viewSpeaker: Speaker{mixer: mixer}}
	r.view = View{Speaker: &r.viewSpeaker, TopTen: make([]Score, 0, books.Ranks), Entries: make([]Entry, 0, 2)}
	r.plain = screen.Plain{Name: settings.ScreenSpelling(t.Name), Tagline: settings.ScreenSpelling(t.Tagline), Note: t.note}
	for _, lamp := range t.Lamps {
		r.lampIDs = append(r.lampIDs, settings.LampID(lamp.Name))
	}
	r.lit = map[settings.ID]bool{}
	return r
}

func (r *runner) begin(setup Setup, audible bool) {
	r.playSpeaker = Speaker{mixer: r.mixer, on: audible}
	setup.Speaker = &r.playSpeaker
	r.setup, r.play = setup, nil // so that a panic in New does not leave the last game's replay
	r.stepper = r.title.start(setup)
	r.speeder, _ = r.play.(interface{ Speed() float64 })
	r.status, _ = r.play.(interface{ AppendStatus([]byte) []byte })
	if r.recorder != nil {
		r.recorder.Reset()
	}
}

func (r *runner) Start(seed uint64, s *settings.Settings) {
	r.begin(Setup{Seed: seed, Rules: r.title.Rules, TwoPlayers: min(s.Players, r.title.Players) == 2, Settings: s.Game}, true)
}

func (r *runner) StartDemo(seed uint64) { r.begin(Setup{Seed: seed, Rules: r.title.Rules}, false) }

// Step records first, so that the input that causes a panic is in the replay.
func (r *runner) Step(held, heldP2 input.Buttons) {
	if r.recorder != nil {
		r.recorder.Add(replay.InputOf(held, heldP2))
	}
	r.step(held, heldP2)
}

func (r *runner) Rehearse() {
	ready := r.title.Demo.Ready
	for range rehearsalPace {
		if ready == nil || ready(r.play) || r.play.Over() {
			return
		}
		r.Step(r.title.Demo.Buttons(r.play), 0)
	}
}

func (r *runner) StepDemo() input.Buttons {
	r.playSpeaker.on = r.attractSound
	held := r.title.Demo.Buttons(r.play)
	r.Step(held, 0)
	return held
}

func (r *runner) Over() bool { return r.play.Over() }

func (r *runner) Lit(lamp settings.ID) bool { return r.lit[lamp] }

func (r *runner) Speed() float64 {
	if r.speeder != nil {
		return r.speeder.Speed()
	}
	return 1
}

func (r *runner) AppendStatus(line []byte) []byte {
	if r.status != nil {
		return r.status.AppendStatus(line)
	}
	return append(line, session.Play.String()...)
}

func (r *runner) Score() books.Score {
	result := r.play.Result()
	for name := range result.Figures {
		if len(result.Figures) > maxFigures || len(name) > maxFigureName {
			panic(fmt.Sprintf("arcade: Result.Figures may have %d names of up to %d bytes, but has %d, with %.40q",
				maxFigures, maxFigureName, len(result.Figures), name))
		}
	}
	r.score = books.Score{Points: result.Score, Won: result.Won, Figures: maps.Clone(result.Figures)}
	return r.score
}

// Replay returns nil for a game that no file can hold. Its score counts all the same.
func (r *runner) Replay() []byte {
	if r.recorder == nil || r.play == nil {
		return nil
	}
	inputs, whole := r.recorder.Inputs()
	game := Replay{Setup: r.setup, Ticks: r.ticks, Result: r.play.Result()}
	game.setInputs(inputs)
	var file bytes.Buffer
	if !whole || r.title.WriteReplay(&file, game) != nil {
		return nil
	}
	return file.Bytes()
}

func (r *runner) Watch(s *session.State) {
	r.view.follow(s)
	r.view.Play = nil
	if s.Stage.HasGame() {
		r.view.Play = r.play
	}

	r.mixer.SetVolume(s.Settings.Volume)
	if s.Settings.Output == "off" { // which a browser would ignore
		r.mixer.SetVolume(0)
	}
	s.Cues.Play(r.mixer)
	r.attractSound = s.Settings.AttractSound
	r.viewSpeaker.on = s.Stage != session.Operator && (r.attractSound || !s.Stage.Attract())
	if r.title.Watch != nil {
		r.title.Watch(&r.view)
	}
	for i, lamp := range r.title.Lamps { // even with no pin, so that a fault in one shows on a laptop
		r.lit[r.lampIDs[i]] = lamp.On(&r.view)
	}
	r.mixer.SetMusic(r.music(s.Stage))
}

func (r *runner) music(stage session.Stage) audio.Sound {
	switch {
	case !r.viewSpeaker.on:
		return audio.Sound{}
	case stage.HasGame() && stage != session.Initials:
		return cmp.Or(r.playSpeaker.music, r.viewSpeaker.music)
	}
	return r.viewSpeaker.music
}

func (r *runner) Draw(c *display.Canvas, s *session.State, alpha float64) {
	if own := r.ownScreen(s); own != nil {
		own(c, &r.view, alpha)
		return
	}
	switch s.Stage {
	case session.Title:
		r.plain.Title(c, s)
	case session.TopTen:
		r.plain.TopTen(c, s)
	case session.Initials:
		r.plain.Initials(c, s, r.score)
	case session.Demo:
		r.play.Draw(c, alpha)
		r.plain.Footer(c, s)
	case session.GameOver:
		r.play.Draw(c, 1)
		r.plain.GameOver(c, s, r.score, !r.title.Unscored)
	default:
		r.play.Draw(c, alpha)
		r.drawOverlay(c, s, alpha)
	}
}

func (r *runner) drawOverlay(c *display.Canvas, s *session.State, alpha float64) {
	if own := r.title.Screens.Overlay; own != nil {
		own(c, &r.view, alpha)
	} else {
		r.plain.Overlay(c, s)
	}
}

func (r *runner) ownScreen(s *session.State) Screen {
	if s.Stage == session.Page {
		return r.title.Pages[s.Page].Draw
	}
	own := &r.title.Screens
	return [...]Screen{
		session.Title: own.Title, session.Demo: own.Demo, session.TopTen: own.TopTen,
		session.GameOver: own.GameOver, session.Initials: own.Initials,
	}[s.Stage]
}
