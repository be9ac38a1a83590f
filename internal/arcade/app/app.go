// Package app is HOLD 'EM OFF as the engine sees it: the cabinet, its scene and
// its sound, with the cabinet's errands run beside the frame loop. The machine
// comes in as an argument, so the whole of it also runs on fakes.
package app

import (
	"context"
	"errors"
	"io"
	"log/slog"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/holdem/scene"
	"github.com/kiosk/kiosk/internal/holdem/sound"
	"github.com/kiosk/kiosk/sim"
)

// Config is what an [App] starts from.
type Config struct {
	Version string
	File    config.File
	Disk    store.FS
	Seed    sim.Seed
	Machine Machine
	Log     *slog.Logger
	// Go runs an errand beside the frame loop.
	Go func(func())
}

// Rig is an engine with its devices. No method but Run may block.
type Rig interface {
	Run(context.Context, engine.Game) error
	Panel() input.Panel
	Status() engine.Status
	AtDesk() bool
	Arrange(layout display.Layout, overlay bool)
	Remap(input.Map)
	Rewire(gpio.Wiring)
	// Route sends the sound to an output, given the port that has the picture.
	Route(output, port string)
}

// App is one run of the cabinet. Warn and Describe may be called from any
// goroutine, and the rest belongs to the frame loop.
type App struct {
	cfg     Config
	rig     Rig
	store   *store.Store
	cabinet *cabinet.Cabinet
	scene   *scene.Scene
	mixer   *sound.Mixer

	applied  settings.Settings // those that the rig has been given
	outcomes chan cabinet.Outcome
	saving   bool // a save is under way
	failing  bool // the last one failed
	board    board
}

// New loads the cabinet's save. On a card that has none, it takes the backup if
// there is one.
func New(cfg Config) *App {
	// Each errand has one outcome at most waiting, so none blocks in delivering it.
	a := &App{cfg: cfg, scene: scene.New(), mixer: sound.New(), outcomes: make(chan cabinet.Outcome, cabinet.Errands)}
	var loaded cabinet.Loaded
	a.store, loaded = store.Open(cfg.Disk)
	if loaded.Fresh {
		a.restoreFresh(&loaded)
	}
	if loaded.Warning != "" {
		cfg.Log.Warn("loading the save", "reason", loaded.Warning)
	}
	a.cabinet = cabinet.New(cabinet.Config{
		File: cfg.File.Values, Mistakes: cfg.File.Mistakes, FileInDoubt: cfg.File.Missing || len(cfg.File.Mistakes) > 0,
		Loaded: loaded, Seed: cfg.Seed,
	})
	a.scene.Update(a.cabinet.View())
	a.board.exchange(a.cabinet)
	return a
}

// View returns the cabinet as the last tick left it.
func (a *App) View() *cabinet.View { return a.cabinet.View() }

// Sound returns the endless stream of the cabinet's sound.
func (a *App) Sound() io.Reader { return a.mixer }

// Wiring returns the GPIO pins that the settings call for.
func (a *App) Wiring() gpio.Wiring {
	return gpio.Wiring{Pins: a.cabinet.Pins(), Coin: a.View().Settings.Pins[input.Coin]}
}

// Run plays until ctx ends, and then finishes saving. If the game crashes, it
// leaves the replay of the game at that moment in the state folder.
func (a *App) Run(ctx context.Context, rig Rig) error {
	a.rig = rig
	if rig.AtDesk() {
		a.cabinet.NeedsNoWiring()
	}
	a.apply(&a.View().Settings)
	crashed := true
	defer func() {
		// Both of these would wait on a disk that has stopped answering.
		if !a.finishSaving() {
			return
		}
		if crashed {
			a.saveCrash()
		}
		_ = a.store.Close() // only gives up the folder's lock, which exiting does too
	}()
	err := rig.Run(ctx, a)
	crashed = errors.Is(err, engine.ErrDrawing)
	return err
}

// Update implements [engine.Game].
func (a *App) Update(in input.State) {
	a.collect()
	a.cabinet.Step(in, a.rig.Panel())
	a.dispatch()

	v := a.View()
	if v.Settings != a.applied {
		a.apply(&v.Settings)
	}
	a.rig.Route(v.Settings.Output, a.rig.Status().Mode.Port)
	a.scene.Update(v)
	a.mixer.Update(v)
}

// Wait implements [engine.Waiter].
func (a *App) Wait(in input.State) {
	a.collect()
	a.cabinet.Wait(in)
	a.dispatch()
}

// Draw implements [engine.Game].
func (a *App) Draw(c *display.Canvas, alpha float64) { a.scene.Draw(c, a.View(), alpha) }

// Speed implements [engine.Speeder].
func (a *App) Speed() float64 { return float64(a.cabinet.Speed()) }

func (a *App) apply(s *settings.Settings) {
	a.rig.Arrange(s.Layout, s.Overlay)
	a.rig.Remap(s.Map())
	if s.Pins != a.applied.Pins {
		a.rig.Rewire(a.Wiring())
	}
	a.applied = *s
}

func (a *App) saveCrash() {
	path, err := a.store.SaveCrash(a.cabinet.Replay())
	if err != nil {
		a.cfg.Log.Error("the replay of the crash could not be kept", "reason", err)
		return
	}
	a.cfg.Log.Error("crashed; to see it again, run kiosk replay on the file", "file", path)
}
