package gpio

import (
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/job"
	"github.com/kiosk/kiosk/internal/platform/realtime"
)

// Levels are read again this soon after an edge, and then ever less often.
const (
	soonestReread = 4 * time.Millisecond
	latestReread  = 200 * time.Millisecond
	// busyReread is the longest that edges may put it off. That is when a full queue loses some.
	busyReread = 100 * time.Millisecond
)

// contact is what has been reported of one switch.
type contact struct {
	pin     input.Code
	line    gpiochip.Line
	known   bool // its level has been read at least once
	closed  bool
	seen    time.Duration // when it was last known to be so
	doubted bool          // the last reading disagreed
}

func (c *contact) set(events *eventq.Queue, closed bool, at time.Duration) {
	if closed != c.closed {
		events.Push(input.Event{Switch: input.Switch{Source: input.GPIO, Code: c.pin}, Down: closed, Found: !c.known, At: at})
	}
	c.known, c.closed, c.seen, c.doubted = true, closed, at, false
}

// watcher turns the edges and levels of one request into events. Its goroutine
// owns contacts and err until done is closed.
type watcher struct {
	lines    gpiochip.Lines
	contacts []contact // in the order of the request
	events   *eventq.Queue
	now      func() time.Duration
	stopping atomic.Bool
	done     chan struct{}
	err      error
}

// start reports the first levels, and then watches in the background. The lines
// are closed when the watch ends or if it cannot begin.
func (w *watcher) start(failed chan<- struct{}) error {
	levels, err := w.lines.Levels()
	if err != nil {
		_ = w.lines.Close() // the first error says more
		return err
	}
	for i := range w.contacts {
		w.contacts[i].set(w.events, isLow(levels, i), w.now())
	}
	go func() {
		w.err = w.watch()
		_ = w.lines.Close() // inputs have nothing to lose
		if w.err != nil {
			defer job.Wake(failed)
		}
		close(w.done)
	}()
	return nil
}

func (w *watcher) watch() error {
	thread := realtime.ForButtons()
	defer thread.Release()
	lastChange, lastRead := w.now(), w.now()
	for !w.stopping.Load() {
		thread.Check()
		edge, ok, err := w.lines.Wait(min(max((w.now()-lastChange)/4, soonestReread), latestReread))
		if err != nil {
			return err
		}
		now := w.now()
		if ok {
			w.take(edge)
			lastChange = now
			if now-lastRead < busyReread { // a noisy line must not keep the others from being read
				continue
			}
		}
		doubts, err := w.reread(now)
		if err != nil {
			return err
		}
		lastRead = now
		if doubts {
			lastChange = now
		}
	}
	return nil
}

func (w *watcher) take(edge gpiochip.Edge) {
	for i := range w.contacts {
		if c := &w.contacts[i]; c.line.Offset == edge.Offset {
			c.set(w.events, edge.Closed, edge.At)
		}
	}
}

// reread makes up for lost edges. A level must disagree twice running, since the
// first time its edge may just be on the way. The edge that it makes up gives the
// shortest pulse that fits the facts, so a spike never grows into a coin.
func (w *watcher) reread(now time.Duration) (doubts bool, err error) {
	levels, err := w.lines.Levels()
	if err != nil {
		return false, err
	}
	for i := range w.contacts {
		c, closed := &w.contacts[i], isLow(levels, i)
		switch {
		case closed != c.closed && !c.doubted:
			c.doubted, doubts = true, true
		case c.closed && !closed:
			c.set(w.events, false, c.seen)
		default:
			c.set(w.events, closed, now)
		}
	}
	return doubts, nil
}

func isLow(levels uint64, i int) bool { return levels>>i&1 == 0 }
