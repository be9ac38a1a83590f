package replay

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/input"
)

func TestInputsOutliveTheirRecording(t *testing.T) {
	want := []Input{InputOf(Held{input.Of(input.Up, input.A)}), 0, InputOf(Held{0, input.Of(input.Start)})}
	rec := NewRecorder()
	for _, held := range want {
		rec.Add(held)
	}
	got, whole := rec.Inputs()
	rec.Reset()
	rec.Add(0)
	if !slices.Equal(got, want) || !whole {
		t.Errorf("got %v, whole %t", got, whole)
	}
}

func TestAGameThatIsTooLongIsNotWhole(t *testing.T) {
	rec := NewRecorder()
	for _, ticks := range []int{MaxTicks + 1, MaxTicks} {
		rec.Reset()
		for range ticks {
			rec.Add(0)
		}
		if got, whole := rec.Inputs(); len(got) != MaxTicks || whole != (ticks == MaxTicks) {
			t.Errorf("of %d ticks it has %d, whole %t", ticks, len(got), whole)
		}
	}
}

func TestRecordingAllocatesNothing(t *testing.T) {
	rec := NewRecorder()
	allocations := testing.AllocsPerRun(3, func() {
		rec.Reset()
		for range 2 * MaxTicks {
			rec.Add(0)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
