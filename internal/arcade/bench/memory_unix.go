//go:build unix

package bench

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// peakMemory returns the most bytes that have been resident.
func peakMemory() int64 {
	var usage unix.Rusage
	_ = unix.Getrusage(unix.RUSAGE_SELF, &usage) // fails only for a bad argument
	peak := int64(usage.Maxrss)                  //nolint:unconvert // its type varies with the platform
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak * 1024
}
