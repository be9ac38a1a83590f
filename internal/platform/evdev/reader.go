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
	evSyn, evKey, evAbs   = 0, 1, 3
	synReport, synDropped = 0, 3
	keyCount              = inputdev.KeyCount
	autoRepeat            = 2
)

// rawEvent is the kernel's struct input_event.
type rawEvent struct {
	Seconds, Microseconds int // each is a C long
	Type, Code            uint16
	Value                 int32
}

// node is one open device.
type node interface {
	// read waits for events. It fails once the node is unplugged or closed.
	read([]rawEvent) (int, error)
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
	lost    bool // events were dropped, and the rest of this packet is incomplete
}

// run reads until the node fails.
func (r *reader) run() {
	thread := realtime.ForButtons()
	defer thread.Release()
	batch := make([]rawEvent, 64)
	for {
		thread.Check()
		n, err := r.node.read(batch)
		if err != nil || r.take(batch[:n]) != nil {
			return
		}
	}
}

func (r *reader) take(batch []rawEvent) error {
	for _, e := range batch {
		at := time.Duration(e.Seconds)*time.Second + time.Duration(e.Microseconds)*time.Microsecond
		switch {
		case e.Type == evSyn && e.Code == synDropped:
			r.lost = true
		case r.lost && e.Type == evSyn && e.Code == synReport:
			r.lost = false
			return r.sync(at, false) // the rest of the batch is older than what this reads
		case r.lost:
		case e.Type == evKey && e.Code < keyCount && e.Value != autoRepeat:
			r.setKey(input.Code(e.Code), e.Value != 0, false, at)
		case e.Type == evAbs && e.Code < inputdev.Axes:
			a := &r.axes[e.Code]
			a.move(e.Value)
			r.setPush(a, a.push(), false, at)
		}
	}
	return nil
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
		a.move(info.Value)
		r.setPush(a, a.push(), found, at)
	}
	return nil
}

func (r *reader) releaseAll(at time.Duration) {
	r.setKeys(&inputdev.KeySet{}, false, at)
	for i := range r.axes {
		r.setPush(&r.axes[i], centred, false, at)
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
