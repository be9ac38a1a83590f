// Package host connects an engine to the real machine: its screens, its
// switches and its service manager. It knows no game.
package host

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log/slog"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/evdev"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// Options say what to connect.
type Options struct {
	Title  string
	Hz     int
	Driver Driver
	Listen string                         // for the web screen
	Sound  io.Reader                      // for the web screen
	GPU    func() (display.Screen, error) // nil in the pure-Go build
	// Service waits for a real screen, for ever if need be, and opens no port.
	Service bool
	Wiring  gpio.Wiring

	Log *slog.Logger
	Out io.Writer // for the web screen's address
	// Trouble, if set, is told from any goroutine of a part's fault, or of nil
	// once it is well. Hardware that simply is not there is no fault.
	Trouble func(Part, error)
	// Describe, if set, is called from another goroutine for the game's share of
	// systemd's status line.
	Describe func() string
}

// Part is a kind of input device.
type Part uint8

// The parts.
const (
	Buttons Part = iota
	Keyboards
)

func (p Part) String() string { return [...]string{"GPIO buttons", "keyboards and pads"}[p] }

// Host is an engine with the machine's devices attached.
type Host struct {
	*engine.Engine
	options   Options
	notifier  *notifier
	pins      *gpio.Device
	keyboards input.Device
	interrupt interruptKey
}

// Open finds a screen and starts the input devices. It fails only if there is
// no screen and no prospect of one. Run must follow, on the same goroutine.
func Open(o Options) (*Host, error) {
	h := &Host{options: o, notifier: &notifier{describe: o.Describe}}
	var err error
	h.Engine, err = engine.New(engine.Config{Clock: mono.Clock{}, Log: o.Log, Hz: o.Hz, Pulse: h.notifier.pulse})
	if err != nil {
		return nil, err
	}
	if err := h.connect(); err != nil {
		return nil, err
	}
	if !h.InBrowser() {
		h.openDevices()
	}
	return h, nil
}

// InBrowser reports whether the screen is the web one.
func (h *Host) InBrowser() bool { return h.Status().Driver == string(Web) }

// AtDesk reports whether the game is in a browser or a window, which have keys
// of their own.
func (h *Host) AtDesk() bool { return h.InBrowser() || h.onDesktop() }

func (h *Host) openDevices() {
	h.pins = gpio.Open(h.options.Wiring, h.reporter(Buttons))
	h.Attach(h.pins)
	// Under a desktop the window has the keys, and a grab would lock its user out.
	if h.onDesktop() {
		return
	}
	h.keyboards = evdev.Open(h.reporter(Keyboards))
	if h.options.Service {
		h.Attach(h.keyboards)
		return
	}
	h.interrupt.Poller = h.keyboards
	h.Attach(&h.interrupt)
}

func (h *Host) reporter(part Part) func(error) {
	return func(err error) {
		switch log := h.options.Log; {
		case err == nil:
			log.Info("reading " + part.String())
		case errors.Is(err, fs.ErrNotExist):
			log.Info("going on without "+part.String(), "reason", err)
			err = nil
		default:
			log.Warn("trouble with "+part.String(), "reason", err)
		}
		if h.options.Trouble != nil {
			h.options.Trouble(part, err)
		}
	}
}

// Rewire changes the GPIO pins that are read, without blocking.
func (h *Host) Rewire(w gpio.Wiring) {
	if h.pins != nil {
		h.pins.Rewire(w)
	}
}

// Run plays the game until ctx ends, and then gives everything back.
func (h *Host) Run(ctx context.Context, game engine.Game) (err error) {
	ctx, h.interrupt.quit = context.WithCancel(ctx)
	defer h.interrupt.quit()
	defer h.notifier.start()()
	defer func() { err = errors.Join(err, h.closeDevices()) }()
	return h.Engine.Run(ctx, game)
}

func (h *Host) closeDevices() (err error) {
	if h.pins != nil {
		err = h.pins.Close()
	}
	if h.keyboards != nil {
		err = errors.Join(err, h.keyboards.Close())
	}
	return err
}
