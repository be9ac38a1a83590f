package arcade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/arcade/tasks"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// A Cabinet is the whole of a Title's cabinet with no screen, buttons or
// loudspeaker, for tests. It runs as fast as it is called, and the same calls
// always give the same games.
type Cabinet struct {
	app     *app
	mixer   *audio.Mixer
	machine tickClock
	panics  []error
}

// Open starts a cabinet that saves in a folder. If there is a kiosk.toml in that
// folder, it has those settings, and a mistake in it is an error. Like a browser,
// it has controls for every player unless the file says otherwise.
func Open(t Title, folder string) (*Cabinet, error) {
	schema, err := t.schema()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "kiosk.toml")
	reading := config.Load(schema, path) // in which a missing file is no mistake
	if len(reading.Mistakes) > 0 {
		return nil, fmt.Errorf("%s: %v", path, reading.Mistakes[0])
	}
	c := &Cabinet{mixer: audio.NewMixer()}
	c.mixer.Now = c.machine.Now
	subject := doctor.Subject{Schema: schema, ConfigPath: path, StateDir: store.Dir(folder)}
	files := realFiles(subject, reading, slog.New(slog.DiscardHandler))
	files.Go = func(job func()) { job() }
	c.app = newApp(&t, files, tasks.ThisMachine(context.Background(), subject), c.mixer, 1)
	c.app.Attach(&c.machine)
	c.app.onFailure = func(f failure) {
		c.panics = append(c.panics, fmt.Errorf("%s: panic: %s\n%s", f.game, f.cause, f.output))
		fmt.Fprintln(os.Stderr, "arcade:", c.panics[len(c.panics)-1])
	}
	return c, nil
}

// Update runs one tick. Whatever it changes is on the disk when it returns. A game
// sees only what is held, tilted and spun, from which its presses are worked out, as in a replay.
// The cabinet goes by Pressed, so use [Cabinet.Tap] to begin or join a game.
// No button is ever taken for stuck, so a test does not show the need for [Title.LongHold].
func (c *Cabinet) Update(in input.State) {
	c.machine.now += time.Second / Hz
	c.app.Update(in)
}

// Tap presses each button for one tick, and lets go for one. A tap of [input.Coin] or
// [input.Coin2] is a coin, and one of input.P2 + input.Start is player two's Start.
//
// So that a player who is still hammering skips nothing, the cabinet ignores
// presses for 3 s after a game and for under 1 s on the screens that follow, and
// then until the buttons have had a rest. [Cabinet.WaitFor] waits that long.
func (c *Cabinet) Tap(buttons ...input.Button) {
	for _, b := range buttons {
		in := input.State{Held: input.Of(b), Pressed: input.Of(b)}
		switch {
		case b == input.Coin:
			in.Coins = 1
		case b == input.Coin2:
			in = input.State{Coins: 1, Coins2: 1}
		case b.IsPlayers():
			var players [input.Seats]input.Player
			players[b.Seat()] = input.Player{Held: input.Of(b.Plain()), Pressed: input.Of(b.Plain())}
			in.SetPlayers(players[:])
		}
		c.Update(in)
		c.Update(input.State{})
	}
}

// Wait runs ticks with no button held.
func (c *Cabinet) Wait(ticks int) {
	for range ticks {
		c.Update(input.State{})
	}
}

// WaitFor runs ticks with no button held, until the cabinet is in a stage and obeys
// presses. It fails if that takes over an hour of game time.
func (c *Cabinet) WaitFor(stage Stage) error {
	for range 60 * 60 * Hz {
		if c.app.view.Stage == stage && !c.app.view.ignoresPresses {
			return nil
		}
		c.Wait(1)
	}
	if stage == StageInitials {
		return errors.New("no initials were asked for in an hour: a game must end, with a score of 1 or more that is in the top ten")
	}
	return fmt.Errorf("the stage %q never came: after an hour the cabinet is in %q", stage, c.app.view.Stage)
}

// Draw paints what the screen would show. It gives the canvas the Title's Size, or the operator menu's.
func (c *Cabinet) Draw(canvas *display.Canvas, alpha float64) { c.app.Draw(canvas, alpha) }

// Sound returns what the loudspeaker would play, as [audio.Mixer] gives it. Read
// one tick's worth, 1,600 bytes, after each tick.
func (c *Cabinet) Sound() io.Reader { return c.mixer }

// View returns the cabinet as the last tick left it. The pointer never changes.
func (c *Cabinet) View() *View { return c.app.view }

// Panics returns those that a cabinet of several games has caught, each with its stack, or nil. They are printed on standard error too.
func (c *Cabinet) Panics() error {
	c.app.takeFailures()
	return errors.Join(c.panics...)
}

// Close stops the cabinet cleanly. It fails if the last save does.
func (c *Cabinet) Close() error { return c.app.close() }

// tickClock is a [host.Monitor] of a machine with no devices.
type tickClock struct{ now time.Duration }

func (t *tickClock) Now() time.Duration       { return t.now }
func (*tickClock) Panel() input.Panel         { return input.Panel{} }
func (*tickClock) Plugged() []controls.Device { return nil }
func (*tickClock) Status() engine.Status      { return engine.Status{} }
func (*tickClock) MeterPulses() int64         { return 0 }
func (*tickClock) SoundCard() string          { return "" }
func (*tickClock) ScreenPulled() bool         { return false }
func (*tickClock) HasOwnKeys() bool           { return true }
func (*tickClock) Trouble(host.Part) string   { return "" }

// realFiles says where a cabinet on this machine keeps its saves and finds its backups.
func realFiles(c doctor.Subject, reading settings.Reading, log *slog.Logger) store.Config {
	return store.Config{
		Folder: store.Folder{FS: c.StateDir, Program: c.Schema.Program},
		Card:   store.Card{FS: os.DirFS(filepath.Dir(c.ConfigPath)), Program: c.Schema.Program},
		Schema: c.Schema, Reading: reading, Log: log, Go: func(job func()) { go job() }, Patience: time.Second,
	}
}
