// Package alloc counts allocations exactly.
package alloc

import (
	"runtime"
	"runtime/debug"
	"time"
)

// Count calls f twice, and returns how many allocations the program made during
// the second call. testing.AllocsPerRun(1, f) also counts what the runtime now and
// then allocates in the background, and with more runs it rounds a rare one away.
func Count(f func()) uint64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	f()
	// The scavenger sleeps on a timer, which allocates unless the list of timers has room.
	for range 16 {
		time.AfterFunc(0, func() {})
	}
	runtime.GC() // waits out a collection that had begun

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs
}
