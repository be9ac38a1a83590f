package sim

import (
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

// charmed returns a field with tough bugs and no modifier, some ticks after a charm was taken.
func charmed(t *testing.T, c Charm) *rig {
	t.Helper()
	r := solo(t)
	r.now.take(c)
	r.field(12).now.Gold = 0
	return r
}

func (r *rig) lit() bool { return r.now.charms[0].Acted > 0 }

// attack lets the units attack an ant above pad 1.
func (r *rig) attack(condition func(*Bug)) *Bug {
	b := r.bug(Ant, abovePad1)
	if condition != nil {
		condition(b)
	}
	r.hold(0, 1)
	return b
}

func TestCharmsThatRaisePower(t *testing.T) {
	unit := func(hand poker.Category, suit poker.Suit) func(*rig) {
		return func(r *rig) { r.put(1, hand, suit) }
	}
	nothing := func(*rig) {}
	for _, c := range []struct {
		charm   Charm
		hand    poker.Category
		suit    poker.Suit
		arrange func(*rig)
		power   int
		acts    bool
	}{
		{Underdog, poker.TwoPair, poker.Hearts, nothing, 70, true},
		{Underdog, poker.ThreeOfAKind, poker.Hearts, nothing, 32, false},
		{Whetstone, poker.TwoPair, poker.Spades, nothing, 50, true},
		{Whetstone, poker.TwoPair, poker.Hearts, nothing, 20, false},
		{Clover, poker.TwoPair, poker.Hearts, func(r *rig) { r.put(2, poker.Pair, poker.Clubs) }, 34, true},
		{Clover, poker.TwoPair, poker.Clubs, nothing, 20, false},
		{Glue, poker.TwoPair, poker.Hearts, unit(poker.TwoPair, poker.Hearts), 20 + 35, true},
		{Glue, poker.TwoPair, poker.Hearts, unit(poker.TwoPair, poker.Spades), 20 + 10, false},
		{PiggyBank, poker.TwoPair, poker.Hearts, func(r *rig) { r.earn(5) }, 26, true},
		{PiggyBank, poker.TwoPair, poker.Hearts, nothing, 20, false},
		{LastStand, poker.TwoPair, poker.Hearts, func(r *rig) { r.leakAll(Ant) }, 24, true},
		{LastStand, poker.TwoPair, poker.Hearts, func(r *rig) { r.leakAll(Ant); r.rebuildLife() }, 20, false},
	} {
		r := charmed(t, c.charm)
		r.put(1, c.hand, c.suit)
		c.arrange(r)
		b := r.attack(nil)
		want(t, c.charm.String()+": damage", damage(b), c.power*units[c.hand].reload)
		want(t, c.charm.String()+": lit", r.lit(), c.acts)
	}
}

func TestCharmsThatNeedABugsCondition(t *testing.T) {
	const blow = 20 * 12
	slow, mark := func(b *Bug) { b.Slowed = Hz }, func(b *Bug) { b.Marked = Hz }
	for _, c := range []struct {
		charm     Charm
		condition func(*Bug)
		percent   int
		acts      bool
	}{
		{Icicle, slow, 160, true}, {Icicle, mark, 130, false},
		{Lens, mark, 250, true}, {Lens, slow, 100, false},
	} {
		r := charmed(t, c.charm)
		r.put(1, poker.TwoPair, poker.Clubs)
		want(t, c.charm.String()+": damage", damage(r.attack(c.condition)), blow*c.percent/100)
		want(t, c.charm.String()+": lit", r.lit(), c.acts)
	}
}

func TestBellowsMakesABurnAsStrongAsItsUnit(t *testing.T) {
	r := charmed(t, Bellows)
	r.put(1, poker.TwoPair, poker.Hearts)
	b := r.attack(nil)
	before := damage(b)
	r.hold(0, 5)
	want(t, "damage in five ticks", damage(b)-before, 5*20)
	want(t, "lit", r.lit(), true)
}

func TestTheSwatterWidensTheShot(t *testing.T) {
	for offset, outcome := range map[int][2]bool{10: {true, false}, 13: {true, true}, 14: {false, false}} {
		r := charmed(t, Swatter)
		b := r.bug(Beetle, 100)
		r.shoot(&Point{b.At.X, b.At.Y + offset})
		want(t, "hit and lit", [2]bool{damage(b) > 0, r.lit()}, outcome)
	}
}

func TestTheSpyglassAddsRangeAtOnce(t *testing.T) {
	for distance, acts := range map[int]bool{abovePad1: false, abovePad1 + 45: true} {
		r := solo(t).field(12)
		r.put(1, poker.TwoPair, poker.Clubs)
		r.now.take(Spyglass)
		want(t, "ranges of a unit and an empty pad", [2]int{r.now.pads[1].Range, r.now.pads[2].Range}, [2]int{40 + 14, 0})
		b := r.bug(Ant, distance)
		r.hold(0, 1)
		want(t, "hit", damage(b) > 0, true)
		want(t, "lit", r.now.charms[0].Acted == r.now.Tick, acts)
	}
}

// This is also the most cards that a hand can draw.
func TestTheSleeveGivesFreeRedrawsInEachHand(t *testing.T) {
	r := charmed(t, Sleeve).choice(3, River)
	r.now.Gold = MaxGold
	for range 10 {
		r.tap(keyB)
	}
	wantAll(t, "prices", r.amounts(Redrew), 0, 0, 0, 0, 0, 1, 2, 3, 3)
	want(t, "lit", r.lit(), true)
	want(t, "the deck has room for moths too", r.deck.drawn+mothCount <= deckSize, true)
	want(t, "the next hand's price", r.choice(4, River).now.RedrawPrice, 0)
}

// drafting returns a game in the draft after a wave, ready for A and B.
func drafting(r *rig, wave int) *rig {
	r.field(wave).finish()
	r.at(Draft).hold(0, draftGuardTicks-guardTicks)
	return r
}

func TestFourDraftsOfferEachCharmOnce(t *testing.T) {
	firstOffers := map[Charm]bool{}
	for seed := range Seed(100) {
		g := New(Options{Rules: Rules2}, seed)
		var after []int
		offered := map[Charm]bool{}
		for ; g.now.Wave.Number < g.now.Waves; g.now.Wave.Number++ {
			if !g.beginDraft() {
				continue
			}
			after = append(after, g.now.Wave.Number)
			for _, c := range g.now.CharmOffers() {
				offered[c] = c.Strength(Rules2) > 0 && c.Strength(Rules3) > 0
			}
			if len(after) == 1 {
				firstOffers[g.now.CharmOffers()[0]] = true
			}
		}
		wantAll(t, "drafts after waves", after, 2, 4, 8, 12)
		want(t, "charms offered", len(offered), 12)
	}
	want(t, "charms that can come first", len(firstOffers), 12)
}

func TestADraftTakesACharmOrGold(t *testing.T) {
	r := drafting(solo(t), 2)
	charm := r.now.CharmOffers()[2]
	r.tap(right)
	r.tap(keyA)
	wantAll(t, "events", r.logged(CharmTaken), Event{Kind: CharmTaken, Charm: charm, Index: 2})
	want(t, "has it", r.now.Has(charm) && r.now.Charms()[0].Charm == charm, true)
	want(t, "offers afterwards", len(r.now.CharmOffers()), 0)

	drafting(r, 4).now.Gold = 0
	r.tap(keyB)
	want(t, "gold and charms after passing", [2]int{r.now.Gold, len(r.now.Charms())}, [2]int{2, 1})

	charm = drafting(r, 8).now.CharmOffers()[1]
	want(t, "ticks to the timeout", r.reach(Deal), 15*Hz-draftGuardTicks)
	want(t, "has the highlighted one", r.now.Has(charm), true)
}

func TestHammeringFromTheWaveTakesNoCharm(t *testing.T) {
	r := solo(t).field(2)
	r.finish()
	r.reach(Draft)
	for range draftGuardTicks / 2 {
		r.tap(keyA | keyB)
	}
	want(t, "phase", r.now.Phase, Draft)
}

func TestCharmNames(t *testing.T) {
	wantAll(t, "names", []string{NoCharm.String(), PiggyBank.String(), (LastStand + 1).String(), Draft.String()}, "no charm", "piggy bank", "unknown charm", "charm")
	want(t, "an unknown charm's strength", (LastStand+1).Strength(Rules3)+Lens.Strength(Rules3+1), 0)
}
