// Package engine runs a game on whatever screen there is: it opens and reopens
// screens, merges input, reads it as late as it safely can, and drives the
// fixed-step loop. It knows no game and no hardware.
package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/loop"
)

// Clock is the engine's only source of time, so that tests can fake it.
type Clock interface {
	Now() time.Duration
	SleepUntil(time.Duration)
}

// Game is the part of kiosk.Game that the engine calls. That has the guarantees.
type Game interface {
	Update(input.State)
	Draw(c *display.Canvas, alpha float64)
}

// A Speeder is a [Game] that chooses its own speed.
type Speeder interface{ Speed() float64 }

// A Waiter is a [Game] that wants input while there is no screen, so that it can
// save coins at once. Wait is then called in place of Update. Other games get
// those coins with their next tick.
type Waiter interface{ Wait(input.State) }

// paletteCheckFrame is late enough to pass over a game that opens in the dark.
const paletteCheckFrame = 120

// ErrDrawing is returned by Run when Draw keeps panicking.
var ErrDrawing = errors.New("giving up, since drawing keeps failing")

// Config sets up an [Engine].
type Config struct {
	Clock Clock
	Log   *slog.Logger
	Hz    int
	Size  image.Point // of the canvas, until the game resizes it
	// Pulse, if set, is called after every frame, and often while there is no
	// screen. If the calls stop, the engine has hung.
	Pulse func(Status)
	// AwaitInput sleeps until a time, or until a device has an event. If it is nil, only the time counts.
	AwaitInput func(until time.Duration)
	// LatchEarly reads input straight after the vblank (vertical blank), which
	// turns late latching off. It is for a browser, and the benchmark's baseline.
	LatchEarly bool
	// Filter, if set, makes what the game gets of the controls.
	Filter func(input.State) input.State
}

// Status is how the engine is doing.
type Status struct {
	Driver string // of the open screen; empty while there is none
	Mode   display.Mode
	Lent   bool // to another program
	// ModeSets counts the screens that have shown a first frame.
	ModeSets int

	Steps  int           // in the last frame
	Cost   time.Duration // of the last frame, from waking to having it ready
	Margin time.Duration // how long before the vblank input is read

	Frames  int64
	Dropped int64 // steps skipped under overload, which slows the game
	Missed  int64 // refreshes that showed an old frame
}

// An Engine and its methods belong to one goroutine, which for a GPU screen is
// the main one. The game may call them from Update.
type Engine struct {
	cfg         Config
	loop        *loop.Loop
	latch       *input.Latch
	devices     []input.Poller
	closedCoins closedCoins

	drivers     []Driver
	lastFailure map[string]string // the last error logged for each driver
	screen      display.Screen
	keyboard    input.Poller // the screen's own, if it has one
	reopen      bool
	shownAny    bool // on this screen
	pacer       pacer
	layout      display.Layout
	overlay     bool
	relay       func(input.State) // while the screen is lent

	game    Game
	pending input.State // what the latch has given since the last Update
	canvas  *display.Canvas
	drawn   bool
	panics  panicBudget
	status  Status
}

// New returns an engine with no screen, no devices and the default controls.
func New(cfg Config) (*Engine, error) {
	l, err := loop.New(loop.Config{Hz: cfg.Hz}, 0)
	if err := cmp.Or(err, display.CheckSize(cfg.Size)); err != nil {
		return nil, err
	}
	if cfg.Pulse == nil {
		cfg.Pulse = func(Status) {}
	}
	if cfg.AwaitInput == nil {
		cfg.AwaitInput = cfg.Clock.SleepUntil
	}
	canvas := display.NewCanvas(cfg.Size.X, cfg.Size.Y)
	return &Engine{cfg: cfg, loop: l, canvas: canvas, latch: input.NewLatch(input.DefaultMap()), lastFailure: map[string]string{}}, nil
}

// Attach adds a source of switch events.
func (e *Engine) Attach(device input.Poller) { e.devices = append(e.devices, device) }

// Remap changes which switches work which buttons, and which buttons are never taken for stuck.
func (e *Engine) Remap(m input.Map, longHold input.Buttons) {
	e.latch.Remap(m)
	e.remapCoins(m)
	e.latch.AllowLongHold(longHold)
}

// SetLayout sets where the picture goes, and whether the status is drawn over it.
func (e *Engine) SetLayout(layout display.Layout, overlay bool) {
	e.layout, e.overlay = layout, overlay
}

// Panel returns the switches as the current tick found them.
func (e *Engine) Panel() input.Panel { return e.latch.Panel() }

// Status returns how the engine is doing.
func (e *Engine) Status() Status { return e.status }

// Run plays the game until ctx ends or the window is closed. It then closes the
// screen and returns nil. It fails if Draw keeps panicking.
func (e *Engine) Run(ctx context.Context, game Game) error {
	defer e.closeScreen()
	e.game = game
	driver := loop.Driver{Loop: e.loop, Wait: e.nextFrame, Update: e.update, Render: e.render, Report: e.drawPanicked}
	if s, ok := game.(Speeder); ok {
		driver.Speed = s.Speed
	}
	err := driver.Run(ctx)
	if errors.Is(err, ctx.Err()) || errors.Is(err, display.ErrQuit) {
		return nil
	}
	return err
}

// nextFrame shows the frame just drawn, sleeps until the last safe moment and
// gathers input for the next.
func (e *Engine) nextFrame(ctx context.Context) (time.Duration, error) {
	if e.panics.exhausted() {
		return 0, fmt.Errorf("%w: %w", ErrDrawing, e.panics.last)
	}
	if err := e.show(ctx); err != nil {
		return 0, err
	}
	if e.cfg.Pulse(e.status); e.status.Lent {
		return e.relayFrame(), nil
	}
	if !e.cfg.LatchEarly || !e.pacer.vsync {
		// Sleep one period at most, so that a bad timestamp cannot freeze the game.
		e.cfg.Clock.SleepUntil(min(e.pacer.wakeAt(), e.cfg.Clock.Now()+e.pacer.period))
	}
	e.gatherInput()
	return e.pacer.frameAt, nil
}

func (e *Engine) gatherInput() {
	for _, device := range e.devices {
		e.drain(device)
	}
	if e.keyboard != nil {
		e.drain(e.keyboard)
	}
}

func (e *Engine) drain(device input.Poller) {
	for event, ok := device.Poll(); ok; event, ok = device.Poll() {
		e.latch.Feed(e.closedCoins.filter(event))
	}
}

// hold keeps for the next Update the coins of a tick that the game does not get, and while the screen is lent its Service.
func (e *Engine) hold(in input.State) {
	e.pending.Coins, e.pending.Coins2 = e.pending.Coins+in.Coins, e.pending.Coins2+in.Coins2
	if e.status.Lent {
		e.pending.Pressed |= in.Pressed & input.Of(input.Service)
	}
}

// standStill takes the place of an Update.
func (e *Engine) standStill(in input.State) {
	if waiter, ok := e.game.(Waiter); ok {
		waiter.Wait(in)
	} else {
		e.hold(in)
	}
}

func (e *Engine) update() {
	in := e.tick()
	if e.latch.Panel().Paused {
		e.standStill(in)
		return
	}
	in.Coins, in.Coins2, in.Pressed = in.Coins+e.pending.Coins, in.Coins2+e.pending.Coins2, in.Pressed|e.pending.Pressed
	e.pending = input.State{}
	if e.cfg.Filter != nil {
		in = e.cfg.Filter(in)
	}
	e.game.Update(in)
}

func (e *Engine) render(plan loop.Plan) {
	if e.status.Lent {
		return
	}
	e.status.Steps = plan.Steps
	e.status.Dropped += plan.Dropped
	alpha := plan.Alpha
	if e.loop.Locked() || e.latch.Panel().Paused {
		alpha = 1
	}
	e.canvas.ResetCamera()
	e.game.Draw(e.canvas, alpha)
	if e.status.Frames == paletteCheckFrame && e.canvas.Palette == (display.Palette{}) {
		e.cfg.Log.Warn("the picture is black, since its palette has no colours", "cure", "set the canvas's Palette in Draw")
	}
	if e.overlay {
		drawOverlay(e.canvas, e.status)
	}
	e.drawn = true
	e.panics.refill()
}

func (e *Engine) drawPanicked(err error) {
	if e.panics.used == 0 {
		e.cfg.Log.Error("a frame was lost", "reason", err)
	}
	e.panics.spend(err)
}

// panicBudget decides when Draw panics too often. A panic uses 10 points, and a
// good frame gives 1 back. The budget is 300 points, or 30 panics in a row.
type panicBudget struct {
	used int
	last error
}

func (b *panicBudget) spend(err error) { b.used, b.last = b.used+10, err }
func (b *panicBudget) refill()         { b.used = max(b.used-1, 0) }
func (b *panicBudget) exhausted() bool { return b.used >= 300 }
