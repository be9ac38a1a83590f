package evdev

import (
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/platform/realtime"
)

// From the kernel's linux/input-event-codes.h.
const (
	evSyn, evKey, evRel, evAbs = 0, 1, 2, 3
	synReport, synDropped      = 0, 3
	keyCount                   = inputdev.KeyCount
	autoRepeat                 = 2
)

// node is one open device.
type node interface {
	// read waits for events. It fails once the node is unplugged or closed.
	read([]inputdev.Event) (int, error)
	keys() (inputdev.KeySet, error)
	axis(code uint16) (axisInfo, error)
	Close() error
}

// reader turns what one device reports into events.
type reader struct {
	node     node
	source   input.Source
	events   *eventq.Queue
	hasStick bool

	down [keyCount]bool
	axes [inputdev.Axes]axis
	// holders counts what holds each key down, since a stick and a hat share theirs.
	holders [keyCount + 2*inputdev.Axes]int
	tilts   [keyCount + 2*inputdev.Axes]int8 // as last reported
	lost    bool                             // events were dropped, and the rest of this packet is incomplete
}

// run reads until the node fails.
func (r *reader) run() {
	thread := realtime.ForButtons()
	defer thread.Release()
	batch := make([]inputdev.Event, 64)
	for {
		thread.Check()
		n, err := r.node.read(batch)
		if err != nil || r.take(batch[:n]) != nil {
			return
		}
	}
}

func (r *reader) take(batch []inputdev.Event) error {
	synced := false // the rest of the batch is then older than what was read
	for _, e := range batch {
		at := time.Duration(e.Seconds)*time.Second + time.Duration(e.Microseconds)*time.Microsecond
		switch {
		case e.Type == evRel: // which no state that is read later makes up for
			r.spin(input.Code(e.Code), e.Value, at)
		case synced:
		case e.Type == evSyn && e.Code == synDropped:
			r.lost = true
		case r.lost && e.Type == evSyn && e.Code == synReport:
			r.lost, synced = false, true
			if err := r.sync(at, false); err != nil {
				return err
			}
		case r.lost:
		case e.Type == evKey && e.Code < keyCount && e.Value != autoRepeat:
			r.setKey(input.Code(e.Code), e.Value != 0, false, at)
		case e.Type == evAbs && e.Code < inputdev.Axes:
			r.moveAxis(&r.axes[e.Code], e.Value, false, at)
		}
	}
	return nil
}

func (r *reader) spin(axis input.Code, counts int32, at time.Duration) {
	if code, spins := inputdev.SpinCode(axis, counts > 0); spins && counts != 0 {
		r.events.Push(input.Event{Switch: input.Switch{Source: r.source, Code: code}, Motion: input.Spun, Amount: max(counts, -counts), At: at})
	}
}

func (r *reader) moveAxis(a *axis, value int32, found bool, at time.Duration) {
	a.move(value)
	r.setPush(a, a.push(), found, at)
	r.reportTilt(a, at)
}

// reportTilt gives each end of an axis the greatest tilt of those that share it, as a stick and a hat do.
func (r *reader) reportTilt(moved *axis, at time.Duration) {
	for _, end := range [...]lean{low, high} {
		code, most := moved.key(end), int8(0)
		for i := range r.axes {
			if a := &r.axes[i]; a.key(end) == code {
				most = max(most, a.tilt(end))
			}
		}
		if most != r.tilts[code] {
			r.tilts[code] = most
			r.events.Push(input.Event{Switch: input.Switch{Source: r.source, Code: code}, Motion: input.Tilted, Amount: int32(most), At: at})
		}
	}
}

// sync asks the device for its whole state. If it fails, nothing has changed.
func (r *reader) sync(at time.Duration, found bool) error {
	keys, err := r.node.keys()
	if err != nil {
		return err
	}
	var axes [inputdev.Axes]axisInfo
	for i := 0; r.hasStick && i < len(axes); i++ {
		if axes[i], err = r.node.axis(uint16(i)); err != nil {
			return err
		}
	}
	r.setKeys(&keys, found, at)
	for i, info := range axes {
		a := &r.axes[i]
		if found {
			*a = newAxis(i, info)
		}
		r.moveAxis(a, info.Value, found, at)
	}
	return nil
}

func (r *reader) releaseAll(at time.Duration) {
	r.setKeys(&inputdev.KeySet{}, false, at)
	for i := range r.axes {
		a := &r.axes[i]
		a.moved = false
		r.setPush(a, centred, false, at)
		r.reportTilt(a, at)
	}
}

func (r *reader) setKeys(keys *inputdev.KeySet, found bool, at time.Duration) {
	for code := range input.Code(keyCount) {
		r.setKey(code, keys.Has(code), found, at)
	}
}

func (r *reader) setKey(code input.Code, down, found bool, at time.Duration) {
	if r.down[code] != down && code != inputdev.KeyPower {
		r.down[code] = down
		r.change(code, down, found, at)
	}
}

func (r *reader) setPush(a *axis, to lean, found bool, at time.Duration) {
	from := a.pushed
	if from == to {
		return
	}
	a.pushed = to
	if from != centred {
		r.change(a.key(from), false, found, at)
	}
	if to != centred {
		r.change(a.key(to), true, found, at)
	}
}

// change notes that one holder has taken or let go of a key.
func (r *reader) change(code input.Code, down, found bool, at time.Duration) {
	wasDown := r.holders[code] > 0
	if down {
		r.holders[code]++
	} else {
		r.holders[code]--
	}
	if isDown := r.holders[code] > 0; isDown != wasDown {
		r.events.Push(input.Event{Switch: input.Switch{Source: r.source, Code: code}, Down: isDown, Found: found, At: at})
	}
}
