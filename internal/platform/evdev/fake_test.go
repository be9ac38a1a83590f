package evdev

import (
	"io/fs"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// fakeSystem has devices that come and go, and that belong to root at first.
type fakeSystem struct {
	mu      sync.Mutex
	boot    time.Time
	devices []*fakeDevice
	changed chan struct{}
}

func (s *fakeSystem) now() time.Duration       { return time.Since(s.boot) }
func (s *fakeSystem) changes() <-chan struct{} { return s.changed }
func (s *fakeSystem) close()                   {}

// do changes the system, and sends the note that inotify would.
func (s *fakeSystem) do(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
	wake(s.changed)
}

func wake(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (s *fakeSystem) list() (list []inputdev.Device) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range s.devices {
		list = append(list, d.Device)
	}
	return list
}

func (s *fakeSystem) open(want inputdev.Device) (node, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.devices, func(d *fakeDevice) bool { return d.Path == want.Path })
	if i < 0 {
		return nil, syscall.ENOENT
	}
	d := s.devices[i]
	if d.openErr != nil {
		return nil, d.openErr
	}
	d.isOpen, d.queue = true, make([]inputdev.Event, 0, queueSize)
	return d, nil
}

func (s *fakeSystem) plug(d *fakeDevice) *fakeDevice {
	d.system, d.readable = s, make(chan struct{}, 1)
	s.do(func() { s.devices = append(s.devices, d) })
	return d
}

func (s *fakeSystem) unplug(d *fakeDevice) {
	s.do(func() {
		d.gone = true
		s.devices = slices.DeleteFunc(s.devices, func(o *fakeDevice) bool { return o == d })
		wake(d.readable)
	})
}

// queueSize is more than one read takes.
const queueSize = 128

// fakeDevice queues events as the kernel does: a full queue is emptied, and
// starts again with SYN_DROPPED.
type fakeDevice struct {
	inputdev.Device
	system       *fakeSystem
	openErr      error
	down         inputdev.KeySet
	ranges       map[uint16]axisInfo
	queue        []inputdev.Event
	readable     chan struct{}
	isOpen, gone bool
}

func keyboardAt(path string) *fakeDevice {
	return &fakeDevice{Device: inputdev.Device{Path: path, Name: "Keyboard", Port: inputdev.Port(path)}}
}

// encoderAt has both axes and a hat, and a third axis that is no stick.
func encoderAt(path string) *fakeDevice {
	axis, hat := axisInfo{Value: 127, Max: 255}, axisInfo{Min: -1, Max: 1}
	return &fakeDevice{
		Device: inputdev.Device{Path: path, Name: "Encoder", Port: inputdev.Port(path), Pad: true},
		ranges: map[uint16]axisInfo{absX: axis, absY: axis, 2: axis, absHat0X: hat, absHat0Y: hat},
	}
}

func key(code input.Code, value int32) inputdev.Event {
	return inputdev.Event{Type: evKey, Code: uint16(code), Value: value}
}

func abs(code uint16, value int32) inputdev.Event {
	return inputdev.Event{Type: evAbs, Code: code, Value: value}
}

// send delivers each event as a packet, all before the reader can take any.
func (d *fakeDevice) send(events ...inputdev.Event) {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	for _, e := range events {
		d.apply(e)
		d.push(e)
		d.push(inputdev.Event{Type: evSyn, Code: synReport})
	}
	wake(d.readable)
}

func (d *fakeDevice) apply(e inputdev.Event) {
	switch info, isAxis := d.ranges[e.Code]; {
	case e.Type == evAbs && isAxis:
		info.Value = e.Value
		d.ranges[e.Code] = info
	case e.Type == evKey && e.Value == 0:
		d.down[e.Code/8] &^= 1 << (e.Code % 8)
	case e.Type == evKey:
		d.down[e.Code/8] |= 1 << (e.Code % 8)
	}
}

func (d *fakeDevice) push(e inputdev.Event) {
	now := d.system.now()
	e.Seconds, e.Microseconds = int(now/time.Second), int(now%time.Second/time.Microsecond)
	if len(d.queue) == queueSize {
		d.queue = append(d.queue[:0], inputdev.Event{Seconds: e.Seconds, Microseconds: e.Microseconds, Type: evSyn, Code: synDropped})
	}
	d.queue = append(d.queue, e)
}

func (d *fakeDevice) read(batch []inputdev.Event) (int, error) {
	for {
		d.system.mu.Lock()
		n := copy(batch, d.queue)
		d.queue = slices.Delete(d.queue, 0, n)
		gone, isOpen := d.gone, d.isOpen
		d.system.mu.Unlock()
		switch {
		case gone:
			return 0, syscall.ENODEV
		case !isOpen:
			return 0, fs.ErrClosed
		case n > 0:
			return n, nil
		}
		<-d.readable
	}
}

// keys also drops the queued key events, as EVIOCGKEY does.
func (d *fakeDevice) keys() (inputdev.KeySet, error) {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	d.queue = slices.DeleteFunc(d.queue, func(e inputdev.Event) bool { return e.Type == evKey })
	return d.down, nil
}

func (d *fakeDevice) axis(code uint16) (axisInfo, error) {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	return d.ranges[code], nil
}

func (d *fakeDevice) Close() error {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	d.isOpen = false
	wake(d.readable)
	return nil
}
