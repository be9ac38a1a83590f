//go:build unix

package mono

import (
	"time"

	"golang.org/x/sys/unix"
)

// Now returns the time since an arbitrary moment, usually boot.
func Now() time.Duration {
	var ts unix.Timespec
	// It fails only for an unknown clock or a bad pointer.
	_ = unix.ClockGettime(unix.CLOCK_MONOTONIC, &ts)
	return time.Duration(ts.Nano())
}
