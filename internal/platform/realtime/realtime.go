// Package realtime lets the few threads that stand between a button and the screen
// run ahead of every other process, for as long as they leave time for the rest.
//
// It needs RLIMIT_RTPRIO of 2 or more, or root. Threads and processes that such a
// thread starts are ordinary ones.
package realtime

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/kiosk/kiosk/internal/platform/mono"
)

// priority is a thread's rank under SCHED_FIFO. The kernel's own threads have 50.
type priority uint32

const (
	ordinary priority = iota
	// urgent is for both the frames and the buttons. Go's runtime has waits that spin and
	// yield, and a thread yields only to its equals: a higher one would spin until the guard came.
	urgent
	guarding // it must be able to interrupt the others
)

// slots is the least GOMAXPROCS. A thread that wakes and finds no free slot has to
// wait for an ordinary thread to hand it one.
const slots = 8

var enabled atomic.Bool

// Enable allows later calls of [ForFrames] and [ForButtons] to take real time. It
// fails, and changes nothing, if this process may not have it.
func Enable() error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := schedule(threadID(), guarding); err != nil {
		return err
	}
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), slots))
	enabled.Store(true)
	return schedule(threadID(), ordinary)
}

// Thread gives real time to the thread under one goroutine, which alone may call its
// methods. A nil Thread is an ordinary goroutine.
type Thread struct {
	rank  priority
	guard *guard // nil unless it runs a game's code
	load  load

	// Guarded by threads.
	id  int
	has priority
}

// threads knows who set each thread last, since a goroutine may move to one that another has left.
var threads = struct {
	sync.Mutex
	owner map[int]*Thread
}{owner: map[int]*Thread{}}

// ForButtons is for a goroutine that waits on a device, and locks it to its thread.
// It returns nil unless [Enable] has succeeded.
func ForButtons() *Thread { return locked(urgent) }

func locked(rank priority) *Thread {
	if !enabled.Load() {
		return nil
	}
	runtime.LockOSThread()
	t := &Thread{rank: rank}
	t.Check()
	return t
}

// ForFrames is for the frame loop. A game may take any time over a frame, so a guard
// takes real time away when a call of [Thread.Check] is late.
//
// It does not lock the goroutine. Go preempts it in most frames, and a locked one then
// waits for an ordinary thread to resume it. Unlocked it resumes at once, and nearly
// always on the same thread.
func ForFrames() *Thread {
	if !enabled.Load() {
		return nil
	}
	t := &Thread{rank: urgent}
	var err error
	if t.guard, err = startGuard(t.stalled); err != nil {
		return nil
	}
	t.Check()
	return t
}

// Check is to be called on each turn of the loop. It follows the goroutine to its
// present thread, and gives real time up while that is overloaded. It allocates nothing.
func (t *Thread) Check() {
	if t == nil {
		return
	}
	if t.guard != nil {
		t.guard.postpone()
	}
	threads.Lock()
	defer threads.Unlock()
	id, want := threadID(), t.rank
	if t.load.heavy(mono.Now(), threadTime(), id != t.id) {
		want = ordinary
	}
	if id != t.id {
		t.set(ordinary)
		t.id = id
	}
	t.set(want)
}

// stalled demotes the buttons' threads too, until their next turn. Go's runtime has
// a few waits that spin, and one of them may be waiting there for an ordinary thread.
func (t *Thread) stalled() {
	threads.Lock()
	defer threads.Unlock()
	t.load.restUntil = mono.Now() + rest
	for _, other := range threads.owner {
		if other.rank < guarding {
			other.set(ordinary)
		}
	}
}

func (t *Thread) set(p priority) {
	if t.has == p {
		return
	}
	t.has = p
	if other := threads.owner[t.id]; other != nil && other != t {
		other.has = ordinary
	}
	threads.owner[t.id] = t
	_ = schedule(t.id, p) // Enable has shown that it is allowed
}

// Release makes the goroutine an ordinary one again.
func (t *Thread) Release() {
	if t == nil {
		return
	}
	if t.guard != nil {
		t.guard.stop()
	} else {
		defer runtime.UnlockOSThread()
	}
	threads.Lock()
	defer threads.Unlock()
	t.set(ordinary)
}
