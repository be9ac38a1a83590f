//go:build linux

package realtime

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

func threadID() int { return unix.Gettid() }

func threadTime() time.Duration {
	var ts unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &ts) // fails only for an unknown clock
	return time.Duration(ts.Nano())
}

// schedule keeps the thread's nice value, which sched_setattr would replace. It
// always sets RESET_ON_FORK, since only root may clear that.
func schedule(thread int, p priority) error {
	policy := unix.SCHED_FIFO
	if p == ordinary {
		policy = unix.SCHED_NORMAL
	}
	_, _, errno := unix.RawSyscall(unix.SYS_SCHED_SETSCHEDULER, uintptr(thread), uintptr(policy|resetOnFork), uintptr(unsafe.Pointer(&p)))
	if errno != 0 {
		return errno
	}
	return nil
}

const resetOnFork = 0x40000000

// stallLimit is how long a frame may keep a core from everything else.
const stallLimit = 100 * time.Millisecond

// guard sleeps on a timer that the frame loop keeps postponing. It is a real-time
// thread, because on one core nothing else would get to run.
type guard struct {
	timer    int
	stopping atomic.Bool
	running  sync.WaitGroup
}

func startGuard(stalled func()) (*guard, error) {
	timer, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	g, ready := &guard{timer: timer}, make(chan struct{})
	g.running.Go(func() {
		defer locked(guarding).Release()
		close(ready)
		for count := make([]byte, 8); !g.stopping.Load(); {
			if _, err := unix.Read(timer, count); !errors.Is(err, unix.EINTR) {
				stalled()
			}
		}
	})
	<-ready
	return g, nil
}

func (g *guard) postpone() { g.wakeIn(stallLimit) }

func (g *guard) wakeIn(d time.Duration) {
	_ = unix.TimerfdSettime(g.timer, 0, &unix.ItimerSpec{Value: unix.NsecToTimespec(int64(d))}, nil) // the timer is open
}

func (g *guard) stop() {
	g.stopping.Store(true)
	g.wakeIn(time.Nanosecond)
	g.running.Wait()
	_ = unix.Close(g.timer) // nothing was written
}
