package alloc

import "testing"

var kept *byte

func TestOnlyTheSecondCallIsCountedEvenIfItsAllocationsAreTiny(t *testing.T) {
	for want := range uint64(4) {
		next := uint64(9)
		got := Count(func() {
			for range next {
				kept = new(byte)
			}
			next = want
		})
		if got != want {
			t.Errorf("%d allocations, want %d", got, want)
		}
	}
}
