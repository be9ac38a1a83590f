package sim

import (
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

// lastBoss returns a wave in which only its boss is left, with one point of health.
func lastBoss(t *testing.T, wave int) (*rig, *Bug) {
	t.Helper()
	r := rigField(t, wave)
	r.now.Waiting = 0
	boss := r.bug(r.now.Wave.Boss, abovePad1)
	boss.Health = 1
	return r, boss
}

func TestABossKilledOnTheLastTickDropsItsJoker(t *testing.T) {
	for name, kill := range map[string]func(*rig, *Bug){
		"shot": func(r *rig, b *Bug) { r.shoot(&b.At) },
		"unit": func(r *rig, _ *Bug) { r.put(1, poker.Pair, poker.Clubs); r.hold(0, 1) },
		"burn": func(r *rig, b *Bug) { b.Burning, b.burn = 1, 1; r.hold(0, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			r, boss := lastBoss(t, 4)
			r.now.Lives = 2
			kill(r, boss)
			want(t, "phase in the tick of the kill", r.now.Phase, Cleared)
			want(t, "jokers dropped", len(r.logged(JokerDropped)), 1)
			want(t, "lives", r.now.Lives, 3)
			r.reach(Showdown)
			want(t, "hole card", r.now.Cards[HoleSlot], poker.Joker)
			r.reach(Fight)
			want(t, "hole card of the hand after", r.now.Cards[HoleSlot], poker.NoCard)
		})
	}
}

func TestLeaks(t *testing.T) {
	r := rigWave(t, 4)
	r.now.Waiting = 0
	r.leakAll(Jack, Ant, Ant)
	wantAll(t, "lives lost", r.amounts(BugLeaked), 2, 1, 0)
	want(t, "gold", r.now.Gold, startGold+1)
	want(t, "score", r.now.Score, 0)
	want(t, "hole card", r.now.Cards[HoleSlot], poker.NoCard)
}

func TestACleanWavePaysMore(t *testing.T) {
	for before, after := range map[int]int{0: 2, 8: 9, 9: 9} {
		r := rigField(t, 5)
		r.now.Gold, r.now.Waiting = before, 0
		r.hold(0, 1)
		want(t, "gold", r.now.Gold, after)
		want(t, "score in act 2", r.now.Score, 400)
	}
}

func TestKillingTheLastKingWins(t *testing.T) {
	r, king := lastBoss(t, Waves)
	r.shoot(&king.At)
	want(t, "over and won", r.Over() && r.Result().Won, true)
	want(t, "score", r.Result().Score, 500*6+200*6+10_000+6*2_000+4*500)
	want(t, "tray", r.now.Cards, tray{})
}

func TestTheLastKingBringsTheHouseDown(t *testing.T) {
	r, _ := lastBoss(t, Waves)
	r.reach(Over)
	wantAll(t, "lives lost", r.amounts(BugLeaked), MaxLives)
	want(t, "won", r.Result().Won, false)
	want(t, "losses", len(r.logged(GameLost)), 1)
}
