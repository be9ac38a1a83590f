// Package eventq carries switch events from a device's goroutine to the frame
// loop without ever making either wait for long.
package eventq

import (
	"sync"

	"github.com/kiosk/kiosk/input"
)

// capacity is room for several seconds of a bouncing switch.
const capacity = 4096

// Queue is a bounded queue of events. The zero value is ready, and it is safe
// for concurrent use.
type Queue struct {
	mu          sync.Mutex
	events      [capacity]input.Event
	first, size int
}

// Push adds an event. A full queue drops the oldest event whose switch also has a
// newer one, so that every switch still ends at its true level. A motion joins the one
// that is waiting for its switch, so a mouse neither fills the queue nor loses a count.
func (q *Queue) Push(e input.Event) {
	defer ring()
	q.mu.Lock()
	defer q.mu.Unlock()
	for i := 0; e.Motion != input.Switched && e.Motion != input.Typed && i < q.size; i++ {
		if old := q.at(i); sameControl(*old, e) {
			if e.Motion == input.Spun {
				e.Amount += old.Amount
			}
			q.remove(i)
			break
		}
	}
	if q.size == capacity {
		q.remove(q.superseded(e))
	}
	*q.at(q.size) = e
	q.size++
}

// Poll implements [input.Poller].
func (q *Queue) Poll() (input.Event, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.size == 0 {
		return input.Event{}, false
	}
	e := *q.at(0)
	q.remove(0)
	return e, true
}

func sameControl(a, b input.Event) bool { return a.Switch == b.Switch && a.Motion == b.Motion }

func (q *Queue) at(i int) *input.Event { return &q.events[(q.first+i)%capacity] }

// superseded returns the index of the oldest event whose switch has a newer
// event, or 0 if there is none.
func (q *Queue) superseded(newest input.Event) int {
	for i := range q.size {
		old := *q.at(i)
		if sameControl(old, newest) {
			return i
		}
		for j := i + 1; j < q.size; j++ {
			if sameControl(*q.at(j), old) {
				return i
			}
		}
	}
	return 0
}

func (q *Queue) remove(i int) {
	for ; i > 0; i-- {
		*q.at(i) = *q.at(i - 1)
	}
	q.first = (q.first + 1) % capacity
	q.size--
}
