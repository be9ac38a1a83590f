package arcade

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// The limits of [Result.Figures].
const maxFigures, maxFigureName = 16, 32

// fastForwardPace is the ticks of a demonstration that are played unseen in one real
// tick. All at once would drop frames on a Pi.
const fastForwardPace = 24

// runner plays a Title for the cabinet, one game at a time.
type runner struct {
	title    *Title
	needs    controls.Needs
	mixer    *audio.Mixer
	recorder *Inputs // nil if no replays are made

	stepper
	setup  Setup
	result Score // of the game that has ended
	// These are the game, if it has the method.
	speeder interface{ Speed() float64 }
	status  interface{ AppendStatus([]byte) []byte }

	viewSpeaker  Speaker
	playSpeaker  Speaker
	attractSound bool
	screens      Screens // the title's, with plain ones for those that it lacks

	lampIDs []settings.ID // of Title.Lamps
	lit     map[settings.ID]bool
}

func newRunner(t *Title, mixer *audio.Mixer) *runner {
	r := &runner{title: t, needs: t.needs(), mixer: mixer, viewSpeaker: Speaker{mixer: mixer}, lit: map[settings.ID]bool{}}
	r.screens = r.withPlainScreens(t.Screens)
	for _, lamp := range t.Lamps {
		r.lampIDs = append(r.lampIDs, settings.LampID(lamp.Name))
	}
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

func (r *runner) startGame(seed uint64, seat input.Seat, s *settings.Settings) {
	r.begin(Setup{Seed: seed, Rules: r.title.Rules, Players: min(s.Players, r.needs.Players), Seat: seat, Settings: s.Game}, true)
}

func (r *runner) startDemo(seed uint64) { r.begin(Setup{Seed: seed, Rules: r.title.Rules}, false) }

// step gives the game the controls that it asks for. It records first, so that the input that causes a panic is in the replay.
func (r *runner) step(in input.State) {
	if in = r.needs.Filter(in); r.recorder != nil {
		r.recorder.Add(in)
	}
	r.stepper.step(in)
}

func (r *runner) fastForwardDemo() {
	ready := r.title.Demo.Ready
	for range fastForwardPace {
		if ready == nil || ready(r.play) || r.play.Over() {
			return
		}
		r.step(input.State{Held: r.title.Demo.Buttons(r.play)})
	}
}

func (r *runner) stepDemo() input.Buttons {
	r.playSpeaker.on = r.attractSound
	held := r.title.Demo.Buttons(r.play)
	r.step(input.State{Held: held})
	return held
}

func (r *runner) over() bool { return r.play.Over() }

func (r *runner) speed() float64 {
	if r.speeder != nil {
		return r.speeder.Speed()
	}
	return 1
}

func (r *runner) appendStatus(line []byte) []byte {
	if r.status != nil {
		return r.status.AppendStatus(line)
	}
	return append(line, "playing"...)
}

func (r *runner) score() Score {
	result := r.play.Result()
	for name := range result.Figures {
		if len(result.Figures) > maxFigures || len(name) > maxFigureName {
			panic(fmt.Sprintf("arcade: Result.Figures may have %d names of up to %d bytes, but has %d, with %.40q",
				maxFigures, maxFigureName, len(result.Figures), name))
		}
	}
	r.result = Score{Points: result.Score, Won: result.Won, Figures: maps.Clone(result.Figures)}
	return r.result
}

// replay returns nil for a game that no file can hold. Its score counts all the same.
func (r *runner) replay() []byte {
	if r.recorder == nil || r.play == nil {
		return nil
	}
	game := Replay{Setup: r.setup, Inputs: *r.recorder, Ticks: r.ticks, Result: r.play.Result()}
	var file bytes.Buffer
	if r.title.WriteReplay(&file, game) != nil {
		return nil
	}
	return file.Bytes()
}

// watch shows a tick to the title, and plays its sound.
func (r *runner) watch(v *View) {
	v.Speaker, v.Play = &r.viewSpeaker, nil
	if v.Stage.hasGame() {
		v.Play = r.play
	}

	r.mixer.SetVolume(v.effective.Volume)
	if v.effective.Output == "off" { // which a browser would ignore
		r.mixer.SetVolume(0)
	}
	v.cues.Play(r.mixer)
	r.attractSound = v.effective.AttractSound
	r.viewSpeaker.on = v.Stage != StageOperator && (r.attractSound || !v.Stage.Attract())
	if r.title.Watch != nil {
		r.title.Watch(v)
	}
	for i, lamp := range r.title.Lamps { // even with no pin, so that a fault in one shows on a laptop
		r.lit[r.lampIDs[i]] = lamp.On(v)
	}
	r.mixer.SetMusic(r.music(v.Stage))
}

func (r *runner) music(stage Stage) audio.Sound {
	switch {
	case !r.viewSpeaker.on:
		return audio.Sound{}
	case stage.hasGame() && stage != StageInitials:
		return cmp.Or(r.playSpeaker.music, r.viewSpeaker.music)
	}
	return r.viewSpeaker.music
}

// draw draws any stage but the operator's.
func (r *runner) draw(c *display.Canvas, v *View, alpha float64) {
	c.Resize(r.title.Size.X, r.title.Size.Y)
	switch s := &r.screens; v.Stage {
	case StagePage:
		r.title.Pages[v.Page].Draw(c, v, alpha)
	case StagePlay:
		r.play.Draw(c, alpha)
		s.Overlay(c, v, alpha)
	default:
		[...]Screen{StageTitle: s.Title, StageDemo: s.Demo, StageTopTen: s.TopTen, StageGameOver: s.GameOver, StageInitials: s.Initials}[v.Stage](c, v, alpha)
	}
}
