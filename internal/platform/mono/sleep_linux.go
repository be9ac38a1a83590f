package mono

import (
	"errors"
	"time"

	"golang.org/x/sys/unix"
)

// DropTimerSlack makes the calling thread's sleeps exact, and those of the threads
// that it starts. The service lets them all run long.
func DropTimerSlack() {
	const exact = 1 // nanosecond
	_, _, _ = unix.RawSyscall(unix.SYS_PRCTL, unix.PR_SET_TIMERSLACK, exact, 0)
}

// SleepUntil returns once [Now] has reached t. It asks the kernel directly,
// because time.Sleep wakes about five times as late.
func SleepUntil(t time.Duration) {
	DropTimerSlack()
	ts := unix.NsecToTimespec(int64(t))
	for {
		err := unix.ClockNanosleep(unix.CLOCK_MONOTONIC, unix.TIMER_ABSTIME, &ts, nil)
		if !errors.Is(err, unix.EINTR) {
			return
		}
	}
}
