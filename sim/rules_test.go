package sim

import "testing"

// Released programs rely on this, and could not draw anything newer.
func TestRules2IsNeverPlayedUnasked(t *testing.T) {
	want(t, "NewestRules", NewestRules(), Rules1)
	for seed := range Seed(6) {
		unnamed, named, m := New(Options{}, seed), New(Options{Rules: Rules1}, seed), newMasher(seed)
		arm(&unnamed, int(seed%2))
		arm(&named, int(seed%2))
		for s := unnamed.Snapshot(); !unnamed.Over(); {
			held := m.next()
			unnamed.Join()
			unnamed.Step(held)
			named.Step(held)
			if s.Rules != Rules1 || s.Waves != 24 || s.Phase > Over || len(s.Seats()) != 1 || s.Alarm || s.CanDare() || s.Fleeing {
				t.Fatalf("seed %d, tick %d: the snapshot is not of rules 1", seed, s.Tick)
			}
			for _, e := range unnamed.Events() {
				if e.Kind > GameLost {
					t.Fatalf("seed %d, tick %d: %+v", seed, s.Tick, e)
				}
			}
		}
		want(t, "result", unnamed.Result(), named.Result())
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
