package arcade

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/metrics"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/arcade/tasks"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// app is one run of a cabinet: a session with its books, their keeper and the menu's tasks.
// It is a [kiosk.Game] and a [host.Manager], and belongs to the frame loop.
type app struct {
	view      *View
	keeper    *store.Keeper
	session   *session
	tasks     tasks.Runner
	warnings  warning.List
	notices   notices
	monitor   host.Monitor
	onFailure func(failure)
	noCoins   bool               // a page leaves out the key for them
	publish   func(metrics.Live) // if set, it is told how the cabinet is after every tick

	shown    *entrant           // whose keys a page has
	applied  *settings.Settings // those that devices was made from
	devices  *host.Devices
	storage  store.State   // as the warnings have it
	modeSets int           // as the warnings have it
	loaded   bool          // the keeper has finished loading, and that has been acted on
	onScreen bool          // the last tick had one
	onAttach func()        // if set, it is called once the devices are open
	examined <-chan func() // each takes in what was found of a guest
	metered  int64         // the meter's pulses that are in the books
}

// newApp loads the cabinet's save. On a card that has none, it takes the backup if there is one.
func newApp(t *Title, files store.Config, machine tasks.Machine, mixer *audio.Mixer, seed uint64) *app {
	a := &app{keeper: store.Open(files)}
	a.onFailure = func(f failure) {
		files.Log.Error("a game failed", "game", f.game, "reason", f.cause, "output", f.output)
	}
	a.tasks = tasks.Runner{Version: version(), Machine: machine, Keeper: a.keeper, Outcomes: make(chan menu.Outcome, menu.Tasks)}
	a.warnings.Set(warning.Backup, a.keeper.Offer())
	a.warnOfStorage()
	a.session = newSession(t, mixer, a.keeper.Books(), &a.warnings, seed)
	a.view = &a.session.view
	a.followLoad()
	a.session.watch()
	return a
}

// run calls play, which runs the frame loop, and then closes the app. If the game
// crashes, it leaves the replay of the game at that moment in the state folder.
// It fails too if something that has happened could not be saved.
func (a *app) run(play func() error) (err error) {
	crashed := true
	defer func() {
		if crashed {
			a.keeper.KeepCrash(a.session.game.crashReplay())
		}
		if saveErr := a.close(); saveErr != nil && a.keeper.Unsaved() {
			a.keeper.Log.Error("leaving without the last save", "reason", saveErr)
			err = errors.Join(err, fmt.Errorf("the latest coins, games or settings are lost: %w", saveErr))
		}
	}()
	err = play()
	crashed = errors.Is(err, engine.ErrDrawing)
	return err
}

// close saves what is unsaved, and gives up the state folder.
func (a *app) close() error {
	a.session.stop()
	a.takeFailures()
	if a.monitor != nil {
		a.bookMeter()
	}
	return a.keeper.Close()
}

// Update implements kiosk.Game.
func (a *app) Update(in input.State) {
	a.onScreen = true
	a.collect()
	a.session.step(in, a.monitor.Panel())
	a.dispatch()
	a.session.watch()
}

// Wait implements [engine.Waiter].
func (a *app) Wait(in input.State) {
	a.onScreen = false
	a.collect()
	a.session.wait(in)
	a.dispatch()
}

// Draw implements kiosk.Game.
func (a *app) Draw(c *display.Canvas, alpha float64) {
	a.session.draw(c, alpha)
	a.notices.draw(c, a.view)
}

// Speed implements [engine.Speeder].
func (a *app) Speed() float64 { return a.session.speed() }

// InGame implements [host.Manager]. A game lasts until its initials are done.
func (a *app) InGame() bool { return a.view.Stage.hasGame() && !a.view.Stage.Attract() }

// Attach implements [host.Manager].
func (a *app) Attach(m host.Monitor) {
	a.monitor = m
	if a.onAttach != nil {
		a.onAttach()
	}
	if m.HasOwnKeys() {
		a.session.needsNoWiring()
	}
}

// AppendStatus implements [host.Manager].
func (a *app) AppendStatus(line []byte) []byte {
	s := a.view
	if len(a.session.games) > 1 && s.Stage != StageOperator {
		line = append(append(line, s.effective.Game(a.session.game.key).Program...), ": "...)
	}
	switch {
	case s.Stage == StagePlay:
		a.session.guard(func() { line = a.session.game.appendStatus(line) })
	case s.Stage.Attract():
		line = append(line, "attract mode"...)
	default:
		line = append(line, [...]string{StageGameOver: "game over", StageInitials: "entering initials", StageOperator: "operator menu", StageContinue: "offering a continue"}[s.Stage]...)
	}
	switch {
	case s.effective.FreePlay:
		line = append(line, "; free play"...)
	case s.Credits == 1:
		line = append(line, "; 1 credit"...)
	default:
		line = append(strconv.AppendInt(append(line, "; "...), int64(s.Credits), 10), " credits"...)
	}
	if s.notSaving {
		line = append(line, "; not saving"...)
	}
	return line
}
