package sim

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

func TestTheCrosshairFeelsTheSameAtEitherSpeed(t *testing.T) {
	for speed := 1; speed <= 2; speed++ {
		r := rigField(t, 1)
		r.now.seats[0].Fast, r.now.Fast = speed == 2, speed == 2
		r.hold(right, 15*speed)
		want(t, "after a run", r.now.seats[0].Crosshair, Point{88 + 10*2 + 5*4, 52})
		r.hold(right|down, 10*speed)
		want(t, "after veering off", r.now.seats[0].Crosshair, Point{128 + 28, 52 + 28})
		r.hold(left, 5*speed)
		want(t, "after turning back", r.now.seats[0].Crosshair, Point{156 - 10, 80})
		r.hold(left|up, 3*Hz)
		want(t, "top left", r.now.seats[0].Crosshair, Point{0, 12})
		r.hold(right|down, 6*Hz)
		want(t, "bottom right", r.now.seats[0].Crosshair, Point{319, 127})
	}
}

func TestAFirstAntTakesTwoHits(t *testing.T) {
	r := rigField(t, 1)
	b := r.bug(Ant, 100)
	r.shoot(&b.At)
	want(t, "mark", b.Marked, 2*Hz)
	want(t, "cooldown", r.now.Cooldown, 20)
	want(t, "bugs after one hit", len(r.now.Bugs()), 1)
	r.shoot(&b.At)
	want(t, "bugs after two", len(r.now.Bugs()), 0)
	want(t, "score", r.now.Score, 10)
}

func TestTheShotsReach(t *testing.T) {
	for kind, reach := range map[BugKind]int{Beetle: 10, King: 16} {
		for offset, hits := range map[int]int{reach: 1, reach + 1: 0} {
			r := rigField(t, 12)
			b := r.bug(kind, 100)
			r.shoot(&Point{b.At.X, b.At.Y + offset})
			want(t, "damage, armour or no", damage(b), hits*(8+r.now.Wave.base/10)*point)
		}
	}
}

func TestHoldingRepeatsAndAnEarlyTapIsKept(t *testing.T) {
	r := rigField(t, 1)
	r.hold(keyA, 2*36+1)
	want(t, "shots while held", len(r.logged(ShotMissed)), 3)
	for early, shots := range map[int]int{triggerTicks: 2, triggerTicks + 1: 1} {
		r = rigField(t, 1)
		r.hold(keyA, 1)
		r.hold(0, 36-early)
		r.hold(keyA, 1)
		r.hold(0, Hz)
		want(t, "shots after an early tap", len(r.logged(ShotMissed)), shots)
	}
}

func TestStreak(t *testing.T) {
	r := rigField(t, 12)
	b := r.bug(King, 0)
	for range 22 {
		r.shoot(&b.At)
	}
	wantAll(t, "rises", r.amounts(StreakRose), 2, 3, 4)
	want(t, "score for hits", r.now.Score, 0)
	r.shoot(&Point{0, 120})
	beetle := r.bug(Beetle, 0)
	r.wound(beetle, beetle.Health)
	want(t, "score for a beetle in act 3", r.now.Score, 20*3*3)
	r.bug(Ant, LaneLength)
	r.hold(0, 1)
	wantAll(t, "falls", r.amounts(StreakFell), 3, 1)
}

func TestTwoMothsFillTheHolesAndTheThirdFlees(t *testing.T) {
	r := rigWave(t, 2)
	r.hold(0, 3*Hz+20)
	first := r.now.Moths()[0].Card
	r.shoot(&r.now.moths[0].At)
	r.hold(0, 2*Hz)
	second := r.now.Moths()[0].Card
	r.shoot(&r.now.moths[0].At)
	r.shoot(&r.now.moths[0].At)
	want(t, "moths caught", len(r.logged(MothCaught)), 2)
	r.hold(0, Hz/2)
	want(t, "moths left", len(r.now.Moths()), 0)
	r.reach(Turn)
	wantAll(t, "hole cards", r.now.Cards[:FlopSlot], first, second)
}

func TestAShotAtCrossingMothsTakesTheNearer(t *testing.T) {
	r := rigWave(t, 2)
	r.hold(0, 4*Hz-4)
	aimed := r.now.moths[1]
	r.shoot(&aimed.At)
	want(t, "hole cards", [2]poker.Card(r.now.Cards[:FlopSlot]), [2]poker.Card{aimed.Card})
}

func TestAWaveWaitsForItsMoths(t *testing.T) {
	for wave, ticks := range map[int]int{1: 1, 2: 9 * Hz, 4: 1} {
		r := rigWave(t, wave)
		r.now.Waiting = 0
		want(t, "length of an empty wave", r.reach(Cleared), ticks)
	}
}

func TestAMothAlwaysMatches(t *testing.T) {
	for seed := range Seed(50) {
		r := rigWave(t, 2)
		r.seed, r.now.Waiting = seed, 0
		r.openHand()
		r.hold(0, 5*Hz)
		if !slices.ContainsFunc(r.logged(MothLaunched), func(e Event) bool { return r.matchesTray(e.Card) }) {
			t.Errorf("seed %d: no moth matches %v", seed, r.now.Cards)
		}
	}
}
