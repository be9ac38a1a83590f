package sim

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

// eachOffer calls check with the turn cards and then the river cards of many second hands.
func eachOffer(t *testing.T, lives, gold int, check func(s *Snapshot)) {
	t.Helper()
	for seed := range Seed(100) {
		r := &rig{Game: New(Options{Rules: Rules2}, seed), t: t}
		r.openHand()
		r.deal(2).beginOffer(Turn)
		for range 2 {
			r.now.Lives, r.now.Gold = lives, gold
			r.dealOffers(false)
			check(&r.now)
			r.takeOffer()
		}
	}
}

func TestTheWeakerCardsCarryDifferentSeals(t *testing.T) {
	seen := map[Seal]bool{}
	eachOffer(t, 3, 0, func(s *Snapshot) {
		offers := slices.Clone(s.Offers())
		slices.SortStableFunc(offers, func(a, b Offer) int { return a.strength() - b.strength() })
		weakest, middle, strongest := offers[0], offers[1], offers[2]
		want(t, "the weakest has a seal", weakest.Seal != NoSeal, true)
		want(t, "the middle one has a seal", middle.Seal != NoSeal, s.Phase == Turn)
		want(t, "the strongest's seal", strongest.Seal, NoSeal)
		want(t, "two seals are alike", weakest.Seal == middle.Seal, false)
		for _, o := range offers {
			want(t, "a hand beats the strongest's", o.Makes > strongest.Makes, false)
			want(t, "a life costs no better hand", o.Seal == LifeSeal && o.Makes == strongest.Makes, false)
			seen[o.Seal] = true
		}
	})
	want(t, "kinds of seal, with none", len(seen), 4)
}

func TestNoSealGivesWhatCannotBeHeld(t *testing.T) {
	eachOffer(t, MaxLives, MaxGold, func(s *Snapshot) {
		seals := []Seal{s.offers[0].Seal, s.offers[1].Seal, s.offers[2].Seal}
		slices.Sort(seals)
		wantAll(t, "seals", seals, NoSeal, NoSeal, ShotSeal)
	})
}

func TestTakingACardBreaksItsSeal(t *testing.T) {
	type holdings struct{ gold, shot, lives, broken int }
	for seal, after := range map[Seal]holdings{NoSeal: {2, 0, 3, 0}, GoldSeal: {4, 0, 3, 1}, ShotSeal: {2, 10, 3, 1}, LifeSeal: {2, 0, 4, 1}} {
		r := solo(t).choice(2, Turn)
		r.now.Lives, r.now.offers[r.now.Cursor].Seal = 3, seal
		r.tap(keyA)
		want(t, "holdings", holdings{r.now.Gold, r.now.ShotBonus, r.now.Lives, len(r.logged(SealBroken))}, after)
	}
}

func TestShotSealsAddUp(t *testing.T) {
	r := solo(t).field(9)
	r.now.Wave.base, r.now.Wave.Modifier = 1800, NoModifier
	r.breakSeal(ShotSeal)
	r.breakSeal(ShotSeal)
	b := r.bug(Ant, 100)
	r.shoot(&b.At)
	want(t, "damage", damage(b), (8+100)*point*120/100)
}

func TestTheFirstHandHasOnePlainlyBestCardAndNoSeals(t *testing.T) {
	places := map[int]bool{}
	for seed := range Seed(300) {
		g := New(Options{Rules: Rules2}, seed)
		for g.beginOffer(Turn); g.now.Phase != Showdown; g.takeOffer() {
			better := 0
			for i, o := range g.now.Offers() {
				want(t, "seal", o.Seal, NoSeal)
				if o.Improves {
					better++
					places[i], g.now.Cursor = true, i
				}
			}
			rest := g.deck.cards[g.deck.drawn:]
			possible := slices.ContainsFunc(rest, func(c poker.Card) bool { return g.offer(c).Improves })
			if better > 1 || better == 0 && possible {
				t.Errorf("seed %d, %v: %d cards improve %v", seed, g.now.Phase, better, g.now.Cards)
			}
		}
	}
	want(t, "places that the best card is dealt to", len(places), offerCount)
}
