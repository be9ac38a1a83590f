// Package evdev reads keyboards, keyboard encoders, USB encoders and pads.
//
// Keys and buttons are reported under their Linux codes. A stick, whether it is
// two axes or a hat, is reported as [input.PadUp] and its three fellows.
package evdev

import (
	"context"
	"errors"
	"io/fs"
	"sync"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

const (
	// retry is the time between attempts at a device that cannot be used.
	retry = time.Second
	// grace is how long a device that was just plugged in may be unusable before
	// that is reported. A new node is root's alone until udev reaches it.
	grace = 2 * time.Second
)

// Open starts reading every keyboard, encoder and pad in the background, and any
// that is plugged in later. It grabs them, so that no key reaches the console or
// a desktop, Ctrl-C included. The machine's power button is left to the system.
//
// A key is down while any device holds it, and unplugging a device releases its
// keys. One that is down when its device is opened is reported as Found. Events
// carry the kernel's timestamps, and reading them allocates nothing.
//
// report, which may be nil, is called from the device's goroutine after the first
// attempt and on each change, with nil when all is well. Its errors give the
// cure. They match [io/fs.ErrNotExist] when nothing is plugged in, and
// [io/fs.ErrPermission] when access is denied.
func Open(report func(error)) input.Device { return open(newSystem(), report) }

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

// hub keeps a reader on every device that can be had.
type hub struct {
	keyboard
	system  system
	stop    context.CancelFunc
	running sync.WaitGroup
	ended   chan string // the path of a reader that has ended

	// These belong to the goroutine of run, and are by path.
	nodes   map[string]node
	failing map[string]time.Duration // when the failure is due to be reported
}

func open(s system, report func(error)) *hub {
	ctx, stop := context.WithCancel(context.Background())
	h := &hub{system: s, stop: stop, ended: make(chan string), nodes: map[string]node{}}
	h.running.Go(func() { h.run(ctx, fault.Changes(report)) })
	return h
}

// Close implements [input.Device].
func (h *hub) Close() error {
	h.stop()
	h.running.Wait()
	return nil
}

func (h *hub) run(ctx context.Context, report func(error)) {
	defer h.system.close()
	defer h.closeNodes()
	for patience := time.Duration(0); ; patience = grace {
		changes := h.system.changes()
		report(h.scan(patience))
		var again <-chan time.Time
		if changes == nil || len(h.failing) > 0 {
			again = time.After(retry)
		}
		if !h.wait(ctx, changes, again) {
			return
		}
	}
}

// wait returns true when it is time to scan again, and false when it is time to stop.
func (h *hub) wait(ctx context.Context, changes <-chan struct{}, again <-chan time.Time) bool {
	select {
	case <-changes:
	case <-again:
	case path := <-h.ended:
		h.forget(path)
		// A node that opens and then fails at once must not make this spin.
		time.Sleep(retry / 10)
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// scan opens the devices that are new, and returns what is wrong.
func (h *hub) scan(patience time.Duration) error {
	var troubles []error
	failing, now := map[string]time.Duration{}, h.system.now()
	for _, device := range h.system.list() {
		if h.nodes[device.Path] != nil {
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
	if len(h.nodes)+len(troubles) == 0 {
		return inputdev.ErrNone
	}
	return fault.Join(troubles...)
}

func (h *hub) attach(device inputdev.Device) error {
	n, err := h.system.open(device)
	if err != nil {
		return err
	}
	r := &reader{node: n, keyboard: &h.keyboard, hasStick: device.Pad}
	if err := r.sync(h.system.now(), true); err != nil {
		_ = n.Close() // the first error says more
		return err
	}
	h.nodes[device.Path] = n
	h.running.Go(func() {
		r.run()
		r.releaseAll(h.system.now())
		h.ended <- device.Path
	})
	return nil
}

func (h *hub) forget(path string) {
	_ = h.nodes[path].Close() // it is gone already
	delete(h.nodes, path)
}

func (h *hub) closeNodes() {
	for _, n := range h.nodes {
		_ = n.Close() // inputs have nothing to lose
	}
	for range h.nodes {
		<-h.ended
	}
}
