package sim

import (
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

func TestAWaveTakesTwoLivesAtMost(t *testing.T) {
	for _, c := range []struct {
		leaks []BugKind
		costs []int
	}{
		{[]BugKind{Ant, Ant, Ant}, []int{1, 1}},
		{[]BugKind{Jack, Ant}, []int{2}},
		{[]BugKind{Ant, Jack}, []int{1, 1}},
	} {
		r := solo(t).field(4)
		r.leakAll(c.leaks...)
		want(t, "flights", len(r.logged(FlightBegan)), 1)
		r.reach(Cleared)
		wantAll(t, "lives lost", r.amounts(BugLeaked), c.costs...)
		want(t, "bugs that fled", len(r.logged(BugFled)), len(c.leaks)-len(c.costs))
		want(t, "fleeing afterwards", r.now.Fleeing, false)
	}
}

func TestFleeingBugsRunBackUnharmedAndEndTheWave(t *testing.T) {
	r := solo(t).wave(3)
	r.hold(0, guardTicks)
	r.now.bugsAlive = 0
	b := r.bug(Ant, 240)
	r.leakAll(Ant, Ant)
	r.put(2, poker.RoyalFlush, poker.Hearts)
	r.log, b.Burning, b.burn = nil, Hz, 1
	r.hold(keyA, 10)
	want(t, "distance", b.Distance, 240-10*8)
	want(t, "heading", b.Heading, West)
	want(t, "damage", damage(b), 0)
	wantAll(t, "attacks, shots and spawns", r.log)
	want(t, "ticks more, with no wait for moths", r.reach(Cleared), 21)
}

func TestTheFirstWaveCostsNoLife(t *testing.T) {
	r := solo(t).field(1)
	r.leakAll(Ant, Ant)
	r.reach(Cleared)
	wantAll(t, "lives lost", r.amounts(BugLeaked), 0)
	want(t, "clean waves", len(r.logged(CleanWave)), 0)
}

func TestTheLastLivesAreNotSpared(t *testing.T) {
	r := solo(t).field(3)
	r.now.Lives = 2
	r.leakAll(Ant, Ant)
	want(t, "lost", r.Over() && !r.now.Won, true)
	want(t, "flights", len(r.logged(FlightBegan)), 0)
}

func TestTheLastWaveHasNoMercy(t *testing.T) {
	r := solo(t).field(16)
	r.leakAll(Ant, Ant, Ant)
	r.leakAll(King)
	wantAll(t, "lives lost", r.amounts(BugLeaked), 1, 1, 1, 3)
	want(t, "lost", r.Over() && !r.now.Won, true)

	r = solo(t).field(16)
	r.leakAll(Ant, Ant, Ant)
	r.finish()
	want(t, "won, by outlasting it", r.Over() && r.now.Won, true)
}
