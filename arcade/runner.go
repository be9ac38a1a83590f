package arcade

import (
	"bytes"
	"cmp"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// fastForwardPace is the ticks of a demonstration that are played unseen in one real
// tick. All at once would drop frames on a Pi.
const fastForwardPace = 24

// runner plays a Title for the cabinet, one game at a time.
type runner struct {
	title    *Title
	key      settings.GameKey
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

// newRunner is for a game of the cabinet that has some program name.
func newRunner(t *Title, cabinet string, mixer *audio.Mixer) *runner {
	r := &runner{title: t, key: settings.KeyOf(t.program(), cabinet), needs: t.needs(), mixer: mixer, viewSpeaker: Speaker{mixer: mixer}, lit: map[settings.ID]bool{}}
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

func (r *runner) startGame(seed uint64, seat input.Seat, s *settings.Settings, saved string) {
	setup := Setup{Seed: seed, Rules: r.title.Rules, Players: min(s.Players, r.needs.Players), Seat: seat, Settings: s.Game(r.key).Own}
	if saved != "" {
		setup.Saved = []byte(saved)
	}
	r.begin(setup, true)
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

// finish returns the game's result, and keeps it for the screens.
func (r *runner) finish() Result {
	result := r.play.Result()
	result.check()
	r.result = result.line()
	return result
}

// replay returns nil for a game that no file can hold. Its score counts all the same.
func (r *runner) replay() []byte {
	if r.recorder == nil || r.play == nil {
		return nil
	}
	game := Replay{Program: r.title.program(), Setup: r.setup, Inputs: *r.recorder, Continues: r.continues, Ticks: r.ticks, Result: r.play.Result()}
	var file bytes.Buffer
	if r.title.WriteReplay(&file, game) != nil {
		return nil
	}
	return file.Bytes()
}

// crashReplay asks a game that has just failed, once. A second panic must not cost the last save.
func (r *runner) crashReplay() (file []byte) {
	attempt(func() { file = r.replay() })
	r.play = nil
	return file
}

// paintPicture is for the chooser. It ends any game that the runner has.
func (r *runner) paintPicture(c *display.Canvas, s *settings.Settings) {
	const ticks = 4 * Hz
	defer c.ResetCamera()
	c.Resize(r.title.Size.X, r.title.Size.Y)
	if r.title.Picture != nil {
		r.title.Picture(c)
		return
	}
	r.startDemo(1)
	for demo := r.title.Demo.Buttons; demo != nil && r.ticks < ticks && !r.over(); {
		r.step(input.State{Held: demo(r.play)})
	}
	if r.title.Watch != nil { // its Draw may rely on that
		v := View{Stage: StageDemo, Play: r.play, Latest: books.Unranked}
		v.setSettings(s, r)
		r.title.Watch(&v)
	}
	r.play.Draw(c, 1)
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

// drawPlay leaves the canvas ready for what goes over the game.
func (r *runner) drawPlay(c *display.Canvas, alpha float64) {
	r.play.Draw(c, alpha)
	c.ResetCamera()
}

// draw draws any stage but the operator's.
func (r *runner) draw(c *display.Canvas, v *View, alpha float64) {
	defer c.ResetCamera() // also after a panic
	c.Resize(r.title.Size.X, r.title.Size.Y)
	switch s := &r.screens; v.Stage {
	case StagePage:
		r.title.Pages[v.Page].Draw(c, v, alpha)
	case StagePlay:
		r.drawPlay(c, alpha)
		s.Overlay(c, v, alpha)
	default:
		[...]Screen{StageTitle: s.Title, StageDemo: s.Demo, StageTopTen: s.TopTen, StageGameOver: s.GameOver, StageInitials: s.Initials, StageContinue: s.Continue}[v.Stage](c, v, alpha)
	}
}
