package alloc

import "testing"

var kept *byte

func TestOnlyTheSecondCallIsCountedAndToTheLastByte(t *testing.T) {
	for want := range int64(4) {
		next := int64(9)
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
