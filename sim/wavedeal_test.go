package sim

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

// dealtWaves returns a game's waves, by number from 1.
func dealtWaves(seed Seed) (waves [17]Wave) {
	g := New(Options{Rules: Rules2}, seed)
	for n := 1; n < len(waves); n++ {
		waves[n] = g.newWave(n)
	}
	return waves
}

func TestTheFirstActIsAlwaysTheSame(t *testing.T) {
	for seed := range Seed(20) {
		waves := dealtWaves(seed)
		for i, kind := range []BugKind{Ant, Mite, Silverfish, Ant} {
			wantAll(t, "bugs", waves[i+1].Bugs(), kind)
			want(t, "modifier", waves[i+1].Modifier, NoModifier)
		}
		want(t, "boss", waves[4].Boss, Jack)
	}
}

func TestEachLaterActHasEverySpeciesAndNoModifierTwice(t *testing.T) {
	for seed := range Seed(50) {
		waves := dealtWaves(seed)
		for act, atATime := range map[int]int{2: 1, 3: 2, 4: 2} {
			var leaders []BugKind
			var modifiers []Modifier
			for _, w := range waves[4*act-3 : 4*act+1] {
				want(t, "act", w.Act, act)
				want(t, "species at a time", len(slices.Compact(w.Bugs())), atATime)
				want(t, "has a boss", w.Boss.Boss(), w.Number%4 == 0)
				want(t, "has moths", w.Moths, w.Number%4 != 0)
				want(t, "has a modifier", w.Modifier != NoModifier, w.Number%4 != 0 && w.Number > 5)
				want(t, "repeats a modifier", w.Modifier != NoModifier && slices.Contains(modifiers, w.Modifier), false)
				leaders, modifiers = append(leaders, w.Bugs()[0]), append(modifiers, w.Modifier)
			}
			slices.Sort(leaders)
			wantAll(t, "species", leaders, Ant, Silverfish, Beetle, Mite)
		}
	}
}

func TestSeedsDealDifferentWavesAndEveryPairOfBosses(t *testing.T) {
	const seeds = 50
	games, bosses := map[[17]Wave]bool{}, map[[2]BugKind]bool{}
	for seed := range Seed(seeds) {
		waves := dealtWaves(seed)
		games[waves], bosses[[2]BugKind{waves[8].Boss, waves[12].Boss}] = true, true
		want(t, "the middle bosses are the same", waves[8].Boss == waves[12].Boss, false)
		want(t, "last boss", waves[16].Boss, King)
	}
	want(t, "different games", len(games), seeds)
	want(t, "different pairs of bosses", len(bosses), 6)
}

func TestTheNextWaveOnShowIsTheOneThatComes(t *testing.T) {
	r := solo(t)
	for range 15 {
		next := r.now.Next
		r.beginDeal()
		want(t, "wave", r.now.Wave, next)
	}
	want(t, "waves", [2]int{r.now.Wave.Number, r.now.Waves}, [2]int{16, 16})
	want(t, "after the last", r.now.Next, Wave{})
}

func TestHealthIsScaledSoThatNoDealIsUnfair(t *testing.T) {
	for _, c := range []struct {
		kind     BugKind
		modifier Modifier
		points   int
	}{
		{Ant, NoModifier, 1100}, {Silverfish, NoModifier, 630}, {Beetle, NoModifier, 950}, {Mite, NoModifier, 475},
		{Ant, Rush, 880}, {Ant, Mend, 935}, {Ant, Fog, 1012},
	} {
		r := solo(t).field(9)
		r.now.Wave.base, r.now.Wave.Modifier = 1000, c.modifier
		want(t, c.kind.String()+" "+c.modifier.String(), r.bug(c.kind, 0).FullHealth, c.points*point)
	}
	for wave, tenths := range map[int]int{4: 55, 16: 90} {
		r := solo(t).field(wave)
		want(t, "a boss", r.bug(r.now.Wave.Boss, 0).FullHealth, r.now.Wave.base*point*tenths/10)
	}
}

func TestTheTableBlocksTwoInnerPadsAndGildsAnOuterOne(t *testing.T) {
	tables := map[[3]int]bool{}
	for seed := range Seed(600) {
		var blocked, gilded []int
		g := New(Options{Rules: Rules2}, seed)
		for i, p := range g.Snapshot().Pads() {
			outer := i%padColumns == 0 || i%padColumns == padColumns-1
			if p.Blocked && !outer {
				blocked = append(blocked, i)
			}
			if p.Gilded && outer {
				gilded = append(gilded, i)
			}
			want(t, "a pad of the wrong sort is dealt", p.Blocked && outer || p.Gilded && !outer, false)
		}
		if len(blocked) != 2 || len(gilded) != 1 {
			t.Fatalf("seed %d blocks %v and gilds %v", seed, blocked, gilded)
		}
		tables[[3]int{blocked[0], blocked[1], gilded[0]}] = true
	}
	want(t, "different tables", len(tables), 15*4)
}

func TestAGildedPadAddsPowerAndRange(t *testing.T) {
	r := solo(t)
	r.now.pads[0].Gilded = true
	r.now.surveyPads()
	want(t, "range while empty", r.now.pads[0].Range, 0)
	r.put(0, poker.TwoPair, poker.Hearts)
	want(t, "power and range", [2]int{r.now.pads[0].Power, r.now.pads[0].Range}, [2]int{30, 40 + 16})
}

func TestABlockedPadRefusesAndATimeoutGoesElsewhere(t *testing.T) {
	r := solo(t).at(Place)
	blocked := r.now.Cursor
	r.now.pads[blocked].Blocked = true
	want(t, "allowed", r.now.Preview(r.now.Unit, blocked).Allowed, false)
	r.tap(keyA)
	want(t, "refusals", len(r.logged(Refused)), 1)
	r.reach(Fight)
	want(t, "placed on the clutter", r.logged(UnitPlaced)[0].Index == blocked, false)
}

func TestThePadCursorStartsOnAGoodFreePad(t *testing.T) {
	r := solo(t)
	r.now.Unit = UnitFor(poker.Pair, poker.Hearts)
	for _, pad := range []int{1, 2, 6, 7, 8} {
		r.now.pads[pad].Blocked = true
	}
	want(t, "with one inner pad free", r.firstPad(), 3)
	r.put(3, poker.Pair, poker.Hearts)
	r.now.pads[5].Gilded = true
	want(t, "with that taken", r.firstPad(), 5)
}
