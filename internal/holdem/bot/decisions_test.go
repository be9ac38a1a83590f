package bot

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/sim"
)

// decisions counts what a player chose to do in a few games of rules 2.
type decisions struct{ smallerHands, seals, dares, paidSlams, charms, mistakes int }

func decide(kind Kind, h Handicap) (d decisions) {
	for seed := range sim.Seed(2) {
		g, b := rules2(seed), New(kind, seed).With(h)
		for s := g.Snapshot(); !g.Over(); {
			biggest := sim.Offer{}.Makes
			for _, o := range s.Offers() {
				biggest = max(biggest, o.Makes)
			}
			g.Step(b.Buttons(&g))
			for _, e := range g.Events() {
				switch {
				case e.Kind == sim.CardTaken && e.Hand < biggest:
					d.smallerHands++
				case e.Kind == sim.SealBroken:
					d.seals++
				case e.Kind == sim.DareChanged:
					d.dares++
				case e.Kind == sim.TableSlammed && e.Amount > 0:
					d.paidSlams++
				case e.Charm != sim.NoCharm:
					d.charms++
				case e.Kind == sim.TimedOut, e.Kind == sim.Refused, e.Kind == sim.SpeedChanged:
					d.mistakes++
				}
			}
		}
	}
	return d
}

func TestTheExpertMakesEveryDecisionUnlessHandicapped(t *testing.T) {
	all := decide(Expert, NoHandicap)
	if min(all.smallerHands, all.seals, all.dares, all.paidSlams, all.charms) == 0 || all.mistakes > 0 {
		t.Errorf("with no handicap: %+v", all)
	}
	for h, gone := range map[Handicap]func(decisions) bool{
		BiggestHand: func(d decisions) bool { return d.smallerHands == 0 },
		NoSeals:     func(d decisions) bool { return 2*d.seals < all.seals }, // the card that it wants may have one
		NoDare:      func(d decisions) bool { return d.dares == 0 },
		NoSlam:      func(d decisions) bool { return d.paidSlams == 0 },
	} {
		if d := decide(Expert, h); !gone(d) {
			t.Errorf("%v: %+v, and with no handicap %+v", h, d, all)
		}
	}
}

func TestANoviceTakesCharmsButNeverDaresOrSlams(t *testing.T) {
	if d := decide(Novice, NoHandicap); d.charms == 0 || d.dares+d.paidSlams+d.mistakes > 0 {
		t.Errorf("%+v", d)
	}
}

func TestTheDareFollowsHowCloseTheLastWaveCame(t *testing.T) {
	for _, c := range []struct{ lives, reach, was, want int }{
		{6, 100, 1, 3}, {6, 300, 1, 2}, {6, 300, 3, 3}, {6, 450, 2, 2}, {6, 600, 3, 2}, {6, 750, 3, 1}, {4, 100, 3, 1},
	} {
		b := New(Expert, 1)
		b.danger = danger{lastReach: c.reach, lastDare: c.was}
		if got := b.chooseDare(&sim.Snapshot{Lives: c.lives}); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

// untilDraft plays to the next draft.
func untilDraft(g *sim.Game, b *Bot) {
	for g.Snapshot().Phase != sim.Draft && !g.Over() {
		g.Step(b.Buttons(g))
	}
}

// drafted plays copies through a draft, and returns the charm taken.
func drafted(g sim.Game, b Bot) sim.Charm {
	for g.Snapshot().Phase == sim.Draft {
		g.Step(b.Buttons(&g))
	}
	return g.Events()[slices.IndexFunc(g.Events(), func(e sim.Event) bool { return e.Kind == sim.CharmTaken })].Charm
}

func TestABotTakesTheCharmThatItIsTold(t *testing.T) {
	g, b := rules2(1), New(Expert, 1)
	untilDraft(&g, &b)
	for _, c := range append(slices.Clone(g.Snapshot().CharmOffers()), sim.NoCharm) {
		if got := drafted(g, b.Taking(c)); got != c {
			t.Errorf("told to take %v, it took %v", c, got)
		}
	}
}

func TestTheExpertTakesTheCharmThatItRatesHighest(t *testing.T) {
	strayed := false
	for seed := range sim.Seed(8) {
		g, b := rules2(seed), New(Expert, seed)
		untilDraft(&g, &b)
		s, taken := g.Snapshot(), drafted(g, b)
		for _, c := range s.CharmOffers() {
			if b.charmWorth(s, c) > b.charmWorth(s, taken) {
				t.Errorf("seed %d: it took %v over %v", seed, taken, c)
			}
		}
		strayed = strayed || drafted(g, b.With(RandomCharms)) != taken
	}
	if !strayed {
		t.Errorf("%v changed nothing", RandomCharms)
	}
}

func TestTheExpertLetsAMothComeToItWhileThereAreBugs(t *testing.T) {
	g, b, waited, took := rules2(1), New(Expert, 1), 0, 0
	for s := g.Snapshot(); !g.Over(); g.Step(b.Buttons(&g)) {
		for _, m := range s.Moths() {
			if !mothIsUseful(&m, s.Cards, 3) || len(s.Bugs()) == 0 || m.ID == b.aim.target {
				continue
			}
			switch gap := chebyshevDistance(s.Crosshair, m.At); {
			case b.wantsMoth(s, &m) != (gap <= 80):
				t.Fatalf("tick %d: the wrong choice about a moth %d pixels away", s.Tick, gap)
			case gap > 80:
				waited++
			default:
				took++
			}
		}
	}
	if waited == 0 || took == 0 {
		t.Errorf("it waited for %d ticks, and wanted a moth for %d", waited, took)
	}
}
