package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

const (
	// screenRetryInterval is how often the engine looks for a screen when it has none.
	screenRetryInterval = 500 * time.Millisecond
	// idlePollInterval is how often it reads input while it has none.
	idlePollInterval = 50 * time.Millisecond
)

// Driver is one way of getting a screen.
type Driver struct {
	Name string
	Open func() (display.Screen, error)
}

// Connect sets the drivers, best first, and tries each once. If it fails, Run
// goes on trying them.
func (e *Engine) Connect(drivers ...Driver) error {
	e.drivers = drivers
	if failures := e.openScreen(); e.screen == nil {
		return fmt.Errorf("no screen: %w", errors.Join(failures...))
	}
	return nil
}

// Reopen has the screen closed and chosen afresh before the next frame.
func (e *Engine) Reopen() { e.reopen = true }

// openScreen opens the first that works. If none does, it returns each driver's reason.
func (e *Engine) openScreen() (failures []error) {
	for _, d := range e.drivers {
		screen, err := d.Open()
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", d.Name, err))
			continue
		}
		e.logNewFailures("passed over a screen", failures)
		delete(e.lastFailure, d.Name)
		e.screen, e.status.Driver = screen, d.Name
		e.reopen, e.shownAny = false, false
		e.keyboard, _ = screen.(input.Poller)
		e.setMode(screen.Mode())
		m := e.status.Mode
		e.cfg.Log.Info("screen opened", "driver", d.Name, "port", m.Port, "width", m.Width, "height", m.Height, "refresh", m.Refresh)
		return nil
	}
	return failures
}

// logNewFailures logs each driver's failure, unless it is the same as the last.
func (e *Engine) logNewFailures(message string, failures []error) {
	for i, err := range failures {
		if name := e.drivers[i].Name; e.lastFailure[name] != err.Error() {
			e.lastFailure[name] = err.Error()
			e.cfg.Log.Warn(message, "reason", fault.Detail(err))
		}
	}
}

// setMode restarts pacing for a new mode.
func (e *Engine) setMode(m display.Mode) {
	e.status.Mode = m
	e.pacer = newPacer(m)
	e.loop.SetRefresh(e.pacer.period)
}

// show presents the last frame, and if that fails waits for a screen that works.
func (e *Engine) show(ctx context.Context) error {
	if e.reopen {
		e.closeScreen()
	}
	for !e.status.Lent {
		if e.screen == nil {
			e.logNewFailures("waiting for a screen", e.openScreen())
		}
		if e.screen != nil {
			err := e.present()
			if err == nil || errors.Is(err, display.ErrQuit) {
				return err
			}
			e.cfg.Log.Warn("screen lost", "driver", e.status.Driver, "reason", err)
			e.closeScreen()
		}
		// Also after a loss, or a screen that opens and then fails would cause a busy loop.
		if err := e.idle(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) present() error {
	if m := e.screen.Mode(); m.Refresh != e.status.Mode.Refresh {
		e.setMode(m)
	} else {
		e.status.Mode = m
	}
	// A new screen gets the old picture at once, to get a timestamp to sync the loop to.
	first := !e.pacer.started
	if !e.drawn && !first {
		e.pacer.skip(e.cfg.Clock.Now())
		return nil
	}
	e.drawn = false

	if err := e.screen.Load(e.canvas, e.layout.Place(e.canvas, e.status.Mode)); err != nil {
		return err
	}
	ready := e.cfg.Clock.Now()
	shown, err := e.screen.Present()
	if err != nil {
		return err
	}
	e.status.Frames++
	if !e.shownAny { // raylib sets the mode only now
		e.shownAny = true
		e.status.ModeSets++
	}
	if first {
		e.pacer.start(shown)
		e.loop.Resync(e.pacer.frameAt)
		return nil
	}
	e.status.Cost = max(ready-e.pacer.wakeAt(), 0)
	e.status.Missed += e.pacer.observe(e.status.Cost, shown)
	e.status.Margin = e.pacer.margin()
	return nil
}

// idle waits between two attempts to open a screen. It reads input, but the game
// is paused.
func (e *Engine) idle(ctx context.Context) error {
	clock := e.cfg.Clock
	for until := clock.Now() + screenRetryInterval; clock.Now() < until && ctx.Err() == nil; {
		e.gatherInput()
		e.standStill(e.tick())
		e.cfg.Pulse(e.status)
		clock.SleepUntil(clock.Now() + idlePollInterval)
	}
	return ctx.Err()
}

func (e *Engine) closeScreen() {
	if e.screen == nil {
		return
	}
	if err := e.screen.Close(); err != nil {
		e.cfg.Log.Warn("closing the screen", "reason", err)
	}
	e.screen, e.keyboard, e.status.Driver, e.status.Mode = nil, nil, "", display.Mode{}

	// A closed window sends no key releases, so release its keys here.
	e.latch.Release(input.Window, e.cfg.Clock.Now())
}
