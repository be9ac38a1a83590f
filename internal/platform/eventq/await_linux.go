package eventq

import (
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/platform/mono"
)

// The states of the bell.
const quiet, rung, awaited = 0, 1, 2

// From the kernel's linux/futex.h.
const futexWake, futexWaitUntil, futexPrivate, anyWaiter = 1, 9, 128, 0xffffffff

// bell is a futex and not a channel, which would need an ordinary thread to wake a real-time one.
var bell atomic.Uint32

func ring() {
	if bell.Swap(rung) == awaited {
		_, _, _ = unix.RawSyscall(unix.SYS_FUTEX, uintptr(unsafe.Pointer(&bell)), futexWake|futexPrivate, 1) // the address is valid
	}
}

// Await returns once any queue has had an event since the last call, at a time on [mono.Now]'s
// clock at the latest, and perhaps sooner. Only one goroutine may call it.
func Await(until time.Duration) {
	if bell.CompareAndSwap(quiet, awaited) {
		mono.DropTimerSlack()
		deadline := unix.NsecToTimespec(int64(until))
		_, _, _ = unix.Syscall6(unix.SYS_FUTEX, uintptr(unsafe.Pointer(&bell)), futexWaitUntil|futexPrivate, awaited, uintptr(unsafe.Pointer(&deadline)), 0, anyWaiter)
	}
	bell.Store(quiet)
}
