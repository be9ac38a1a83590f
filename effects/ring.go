// Package effects holds short-lived decoration, such as tracers and sparks, in
// storage of a fixed size. It knows no game: the caller chooses the event type
// and the unit of time.
package effects

import (
	"iter"
	"math"
)

// Ring keeps the newest events that have not yet expired, in the order in which
// they were pushed. Only [New] allocates. It is not safe for concurrent use.
type Ring[T any] struct {
	slots       []slot[T]
	first, size int
}

type slot[T any] struct {
	event   T
	at, end int64
}

// New returns a ring with room for capacity events. With a capacity of zero or
// less it keeps nothing.
func New[T any](capacity int) *Ring[T] {
	return &Ring[T]{slots: make([]slot[T], max(capacity, 0))}
}

// Push adds an event that began at the given time and lasts for life. A full
// ring drops its oldest event to make room.
func (r *Ring[T]) Push(event T, at, life int64) {
	if len(r.slots) == 0 {
		return
	}
	if r.size == len(r.slots) {
		r.first = r.index(1)
		r.size--
	}
	r.slots[r.index(r.size)] = slot[T]{event, at, endOf(at, life)}
	r.size++
}

// endOf saturates, so that a life of math.MaxInt64 means for ever.
func endOf(at, life int64) int64 {
	switch end := at + life; {
	case life > 0 && end < at:
		return math.MaxInt64
	case life < 0 && end > at:
		return math.MinInt64
	default:
		return end
	}
}

// Expire removes the events whose time is up: an event lives while
// now < at+life. The others keep their order.
func (r *Ring[T]) Expire(now int64) {
	kept := 0
	for i := range r.size {
		if s := &r.slots[r.index(i)]; now < s.end {
			if kept != i {
				r.slots[r.index(kept)] = *s
			}
			kept++
		}
	}
	r.truncate(kept)
}

// All yields each event with the time at which it began, oldest push first.
// The pointers are into the ring, and hold until the next Push, Expire or Clear.
func (r *Ring[T]) All() iter.Seq2[int64, *T] {
	return func(yield func(int64, *T) bool) {
		for i := range r.size {
			if s := &r.slots[r.index(i)]; !yield(s.at, &s.event) {
				return
			}
		}
	}
}

// Len returns the number of events held.
func (r *Ring[T]) Len() int { return r.size }

// Clear removes every event.
func (r *Ring[T]) Clear() { r.truncate(0) }

// truncate zeroes the slots it frees, so that what they point to can be collected.
func (r *Ring[T]) truncate(size int) {
	for i := size; i < r.size; i++ {
		r.slots[r.index(i)] = slot[T]{}
	}
	r.size = size
}

func (r *Ring[T]) index(i int) int {
	i += r.first
	if i >= len(r.slots) {
		i -= len(r.slots)
	}
	return i
}
