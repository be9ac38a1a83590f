package kiosk

import (
	"cmp"
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/realtime"
)

// run is one run of a game on a machine.
type run struct {
	*engine.Engine
	machine  *host.Machine
	options  Options
	manager  host.Manager
	notifier host.Notifier
	thread   *realtime.Thread // nil in ordinary time
	status   []byte           // the manager's status line, reused every frame

	devices   *host.Devices // as last applied
	lookEvery time.Duration // for a better screen
	pins      host.Pins
	outputs   host.OutputPins
	pinUses   gpiochip.Uses
	keyboards host.KeyReader
	seating   controls.Seating
	reseatDue bool         // a device came or was first used during this game
	page      legendScreen // if the game is in the browser
	speaker   host.Speaker
	loan      *loan // nil unless a guest has the screen
	interrupt interruptKey
	troubles  [host.Parts]atomic.Pointer[string]
}

// legendScreen shows the keys beside the picture.
type legendScreen interface {
	SetLegend(input.Map, map[input.Button]string)
}

// Run plays the game until ctx ends, its window is closed or, unless
// [Options.Service] is set, Ctrl-C is pressed on a keyboard that it has taken
// from the console. Then it gives every device back and returns nil.
//
// It fails at once if the options are invalid or, unless Options.Service is
// set, the screen that they name does not open. Missing buttons are logged and
// are no error. A screen that is lost later is waited for.
func Run(ctx context.Context, o Options, game Game) (err error) {
	o.Service = o.Service || os.Getenv("KIOSK_SERVICE") == "1"
	m := cmp.Or(o.Machine, host.ThisMachine())
	if game == nil {
		return errors.New("the game is nil")
	}
	needs, err := controls.NewNeeds(o.Players, o.Buttons, o.Analog)
	if err != nil {
		return err
	}
	if o.Log == nil {
		o.Log = host.NewLog(os.Stderr)
	}
	r := &run{machine: m, options: o, manager: o.manager(needs)}
	r.devices = r.manager.Devices()
	if err := r.devices.Layout.Validate(); err != nil {
		return err
	}
	config := engine.Config{Clock: m.Clock, Log: o.Log, Hz: cmp.Or(o.Hz, 60), Size: o.Size, Pulse: r.afterFrame, LatchEarly: m.LatchEarly, AwaitInput: m.AwaitInput}
	if o.Manager == nil { // which knows its own needs
		config.Filter = needs.Filter
	}
	if r.Engine, err = engine.New(config); err != nil {
		return err
	}
	if err := r.connect(); err != nil {
		return err
	}
	ctx, r.interrupt.quit = context.WithCancel(ctx)
	defer r.interrupt.quit()

	if o.Service {
		defer m.MuteConsole()()
	}
	r.takeRealTime() // first, so that the devices' threads get it too
	defer r.thread.Release()
	r.openDevices()
	defer func() { err = errors.Join(err, r.closeDevices()) }()
	r.manager.Attach(r)
	r.afterFrame(r.Status()) // so that systemd's first status line is true
	defer r.notifier.Start()()
	return r.Run(ctx, game)
}

// takeRealTime is only for the service, whose unit limits it. A game that is run
// by hand must not get ahead of the desktop that would end it.
func (r *run) takeRealTime() {
	if !r.options.Service {
		return
	}
	if err := r.machine.EnableRealTime(); err != nil {
		r.options.Log.Info("going on without real-time scheduling, so a busy machine may miss frames", "reason", err)
		return
	}
	r.thread = realtime.ForFrames()
}

// afterFrame runs in the idle time between two frames, and often while there is no screen.
func (r *run) afterFrame(s engine.Status) {
	r.thread.Check()
	if d := r.manager.Devices(); d != r.devices {
		r.applyDevices(d)
		if r.pins != nil {
			r.pins.Rewire(wiring(d))
			r.checkPins()
		}
	}
	r.followGame()
	r.followGuest()
	if r.outputs != nil {
		r.outputs.Set(r.manager.Outputs())
	}
	if r.speaker != nil {
		r.speaker.Route(cmp.Or(r.devices.SoundOutput, "auto"), s.Mode.Port, s.ModeSets)
	}
	r.status = r.manager.AppendStatus(r.status[:0])
	r.notifier.Pulse(s, r.status)
}

func (r *run) applyDevices(d *host.Devices) {
	moved := d.Picture != r.devices.Picture
	r.devices = d
	if moved {
		r.lookEvery = 0
		if r.Status().Mode.Port != "" { // a screen with no port has no choice
			r.Reopen()
		}
	}
	r.SetLayout(d.Layout, d.Overlay)
	r.remap()
}
