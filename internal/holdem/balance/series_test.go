package main

import (
	"testing"

	"github.com/kiosk/kiosk/sim"
)

func TestSharedPlacementsIgnoreOrderAndLateWaves(t *testing.T) {
	played := func(waves int, pads ...int) (o outcome) {
		o.Wave = waves
		copy(o.pads[:], pads)
		return o
	}
	for want, s := range map[float64]series{
		50:  {played(4, 1, 1, 2, 3), played(9, 3, 3, 1, 4, 2)},
		100: {played(16), played(16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4)},
	} {
		if got := s.sharedPlacements(); got != want {
			t.Errorf("got %v%%, want %v%%", got, want)
		}
	}
}

func TestScoreSpread(t *testing.T) {
	var s series
	for score := 199; score >= 100; score-- {
		s = append(s, outcome{Result: sim.Result{Score: score}})
	}
	if got, want := s.scoreSpread(), 100*(190-110)/150.0; got != want {
		t.Errorf("got %v%%, want %v%%", got, want)
	}
}

func TestALeakThatCostsNothingIsNoLostLife(t *testing.T) {
	var o outcome
	for wave, cost := range []int{0, 1, 1} {
		o.note(sim.Event{Kind: sim.BugLeaked, Amount: cost}, &sim.Snapshot{Tick: 100 * (wave + 1), Wave: sim.Wave{Number: wave + 1}})
	}
	if o.firstLoss != 200 {
		t.Errorf("the first loss is at tick %d, want 200", o.firstLoss)
	}
}
