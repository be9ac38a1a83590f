package sim

import "testing"

func TestTheZeroOptionsPlayTheNewestRules(t *testing.T) {
	g := New(Options{}, 1)
	want(t, "the rules", int(g.Snapshot().Rules), len(ruleSets)-1)
}

func TestRules1HasNothingOfLaterRules(t *testing.T) {
	for seed := range Seed(6) {
		g, m := New(Options{Rules: Rules1}, seed), newMasher(seed)
		arm(&g, int(seed%2))
		for s := g.Snapshot(); !g.Over(); {
			g.Join()
			g.Step(m.next())
			if s.Rules != Rules1 || s.Waves != 24 || s.Phase > Over || len(s.Seats()) != 1 || s.Alarm || s.CanDare() || s.Fleeing {
				t.Fatalf("seed %d, tick %d: the snapshot is not of rules 1", seed, s.Tick)
			}
			for _, e := range g.Events() {
				if e.Kind > GameLost {
					t.Fatalf("seed %d, tick %d: %+v", seed, s.Tick, e)
				}
			}
		}
	}
}

func TestAHeldFromPlacingFiresInRules2Alone(t *testing.T) {
	for rules, shots := range map[RulesVersion]int{Rules1: 0, Rules2: 1} {
		r := newRig(t, Options{Rules: rules}).at(Place)
		r.hold(keyA, 1+guardTicks)
		want(t, "shots from a tap as long as the guard", len(r.logged(ShotMissed)), 0)
		r.hold(keyA, 1)
		want(t, "shots", len(r.logged(ShotMissed)), shots)
	}
}

func TestDiamondsSlowLessInRules2(t *testing.T) {
	for rules, percent := range map[RulesVersion]int{Rules1: 70, Rules2: 75} {
		r := newRig(t, Options{Rules: rules}).field(3)
		b := r.bug(Silverfish, 0)
		b.Slowed = slowTicks
		r.hold(0, 80) // 100 pixels at full speed
		want(t, "distance", b.Distance, percent)
	}
}
