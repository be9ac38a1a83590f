package art

import (
	"runtime"
	"runtime/debug"
	"testing"
)

// Whatever the heap grows to at the start stays resident.
func TestBuildingTakesLittleMemory(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // only build itself collects
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	a := build()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(a)
	if kept := int64(after.HeapAlloc - before.HeapAlloc); kept > 1.2e6 {
		t.Errorf("the heap grew by %d bytes", kept)
	}
	if made := after.TotalAlloc - before.TotalAlloc; made > 3.2e6 {
		t.Errorf("%d bytes were allocated", made)
	}
}
