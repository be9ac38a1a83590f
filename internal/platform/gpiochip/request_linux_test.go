package gpiochip

import (
	"encoding/binary"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

func TestRequestNumbersCarryTheSizesOfTheirStructs(t *testing.T) {
	for request, size := range map[uintptr]uintptr{
		getChipInfo: unsafe.Sizeof(unix.GPIOChipInfo{}),
		getLineInfo: unsafe.Sizeof(unix.GPIOV2LineInfo{}),
		getLine:     unsafe.Sizeof(unix.GPIOV2LineRequest{}),
		getValues:   unsafe.Sizeof(unix.GPIOV2LineValues{}),
	} {
		if got := request >> 16 & 0x3fff; got != size {
			t.Errorf("request %#x is for %d bytes, and its struct has %d", request, got, size)
		}
	}
}

// A pipe stands in for the kernel's queue of edges.
func TestTimedLinesKeepTheKernelsTimestamps(t *testing.T) {
	var pipe [2]int
	if err := unix.Pipe(pipe[:]); err != nil {
		t.Fatal(err)
	}
	lines := &timedLines{fd: pipe[0], mask: 1}
	raw, err := binary.Append(nil, binary.NativeEndian, unix.GPIOV2LineEvent{Timestamp_ns: 5e9, Id: eventFalling, Offset: 6})
	if err != nil {
		t.Fatal(err)
	}
	allocs := testing.AllocsPerRun(20, func() {
		if _, ok, err := lines.Wait(time.Microsecond); ok || err != nil {
			t.Fatal("with no edge:", ok, err)
		}
		if _, err := unix.Write(pipe[1], raw); err != nil {
			t.Fatal(err)
		}
		if edge, ok, err := lines.Wait(time.Minute); edge != (Edge{6, true, 5 * time.Second}) || !ok || err != nil {
			t.Fatal("with an edge:", edge, ok, err)
		}
		if _, err := lines.Levels(); err == nil {
			t.Fatal("a pipe has levels")
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
	if err := unix.Close(pipe[1]); err != nil {
		t.Fatal(err)
	}
	if _, ok, err := lines.Wait(time.Minute); ok || err == nil {
		t.Error("after the chip has gone:", ok, err)
	}
	if err := lines.Close(); err != nil {
		t.Error(err)
	}
}
