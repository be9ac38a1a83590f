package sim

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

func rules3Rig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, Options{Rules: Rules3})
	r.now.pads = emptyPads()
	return r
}

func TestTheFirstFuseWaitsForATouchOrAMinute(t *testing.T) {
	r := rules3Rig(t)
	r.hold(keyA, 10) // the press that began the game
	r.at(Turn).hold(0, 30*Hz)
	want(t, "the timer, untouched", r.now.Timer, firstChoiceTicks)
	r.tap(left)
	want(t, "ticks to the river after a touch", r.reach(River), firstChoiceTicks-2)

	r = rules3Rig(t)
	want(t, "seconds to the river with nobody there", (r.reach(River)+1)/Hz, 60+10)
}

func TestAShotThrowsABugBackAndItsKillScoresDouble(t *testing.T) {
	r := rules3Rig(t).field(4)
	ant, boss := r.bug(Ant, 100), r.bug(Jack, 100)
	r.shoot(&ant.At)
	r.hold(0, 1)
	wantAll(t, "distances", []int{ant.Distance, boss.Distance}, 100-throwSpeed, 101)

	r = rules3Rig(t).field(1)
	r.shoot(&r.bug(Ant, 100).At)
	burnt := r.bug(Ant, 300)
	r.wound(burnt, burnt.Health)
	wantAll(t, "scores of a first ant that one shot kills, and of a unit's kill", append(r.amounts(BugKilled), r.Events()[len(r.Events())-1].Amount), 20, 10)
	want(t, "the first was shot", r.logged(BugKilled)[0].Shot, true)
}

func TestAnyHitKillsTheLastBugUnlessItIsABoss(t *testing.T) {
	for kind, left := range map[BugKind]int{Beetle: 0, King: 1} {
		r := rules3Rig(t).field(12)
		b := r.bug(kind, 100)
		r.shoot(&b.At)
		want(t, "bugs while more are to come", len(r.now.Bugs()), 1)
		r.now.Waiting = 0
		r.shoot(&b.At)
		want(t, "bugs", len(r.now.Bugs()), left)
	}
}

func TestNoUnitKillsABugThatIsStillOffTheScreen(t *testing.T) {
	r := rules3Rig(t).field(1)
	r.put(0, poker.RoyalFlush, poker.Spades)
	r.bug(Ant, 0)
	r.hold(0, Hz)
	if kills := r.logged(BugKilled); len(kills) != 1 || kills[0].At.X < 0 {
		t.Errorf("the kills are %+v", kills)
	}
}

func TestAWaveOfRules3DoesNotWaitForMothsAndAMatchingOnePays(t *testing.T) {
	r := rules3Rig(t).wave(2)
	r.now.Waiting = 0
	want(t, "length of an empty wave", r.reach(Cleared), 1)

	for matches, gold := range map[bool]int{false: startGold, true: startGold + 1} {
		r = rules3Rig(t).wave(2)
		r.hold(0, 2*Hz)
		r.now.moths[0].Matches = matches
		r.shoot(&r.now.moths[0].At)
		want(t, "gold", r.now.Gold, gold)
	}
}

func TestARedrawBringsABetterCardIfTheDeckHasOne(t *testing.T) {
	for seed := range Seed(100) {
		r := (&rig{Game: New(Options{Rules: Rules3}, seed), t: t}).choice(3, River)
		r.now.Gold = MaxGold
		for range 3 {
			possible := slices.ContainsFunc(r.deck.cards[r.deck.drawn:], func(c poker.Card) bool { return r.offer(c).Improves })
			r.tap(keyB)
			want(t, "a better card", slices.ContainsFunc(r.now.Offers(), func(o Offer) bool { return o.Improves }), possible)
		}
		wantAll(t, "prices", r.amounts(Redrew), 2, 3, 3)
	}
}

func TestTheDeckOutlastsTheSleeveAndAFullPurse(t *testing.T) {
	r := rules3Rig(t)
	r.now.charmSet |= 1 << Sleeve
	r.choice(3, River)
	r.now.Gold = MaxGold
	r.deck.drawn++ // for a third moth
	for len(r.logged(Refused)) == 0 {
		r.tap(keyB)
	}
	want(t, "redraws", len(r.logged(Redrew)), Sleeve.Strength(Rules3)+3)
}

func TestACardThatTheTimerTakesHasNoSeal(t *testing.T) {
	r := rules3Rig(t).choice(2, Turn)
	r.now.offers[r.now.Cursor].Seal = ShotSeal
	r.reach(River)
	want(t, "the shot's bonus", r.now.ShotBonus, 0)
}

func TestACharmIsNotGivenUpForGoldThatWouldNotFit(t *testing.T) {
	for gold, phase := range map[int]Phase{MaxGold - 1: Deal, MaxGold: Draft} {
		r := rules3Rig(t).field(2)
		r.finish()
		r.at(Draft).hold(0, draftGuardTicks)
		r.now.Gold = gold
		want(t, "the offer to skip", r.now.CanSkip(), phase == Deal)
		r.tap(keyB)
		want(t, "the phase after B", r.now.Phase, phase)
	}
}

func TestAnOffersPowerCountsTheCharms(t *testing.T) {
	r := rules3Rig(t)
	r.now.charmSet |= 1<<Underdog | 1<<Whetstone
	pair := UnitFor(poker.Pair, poker.Spades)
	wantAll(t, "a pair of spades, on offer and placed", []int{r.now.PowerOf(pair), r.now.Preview(pair, 0).Pad.Power}, 103, 103)
}
