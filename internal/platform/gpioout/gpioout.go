// Package gpioout drives the header's output pins: lamps, a coin meter and a
// coin-enable line. On is high. Only the pins that are asked for are touched.
package gpioout

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/job"
)

const (
	// MeterPulse is how long each pulse of the meter lasts, and the rest after it.
	// Mechanical counters take about ten a second.
	MeterPulse = 60 * time.Millisecond
	// patience is how often the device looks whether the frame loop is still there.
	// Pins that could not be had are tried again as often.
	patience = time.Second
)

// Pins is a set of BCM numbers.
type Pins uint32

// With returns the set with one more pin. 0 is none.
func (p Pins) With(pin input.Code) Pins { return (p | 1<<pin) &^ 1 }

// Has reports whether a pin is in the set.
func (p Pins) Has(pin input.Code) bool { return p&(1<<pin) != 0 }

// List returns the pins in order.
func (p Pins) List() (pins []input.Code) {
	for pin := range input.Code(32) {
		if p.Has(pin) {
			pins = append(pins, pin)
		}
	}
	return pins
}

// State is how the outputs should be.
type State struct {
	Wired, On Pins
	Meter     input.Code // one of Wired, or 0
	// Pulses is how many the meter should have had since the device was opened.
	Pulses int64
}

// Device keeps the pins in a [State], from a goroutine of its own, so that a late
// frame cannot merge two pulses. It is safe for concurrent use.
type Device struct {
	mu    sync.Mutex
	want  State
	heard bool // Set was called since the last look

	pulses  atomic.Int64
	changed chan struct{}
	stop    func()
}

// Open takes the wired pins, off. It keeps trying for any that it cannot have, and
// calls report on each change, with nil when all is well. Like gpio.Open, it should be
// called before other goroutines open files.
func Open(wired Pins, report func(error)) *Device { return open(takePin, wired, report) }

func open(b board, wired Pins, report func(error)) *Device {
	d := &Device{want: State{Wired: wired}, changed: make(chan struct{}, 1)}
	held := &lines{board: b, report: fault.Changes(report)}
	held.connect(wired)
	d.stop = job.Start(context.Background(), func(ctx context.Context) { d.run(ctx, held) })
	return d
}

// Set says how the pins should be. Call it every frame: if the calls stop, as when
// the game hangs, every pin goes off. It neither waits for the pins nor allocates.
func (d *Device) Set(s State) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if s != d.want {
		job.Wake(d.changed)
	}
	d.want, d.heard = s, true
}

// Pulses returns how many the meter has had.
func (d *Device) Pulses() int64 { return d.pulses.Load() }

// Close turns the pins off and gives them back. A pulse that has begun is finished.
func (d *Device) Close() error {
	d.stop()
	return nil
}

// wanted returns the state for now. At a look, it turns off what the frame loop has not renewed.
func (d *Device) wanted(look bool) State {
	d.mu.Lock()
	defer d.mu.Unlock()
	if look && !d.heard {
		d.want.On = 0
	}
	d.heard = d.heard && !look
	return d.want
}

func (d *Device) run(ctx context.Context, held *lines) {
	defer held.connect(0)
	var looks <-chan time.Time // none until a pin is wired, so that most cabinets never wake for it
	look := false
	for ctx.Err() == nil {
		want := d.wanted(look)
		if looks == nil && want.Wired != 0 {
			looks = time.Tick(patience)
		}
		if look || want.Wired != held.wired {
			held.connect(want.Wired)
		}
		held.drive(want.On)
		look = false
		if d.Pulses() < want.Pulses && held.drive(want.On.With(want.Meter)).Has(want.Meter) {
			time.Sleep(MeterPulse)
			held.drive(want.On)
			d.pulses.Add(1)
			time.Sleep(MeterPulse)
			look = job.Ready(looks)
			continue
		}
		select {
		case <-looks:
			look = true
		case <-d.changed:
		case <-ctx.Done():
		}
	}
}
