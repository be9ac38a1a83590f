// Package alloc counts allocations exactly.
package alloc

import (
	"runtime"
	"slices"
)

// Count calls f twice, and returns how many allocations the program made during
// the second call. testing.AllocsPerRun(1, f) also counts what the runtime now and
// then allocates in the background, and with more runs it rounds a rare one away.
func Count(f func()) int64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 0
	earlier := byCollector()
	f()

	var before, after runtime.MemStats
	runtime.MemProfileRate = 1
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	runtime.MemProfileRate = 0
	return max(0, int64(after.Mallocs-before.Mallocs)-(byCollector()-earlier))
}

// byCollector returns how many profiled allocations the garbage collector's own goroutines have made.
func byCollector() (n int64) {
	runtime.GC() // publishes the profile
	var records []runtime.MemProfileRecord
	size, fits := runtime.MemProfile(records, true)
	for !fits {
		records = make([]runtime.MemProfileRecord, 2*size)
		size, fits = runtime.MemProfile(records, true)
	}
	for _, record := range records[:size] {
		if slices.ContainsFunc(record.Stack(), inCollector) {
			n += record.AllocObjects
		}
	}
	return n
}

func inCollector(pc uintptr) bool {
	name := runtime.FuncForPC(pc).Name()
	return name == "runtime.bgscavenge" || name == "runtime.gcBgMarkWorker"
}
