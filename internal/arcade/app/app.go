// Package app is a cabinet as kiosk.Run sees it: a session with its books, their
// keeper and its screens. The machine comes in as an argument, so the whole of it
// also runs on fakes.
package app

import (
	"errors"
	"fmt"
	"log/slog"
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/metrics"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// Game is a game with its picture and sound.
type Game interface {
	session.Game
	// Watch is called after every tick.
	Watch(*session.State)
	// Draw draws any stage but the operator's.
	Draw(c *display.Canvas, s *session.State, alpha float64)
	// Lit reports whether one of the game's lamps is on.
	Lit(lamp settings.ID) bool
	// AppendStatus adds a few words about the game that is being played.
	AppendStatus(line []byte) []byte
}

// Config is what an [App] starts from.
type Config struct {
	Version string
	Game    Game
	Shape   session.Shape
	// LongHold is the buttons that are never taken for stuck during a game.
	LongHold input.Buttons
	Seed     uint64
	Deal     *uint64      // as in [session.Config]
	Store    store.Config // its Log and Go serve the app too
	Machine  Machine
	// RecentLog, if set, gives the report the end of the log. Any goroutine may call it.
	RecentLog func() []byte
	// Publish, if set, is told how the cabinet is after every tick.
	Publish func(metrics.Live)
}

// App is one run of a cabinet. It is a kiosk.Game and a [host.Manager], and
// belongs to the frame loop.
type App struct {
	cfg      Config
	log      *slog.Logger
	keeper   *store.Keeper
	session  *session.Session
	warnings warning.List
	notices  screen.Notices
	monitor  host.Monitor

	applied  *settings.Settings // those that devices was made from
	devices  *host.Devices
	storage  store.State // as the warnings have it
	modeSets int         // as the warnings have it
	outcomes chan menu.Outcome
	loaded   bool  // the keeper has finished loading, and that has been acted on
	onScreen bool  // the last tick had one
	metered  int64 // the meter's pulses that are in the books
}

// New loads the cabinet's save. On a card that has none, it takes the backup if there is one.
func New(cfg Config) *App {
	// Each task has one outcome at most waiting, so none blocks in delivering it.
	a := &App{cfg: cfg, log: cfg.Store.Log, keeper: store.Open(cfg.Store), outcomes: make(chan menu.Outcome, menu.Tasks)}
	a.warnings.Set(warning.Backup, a.keeper.Offer())
	a.warnOfStorage()
	a.session = session.New(session.Config{
		Game: cfg.Game, Shape: cfg.Shape, Books: a.keeper.Books(), Warnings: &a.warnings, Seed: cfg.Seed, Deal: cfg.Deal,
	})
	a.followLoad()
	cfg.Game.Watch(a.State())
	return a
}

// State returns the cabinet as the last tick left it.
func (a *App) State() *session.State { return a.session.State() }

// Page returns the operator's page, while the menu is open.
func (a *App) Page() *menu.Page { return a.session.Menu().Page() }

// ShowTitle begins attract mode again, after something else has used the game.
func (a *App) ShowTitle() {
	a.session.ShowTitle()
	a.cfg.Game.Watch(a.State())
}

// Warn shows a warning in attract mode.
func (a *App) Warn(topic warning.Topic, text string) { a.warnings.Set(topic, text) }

// Remark shows a notice in attract mode for a short while.
func (a *App) Remark(n warning.Notice) { a.warnings.Remark(n) }

// Run calls play, which runs the frame loop, and then closes the app. If the game
// crashes, it leaves the replay of the game at that moment in the state folder.
// It fails too if something that has happened could not be saved.
func (a *App) Run(play func() error) (err error) {
	crashed := true
	defer func() {
		var replay []byte
		if crashed {
			replay = a.crashReplay()
		}
		if saveErr := a.close(replay); saveErr != nil && a.keeper.Unsaved() {
			a.log.Error("leaving without the last save", "reason", saveErr)
			err = errors.Join(err, fmt.Errorf("the latest coins, games or settings are lost: %w", saveErr))
		}
	}()
	err = play()
	crashed = errors.Is(err, engine.ErrDrawing)
	return err
}

// crashReplay asks a game that has just failed. A second panic must not cost the last save.
func (a *App) crashReplay() []byte {
	defer func() { _ = recover() }()
	return a.cfg.Game.Replay()
}

// Close saves what is unsaved, and gives up the state folder.
func (a *App) Close() error { return a.close(nil) }

func (a *App) close(crash []byte) error {
	a.session.Stop()
	if a.monitor != nil {
		a.bookMeter()
	}
	return a.keeper.Close(crash)
}

// Update implements kiosk.Game.
func (a *App) Update(in input.State) {
	a.onScreen = true
	a.collect()
	a.session.Step(in, a.monitor.Panel())
	a.dispatch()
	a.cfg.Game.Watch(a.State())
}

// Wait implements [engine.Waiter].
func (a *App) Wait(in input.State) {
	a.onScreen = false
	a.collect()
	a.session.Wait(in)
	a.dispatch()
}

// Draw implements kiosk.Game.
func (a *App) Draw(c *display.Canvas, alpha float64) {
	if s := a.State(); s.Stage == session.Operator {
		screen.Menu(c, a.Page())
	} else {
		a.cfg.Game.Draw(c, s, alpha)
	}
	a.notices.Draw(c, a.State())
}

// Speed implements [engine.Speeder].
func (a *App) Speed() float64 { return a.session.Speed() }

// Attach implements [host.Manager].
func (a *App) Attach(m host.Monitor) {
	a.monitor = m
	if m.HasOwnKeys() {
		a.session.NeedsNoWiring()
	}
}

// Devices implements [host.Manager].
func (a *App) Devices() *host.Devices {
	var longHold input.Buttons
	if a.State().Stage == session.Play { // afterwards a real jam is found, and reported
		longHold = a.cfg.LongHold
	}
	picture := a.session.Menu().Picture()
	if s := a.State().Settings; s != a.applied || longHold != a.devices.LongHold || picture != a.devices.Picture {
		a.applied = s
		a.devices = &host.Devices{
			Picture: picture, Layout: s.Layout, Overlay: s.Overlay, SoundOutput: s.Output,
			Controls: s.Plan(), CoinNormallyClosed: s.CoinNormallyClosed, LongHold: longHold, ExtraPins: a.keeper.Books().Pins(),
		}
	}
	return a.devices
}

// AppendStatus implements [host.Manager].
func (a *App) AppendStatus(line []byte) []byte {
	s := a.State()
	if s.Stage == session.Play {
		line = a.cfg.Game.AppendStatus(line)
	} else {
		line = append(line, s.Stage.String()...)
	}
	switch {
	case s.Settings.FreePlay:
		line = append(line, "; free play"...)
	case s.Credits == 1:
		line = append(line, "; 1 credit"...)
	default:
		line = append(strconv.AppendInt(append(line, "; "...), int64(s.Credits), 10), " credits"...)
	}
	if s.NotSaving {
		line = append(line, "; not saving"...)
	}
	return line
}
