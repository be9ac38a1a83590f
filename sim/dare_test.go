package sim

import "testing"

// daring returns a field of wave 5 at a dare, with no score or gold.
func daring(r *rig, dare int) *rig {
	for p := range r.now.seated {
		r.now.seats[p].Dare = dare
	}
	r.agree()
	r.now.Gold = 0
	return r.field(5)
}

func TestBStepsTheDareWhilePlacingFromWaveFive(t *testing.T) {
	r := solo(t).choice(4, Place)
	r.tap(keyB)
	want(t, "can dare in wave 4", r.now.CanDare() || r.now.Dare != 1, false)
	r.choice(5, Turn).tap(keyB)
	want(t, "can dare at the turn card", r.now.CanDare() || r.now.Dare != 1, false)
	r.choice(5, Place)
	for _, dare := range []int{2, 3, 1} {
		r.tap(keyB)
		want(t, "dare", r.now.Dare, dare)
	}
	wantAll(t, "events", r.amounts(DareChanged), 2, 3, 1)
}

func TestADareToughensTheBugsAndPaysForACleanWave(t *testing.T) {
	plain := daring(solo(t), 1).health(Ant)
	for dare, percent := range map[int]int{1: 100, 2: 140, 3: 190} {
		r := daring(solo(t), dare)
		r.now.Score, r.battle.scoreBefore = 77, 77
		b := r.bug(Ant, 0)
		want(t, "health", b.FullHealth, plain*percent/100)
		r.wound(b, b.Health)
		r.finish()
		const waveScore = (10 + 200) * 2
		want(t, "score", r.now.Score, 77+waveScore*dare+3000*(dare-1))
		want(t, "gold", r.now.Gold, 1+dare)
		want(t, "dares won", len(r.logged(DareWon)), min(dare-1, 1))
		want(t, "the next wave's dare", r.choice(6, Place).now.Dare, dare)
	}
}

func TestALeakEndsTheDareForBoth(t *testing.T) {
	r := daring(pair(t), 3)
	r.leakAll(Ant)
	want(t, "dare for the rest of the wave", r.now.Dare, 3)
	r.finish()
	want(t, "score and gold", [2]int{r.now.Score, r.now.Gold}, [2]int{0, 1})
	want(t, "dares lost", len(r.logged(DareLost)), 1)
	want(t, "dares", [3]int{r.now.Dare, r.now.seats[0].Dare, r.now.seats[1].Dare}, [3]int{1, 1, 1})
}

func TestAPairPlaysTheLowerDare(t *testing.T) {
	r := pair(t).choice(5, Place)
	r.tapBoth(keyB, 0)
	r.tapBoth(keyB, 0)
	want(t, "when one asks", r.now.Dare, 1)
	r.tapBoth(0, keyB)
	want(t, "when both ask", r.now.Dare, 2)
}

func TestAPartnerWhoComesBackLeavesTheWavesDareAlone(t *testing.T) {
	r := pair(t)
	r.now.seats[PlayerOne].Dare, r.now.seats[PlayerTwo].Away = 3, true
	r.agree()
	r.field(5).tapBoth(0, left)
	want(t, "dare in the wave", r.now.Dare, 3)
	r.finish()
	want(t, "dares won", len(r.logged(DareWon)), 1)
	want(t, "dare in the next", r.choice(6, Place).now.Dare, 1)
}
