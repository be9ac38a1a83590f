package mono

import (
	"errors"
	"time"

	"golang.org/x/sys/unix"
)

// SleepUntil returns once [Now] has reached t. It asks the kernel directly,
// because time.Sleep wakes about five times as late.
func SleepUntil(t time.Duration) {
	ts := unix.NsecToTimespec(int64(t))
	for {
		err := unix.ClockNanosleep(unix.CLOCK_MONOTONIC, unix.TIMER_ABSTIME, &ts, nil)
		if !errors.Is(err, unix.EINTR) {
			return
		}
	}
}
