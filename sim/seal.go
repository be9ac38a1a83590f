package sim

import "slices"

// Seal is a gift that comes with one of the weaker cards on offer, from [Rules2] on.
type Seal uint8

// The seals.
const (
	NoSeal   Seal = iota
	GoldSeal      // 2 gold
	ShotSeal      // a stronger shot for the rest of the game; see Snapshot.ShotBonus
	LifeSeal      // a life
)

const (
	sealGold        = 2
	sealShotPercent = 10
)

// sealOffers puts a seal on the two weaker turn cards, or on the weakest river card.
func (g *Game) sealOffers() {
	s := &g.now
	weakestFirst := [offerCount]int{0, 1, 2}
	slices.SortStableFunc(weakestFirst[:], func(a, b int) int { return s.offers[a].strength() - s.offers[b].strength() })
	sealed, best := weakestFirst[:1], s.offers[weakestFirst[offerCount-1]].Makes
	if s.Phase == Turn {
		sealed = weakestFirst[:2]
	}
	seals := [...]Seal{GoldSeal, ShotSeal, LifeSeal}
	shuffle(&g.dice, seals[:])
	for _, i := range sealed {
		o := &s.offers[i]
		for n, seal := range seals {
			// A life always costs a better hand, and no seal gives what cannot be held.
			useless := seal == LifeSeal && (s.Lives == MaxLives || o.Makes == best) || seal == GoldSeal && s.Gold == MaxGold
			if seal != NoSeal && !useless {
				o.Seal, seals[n] = seal, NoSeal
				break
			}
		}
	}
}

// strength orders offers by their hand, then by their draw, and then by their rank.
func (o *Offer) strength() int { return int(o.Makes)<<16 | int(o.Opens)<<8 | int(o.Card.Rank()) }

func (g *Game) breakSeal(seal Seal) {
	s := &g.now
	if seal != NoSeal {
		g.emit(Event{Kind: SealBroken, Seal: seal, Index: s.Cursor})
	}
	switch seal {
	case NoSeal:
	case GoldSeal:
		g.earn(sealGold)
	case ShotSeal:
		s.ShotBonus += sealShotPercent
	case LifeSeal:
		g.rebuildLife()
	}
}
