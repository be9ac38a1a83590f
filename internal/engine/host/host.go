// Package host connects an engine to a machine: its screens, switches,
// loudspeaker and service manager. It is the body of kiosk.Run, and the only
// place where those are wired together.
package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/platform/realtime"
	"github.com/kiosk/kiosk/internal/platform/video"
)

// Options are kiosk.Options, which describes each field.
type Options struct {
	Title string
	Hz    int

	Display string
	Listen  string
	GPU     func() (display.Screen, error)
	Layout  display.Layout
	Overlay bool

	Sound       io.Reader
	SoundOutput string

	Controls input.Map
	Players  int
	LongHold input.Buttons
	Legend   map[input.Button]string

	Service bool
	Log     *slog.Logger
}

// host is one run of a game on a machine.
type host struct {
	*engine.Engine
	machine  Machine
	options  Options
	manager  Manager
	notifier notifier
	thread   *realtime.Thread // nil in ordinary time
	status   []byte           // the manager's status line, reused every frame

	devices   *Devices      // as last applied
	lookEvery time.Duration // for a better screen
	pins      Pins
	outputs   OutputPins
	pinUses   gpiochip.Uses
	keyboards KeyReader
	plugged   []inputdev.Device // as last mapped
	page      legendScreen      // if the game is in the browser
	speaker   Speaker
	interrupt interruptKey
	troubles  [Parts]atomic.Pointer[string]
}

// legendScreen shows the keys beside the picture.
type legendScreen interface {
	SetLegend(input.Map, map[input.Button]string)
}

// Run plays the game until ctx ends, and then gives every device back.
func (m Machine) Run(ctx context.Context, o Options, game engine.Game) (err error) {
	if game == nil {
		return errors.New("the game is nil")
	}
	if o.Players < 0 || o.Players > 2 {
		return fmt.Errorf("there cannot be %d players: use 1 or 2", o.Players)
	}
	if o.Log == nil {
		o.Log = NewLog(os.Stderr)
	}
	h := &host{machine: m, options: o, manager: managerOf(game, o)}
	if err := h.manager.Devices().Layout.Validate(); err != nil {
		return err
	}
	h.Engine, err = engine.New(engine.Config{Clock: m.Clock, Log: o.Log, Hz: cmp.Or(o.Hz, 60), Pulse: h.afterFrame, LatchEarly: m.LatchEarly})
	if err != nil {
		return err
	}
	video.Want(h.manager.Devices().Picture)
	if err := h.connect(); err != nil {
		return err
	}
	ctx, h.interrupt.quit = context.WithCancel(ctx)
	defer h.interrupt.quit()

	if o.Service {
		defer m.MuteConsole()()
	}
	h.takeRealTime() // first, so that the devices' threads get it too
	defer h.thread.Release()
	h.openDevices()
	defer func() { err = errors.Join(err, h.closeDevices()) }()
	h.manager.Attach(h)
	h.afterFrame(h.Status()) // so that systemd's first status line is true
	defer h.notifier.start()()
	return h.Run(ctx, game)
}

// takeRealTime is only for the service, whose unit limits it. A game that is run
// by hand must not get ahead of the desktop that would end it.
func (h *host) takeRealTime() {
	if !h.options.Service {
		return
	}
	if err := h.machine.EnableRealTime(); err != nil {
		h.options.Log.Info("going on without real-time scheduling, so a busy machine may miss frames", "reason", err)
		return
	}
	h.thread = realtime.ForFrames()
}

// afterFrame runs in the idle time between two frames, and often while there is no screen.
func (h *host) afterFrame(s engine.Status) {
	h.thread.Check()
	if d := h.manager.Devices(); d != h.devices {
		h.arrange(d)
		if h.pins != nil {
			h.pins.Rewire(d.wiring())
			h.checkPins()
		}
	}
	if h.outputs != nil {
		h.outputs.Set(h.manager.Outputs())
	}
	if h.speaker != nil {
		h.speaker.Route(cmp.Or(h.devices.SoundOutput, "auto"), s.Mode.Port, s.ModeSets)
	}
	h.status = h.manager.AppendStatus(h.status[:0])
	h.notifier.pulse(s, h.status)
}

func (h *host) arrange(d *Devices) {
	h.devices = d
	if d.Picture != video.Wanted() {
		video.Want(d.Picture)
		h.lookEvery = 0
		if h.Status().Mode.Port != "" { // a screen with no port has no choice
			h.Reopen()
		}
	}
	h.Arrange(d.Layout, d.Overlay)
	h.remap()
}
