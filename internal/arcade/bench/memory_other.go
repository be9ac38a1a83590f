//go:build !linux

package bench

import "runtime"

// peakMemory returns the bytes that Go has asked the system for, which leaves out the program's code.
func peakMemory() (int64, error) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.Sys), nil
}
