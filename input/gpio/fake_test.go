package gpio

import (
	"fmt"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

// fakeBoard is a Pi's header under the kernel's rules: a request takes all of its
// lines or none, and edges wait in a bounded queue that drops the oldest.
type fakeBoard struct {
	mu       sync.Mutex
	boot     time.Time
	closed   [28]bool
	owners   [28]string
	requests []*fakeRequest
	findErr  error
	readErr  error
	stalled  chan struct{} // while it is open, the process reads no edges
}

func newFakeBoard() *fakeBoard { return &fakeBoard{boot: time.Now().Add(-time.Minute)} }

func (b *fakeBoard) do(f func()) { b.mu.Lock(); defer b.mu.Unlock(); f() }

func (b *fakeBoard) now() time.Duration { return time.Since(b.boot) }

func (b *fakeBoard) find() (gpiochip.Chip, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	chip := gpiochip.Chip{Label: "pinctrl-bcm2711"}
	for i, owner := range b.owners {
		chip.Lines = append(chip.Lines, gpiochip.Line{Offset: i, Name: fmt.Sprint("GPIO", i), Busy: owner != "", Owner: owner})
	}
	return chip, b.findErr
}

func (b *fakeBoard) request(_ gpiochip.Chip, lines []gpiochip.Line, coin bool) (gpiochip.Lines, error) {
	b.mu.Lock()
	if slices.ContainsFunc(lines, func(l gpiochip.Line) bool { return b.owners[l.Offset] != "" }) {
		b.mu.Unlock()
		return nil, syscall.EBUSY
	}
	room := 16 * len(lines)
	if coin {
		room = 1024
	}
	r := &fakeRequest{board: b, edges: make(chan gpiochip.Edge, room), timer: time.NewTimer(0)}
	for _, l := range lines {
		b.owners[l.Offset] = "kiosk@1"
		r.offsets = append(r.offsets, l.Offset)
	}
	b.requests = append(b.requests, r)
	b.mu.Unlock()
	return r, nil
}

// move closes or opens a switch.
func (b *fakeBoard) move(pin int, closed bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed[pin] = closed
	for _, r := range b.requests {
		if !slices.Contains(r.offsets, pin) {
			continue
		}
		if len(r.edges) == cap(r.edges) {
			select {
			case <-r.edges:
			default:
			}
		}
		r.edges <- gpiochip.Edge{Offset: pin, Closed: closed, At: b.now()}
	}
}

// slip moves a switch and loses the edge.
func (b *fakeBoard) slip(pin int, closed bool) { b.do(func() { b.closed[pin] = closed }) }

func (b *fakeBoard) pulse(pin int, width, gap time.Duration) {
	b.move(pin, true)
	time.Sleep(width)
	b.move(pin, false)
	time.Sleep(gap)
}

// stall holds the readers up until the result is called.
func (b *fakeBoard) stall() (resume func()) {
	gate := make(chan struct{})
	b.do(func() { b.stalled = gate })
	return func() { close(gate) }
}

func (b *fakeBoard) waitIfStalled() {
	var gate chan struct{}
	if b.do(func() { gate = b.stalled }); gate != nil {
		<-gate
	}
}

func (b *fakeBoard) held() (pins []int) {
	b.do(func() {
		for _, r := range b.requests {
			pins = append(pins, r.offsets...)
		}
	})
	slices.Sort(pins)
	return pins
}

type fakeRequest struct {
	board   *fakeBoard
	offsets []int
	edges   chan gpiochip.Edge
	timer   *time.Timer
}

func (r *fakeRequest) Wait(timeout time.Duration) (edge gpiochip.Edge, ok bool, err error) {
	r.timer.Reset(timeout)
	select {
	case edge, ok = <-r.edges:
	case <-r.timer.C:
	}
	r.board.waitIfStalled()
	return edge, ok, nil
}

// Levels gives zero, which is every switch closed, along with an error.
func (r *fakeRequest) Levels() (levels uint64, err error) {
	r.board.mu.Lock()
	defer r.board.mu.Unlock()
	for i, offset := range r.offsets {
		if !r.board.closed[offset] && r.board.readErr == nil {
			levels |= 1 << i
		}
	}
	return levels, r.board.readErr
}

func (r *fakeRequest) Close() error {
	r.board.do(func() {
		for _, offset := range r.offsets {
			r.board.owners[offset] = ""
		}
		r.board.requests = slices.DeleteFunc(r.board.requests, func(o *fakeRequest) bool { return o == r })
	})
	return nil
}
