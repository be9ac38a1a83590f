// Package evdev reads keyboards, encoders, pads and spinners, and any that is plugged in later.
//
// Keys and buttons are reported under their Linux codes, with the kernel's timestamps.
// A stick, whether it is two axes or a hat, is [input.PadUp] and the other three directions,
// with its tilt towards each. A spinner turns [input.SpinUp] and the other three ways.
// Devices are grabbed, so no key reaches the console. The power button is left to the system.
package evdev

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/platform/job"
)

const (
	// retry is the time between attempts at a device that cannot be used.
	retry = time.Second
	// grace is how long a device that was just plugged in may be unusable before
	// that is reported. A new node is root's alone until udev reaches it.
	grace = 2 * time.Second
)

// The devices' sources. They are far above those that package input names.
const firstSource, lastSource input.Source = 128, 254

var errTooMany = fmt.Errorf("%d devices are in use already", lastSource-firstSource+1)

// Open reads each device in the background, as a source of its own, which [Hub.Devices] gives.
// Unplugging a device releases its keys. It calls report on each change, with nil when all is well.
func Open(report func(error)) *Hub { return open(newSystem(), report) }

// system is the kernel, or a fake of it.
type system interface {
	list() []inputdev.Device
	open(inputdev.Device) (node, error)
	// changes gets a value when a node comes, goes or changes hands after this
	// call. It is nil if the system cannot tell.
	changes() <-chan struct{}
	now() time.Duration
	close()
}

// Hub keeps a reader on every device that can be had.
type Hub struct {
	events  eventq.Queue
	devices atomic.Pointer[[]inputdev.Device]
	system  system
	stop    func()
	ended   chan string // the path of a reader that has ended

	// These belong to the goroutine of run, and are by path.
	nodes   map[string]openDevice
	failing map[string]time.Duration // when the failure is due to be reported
}

type openDevice struct {
	inputdev.Device
	node
}

func open(s system, report func(error)) *Hub {
	h := &Hub{system: s, ended: make(chan string), nodes: map[string]openDevice{}}
	h.devices.Store(new([]inputdev.Device))
	h.stop = job.Start(context.Background(), func(ctx context.Context) { h.run(ctx, fault.Changes(report)) })
	return h
}

// Poll implements [input.Poller].
func (h *Hub) Poll() (input.Event, bool) { return h.events.Poll() }

// Devices returns those that were open when the last one came. A device is listed
// before its first event. It stays when it is unplugged, so that a loose cable does
// not hand one player's side to the other. The slice is never changed.
func (h *Hub) Devices() []inputdev.Device { return *h.devices.Load() }

// Close implements [input.Device].
func (h *Hub) Close() error {
	h.stop()
	return nil
}

func (h *Hub) run(ctx context.Context, report func(error)) {
	defer h.system.close()
	defer h.closeNodes()
	for patience := time.Duration(0); ctx.Err() == nil; patience = grace {
		changes := h.system.changes()
		report(h.scan(patience))
		var again <-chan time.Time
		if changes == nil || len(h.failing) > 0 {
			again = time.After(retry)
		}
		select {
		case <-changes:
		case <-again:
		case path := <-h.ended:
			h.forget(path)
			job.Sleep(ctx, retry/10) // a node that opens and then fails at once must not make this spin
		case <-ctx.Done():
		}
	}
}

// scan opens the devices that are new, and returns what is wrong.
func (h *Hub) scan(patience time.Duration) error {
	var troubles []error
	failing, now := map[string]time.Duration{}, h.system.now()
	for _, device := range h.system.list() {
		if _, isOpen := h.nodes[device.Path]; isOpen {
			continue
		}
		err := h.attach(device)
		if err == nil {
			continue
		}
		due, known := h.failing[device.Path]
		if !known {
			due = now + patience
		}
		failing[device.Path] = due
		// A container lists the devices of its host, and has no nodes for them.
		if now >= due && !errors.Is(err, fs.ErrNotExist) {
			troubles = append(troubles, device.Explain(err))
		}
	}
	h.failing = failing
	if len(troubles) == 0 && !slices.ContainsFunc(slices.Collect(maps.Values(h.nodes)), func(d openDevice) bool { return !d.Remote }) {
		return inputdev.ErrNone
	}
	return fault.Join(troubles...)
}

func (h *Hub) attach(device inputdev.Device) error {
	var devices []inputdev.Device
	for _, other := range h.nodes {
		devices = append(devices, other.Device)
	}
	if device.Source = freeSource(devices); device.Source > lastSource {
		return errTooMany
	}
	n, err := h.system.open(device)
	if err != nil {
		return err
	}
	// One that came back at once may not have been forgotten yet.
	devices = append(slices.DeleteFunc(devices, func(d inputdev.Device) bool { return d.Port == device.Port }), device)
	h.devices.Store(&devices)
	r := &reader{node: n, source: device.Source, events: &h.events, hasStick: device.Pad}
	if err := r.sync(h.system.now(), true); err != nil {
		_ = n.Close() // the first error says more
		return err
	}
	h.nodes[device.Path] = openDevice{device, n}
	go func() {
		r.run()
		r.releaseAll(h.system.now())
		h.ended <- device.Path
	}()
	return nil
}

func freeSource(taken []inputdev.Device) input.Source {
	source := firstSource
	for slices.ContainsFunc(taken, func(d inputdev.Device) bool { return d.Source == source }) {
		source++
	}
	return source
}

func (h *Hub) forget(path string) {
	_ = h.nodes[path].Close() // it is gone already
	delete(h.nodes, path)
}

func (h *Hub) closeNodes() {
	for _, n := range h.nodes {
		_ = n.Close() // inputs have nothing to lose
	}
	for range h.nodes {
		<-h.ended
	}
}
