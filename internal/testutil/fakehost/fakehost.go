// Package fakehost is a whole machine of fakes, for running a game as kiosk.Run does.
package fakehost

import (
	"errors"
	"io"
	"testing/fstest"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

// Hardware has a screen, switches and a loudspeaker. It must not be copied once it is in use.
type Hardware struct {
	Clock   fake.Clock
	Monitor fake.Monitor
	// Switches carries both pins and keys.
	Switches          fake.Switches
	Plugged           []inputdev.Device
	DeviceTree, Ports fstest.MapFS

	// These say what the last run did with the devices.
	Wirings          []gpio.Wiring
	Outputs          gpioout.State
	Sound            io.Reader
	Output, Port     string
	ModeSets, Closed int
	Blanked          bool
	// Metered is the coin meter's reading, which outlasts a run.
	Metered int64
	// ReportPins and ReportSound stand for those devices telling of their state.
	ReportPins  func(error)
	ReportSound func(error)
}

// Machine returns the hardware as it is when switched on.
func (h *Hardware) Machine() *host.Machine {
	h.Monitor.Clock, h.Switches = &h.Clock, fake.Switches{Clock: &h.Clock}
	h.Wirings, h.Sound, h.Closed = nil, nil, 0
	return &host.Machine{
		Clock: &h.Clock, AwaitInput: h.Switches.Await, Out: io.Discard, OpenFbdev: h.Monitor.Open, Framebuffers: fstest.MapFS{}, Ports: &h.Ports,
		OpenKMS:        func(video.Preference) (display.Screen, error) { return h.Monitor.Open() },
		EnableRealTime: func() error { return errors.ErrUnsupported },
		MuteConsole:    func() func() { return func() {} }, BlankConsole: func() { h.Blanked = true }, DeviceTree: h.DeviceTree,
		OpenPins: func(w gpio.Wiring, report func(error)) host.Pins {
			h.Wirings, h.ReportPins = []gpio.Wiring{w}, report
			return pins{device{h}}
		},
		OpenOutputs: func(wired gpioout.Pins, _ func(error)) host.OutputPins {
			h.Outputs = gpioout.State{Wired: wired}
			return &outputs{Hardware: h}
		},
		OpenKeyboards: func(func(error)) host.KeyReader { return device{h} },
		OpenSpeaker: func(sound io.Reader, _ bool, report func(error)) host.Speaker {
			h.ReportSound = report
			h.Sound = sound
			return device{h}
		},
	}
}

type device struct{ *Hardware }

func (d device) Poll() (input.Event, bool)  { return d.Switches.Poll() }
func (d device) Devices() []inputdev.Device { return d.Plugged }
func (device) Card() string                 { return "Headphones" }
func (d device) Rewire(w gpio.Wiring)       { d.Wirings = append(d.Wirings, w) }
func (d device) Route(output, port string, modeSets int) {
	d.Output, d.Port, d.ModeSets = output, port, modeSets
}

func (d device) Close() error {
	d.Closed++
	return nil
}

// pins leave a device's events to the keyboards' reader, which gives it a seat.
type pins struct{ device }

func (p pins) Poll() (input.Event, bool) {
	if p.Switches.Next().Source > input.Window {
		return input.Event{}, false
	}
	return p.Switches.Poll()
}

// outputs pulses the meter at the real one's pace.
type outputs struct {
	*Hardware
	pulses int64
	restAt time.Duration
}

func (o *outputs) Set(s gpioout.State) {
	o.Outputs = s
	if s.Meter != 0 && o.pulses < s.Pulses && o.Clock.Time >= o.restAt {
		o.pulses, o.Metered, o.restAt = o.pulses+1, o.Metered+1, o.Clock.Time+2*gpioout.MeterPulse
	}
}

func (o *outputs) Pulses() int64 { return o.pulses }

func (o *outputs) Close() error {
	o.Outputs.On = 0
	return nil
}
