// Package gpio reads switches that are wired between a header pin and ground.
//
// Every pin gets a pull-up, and only the pins that are asked for are touched.
// Events are raw: an [input.Latch] debounces them.
package gpio

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/job"
)

// Wiring says which pins have switches.
type Wiring struct {
	Pins []input.Code // BCM numbers
	// Coins are those of Pins whose edges get the kernel's timestamps and a long queue,
	// so that no pulse is lost or mistimed even if the process is held up.
	Coins []input.Code
}

// Device is an [input.Device] for the header's pins. It is safe for concurrent use.
//
// A tap gives both its edges, however short. Levels are also read again after
// each edge and five times a second, so a lost edge never leaves a switch stuck.
// A pin that cannot be read counts as open. Poll allocates nothing.
type Device struct {
	events  eventq.Queue
	wiring  atomic.Pointer[Wiring]
	rewired chan struct{}
	stop    func()
}

// Open starts reading the pins in the background, and keeps trying for any that
// are missing, busy or forbidden while the others work. A switch that is closed
// when its pin is taken is reported as Found.
//
// report, which may be nil, is called from the device's goroutine after the first
// attempt and on each change, with nil when all is well. Its errors give the
// cure. They match [io/fs.ErrNotExist] on a machine with no header, and
// [io/fs.ErrPermission] when access is denied.
//
// Call Open before starting goroutines that open files. On Raspberry Pi OS,
// periph closes standard input as it starts, and Open then puts it back.
func Open(w Wiring, report func(error)) *Device {
	board := header{}
	if len(w.Pins) > 0 {
		_, _ = board.find() // starts periph now if it can; the first attempt reports why not
	}
	return open(board, w, report)
}

func open(b board, w Wiring, report func(error)) *Device {
	d := &Device{rewired: make(chan struct{}, 1)}
	d.wiring.Store(tidy(w))
	s := &supervisor{board: b, events: &d.events, report: fault.Changes(report), failed: make(chan struct{}, 1)}
	d.stop = job.Start(context.Background(), func(ctx context.Context) { s.run(ctx, &d.wiring, d.rewired) })
	return d
}

// Rewire changes the pins without blocking. The switches of pins that are left
// out are released, and those of pins that stay keep their state.
func (d *Device) Rewire(w Wiring) {
	next := tidy(w)
	if last := d.wiring.Swap(next); !slices.Equal(last.Coins, next.Coins) || !slices.Equal(last.Pins, next.Pins) {
		job.Wake(d.rewired)
	}
}

// Poll implements [input.Poller].
func (d *Device) Poll() (input.Event, bool) { return d.events.Poll() }

// Close gives the pins back and releases their switches. It may be called again.
func (d *Device) Close() error {
	d.stop()
	return nil
}

// tidy returns a copy with each pin once, in order.
func tidy(w Wiring) *Wiring {
	return &Wiring{slices.Compact(slices.Sorted(slices.Values(w.Pins))), slices.Sorted(slices.Values(w.Coins))}
}
