package bot

import (
	"cmp"
	"slices"

	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

const (
	carefulPercent = 70 // how often a careless bot takes the best card
	// goldWorth is the worth of the bot's last piece of gold, in the units of
	// padWorth. The more gold it has, the less each piece is worth.
	goldWorth = 1400
	// These are in the same units. A life is worth this for each that is missing.
	shotSealWorth = 12000
	lifeWorth     = 4000
	slamWorth     = 4000
	// offSuitDivisor makes a one-suit bot give up nearly any hand for its suit.
	offSuitDivisor = 8
)

func (b *Bot) chooseCard(s *sim.Snapshot) choice {
	offers := s.Offers()
	switch {
	case b.style.cards == lookAhead:
		return b.planCard(s)
	case b.style.cards == atRandom, b.style.cards == careless && b.rng.intN(100) >= carefulPercent:
		return choice{index: b.rng.intN(len(offers))}
	}
	return choice{index: biggestHand(s)}
}

func biggestHand(s *sim.Snapshot) int {
	offers := s.Offers()
	index, hand := best(len(offers), func(i int) int { return int(offers[i].Makes) })
	if int(offers[s.Cursor].Makes) == hand {
		return s.Cursor
	}
	return index
}

// planCard takes the turn card with the best expected worth, and the best river
// card unless a redraw is expected to gain more than it costs.
func (b *Bot) planCard(s *sim.Snapshot) choice {
	offers, p := s.Offers(), planner{bot: b, s: s}
	worthOf := func(i int) int {
		o, cards := &offers[i], s.Cards
		if s.Phase == sim.River {
			return p.worth(o.Makes, o.Unit.Suit) + b.sealWorth(s, o.Seal)
		}
		cards[sim.TurnSlot] = o.Card
		return p.expectedWorth(cards, false) + b.sealWorth(s, o.Seal)
	}
	index := biggestHand(s)
	if !b.style.biggestHand {
		index, _ = best(len(offers), worthOf)
	}
	if s.Phase == sim.Turn || !b.style.redraws || s.Gold < s.RedrawPrice {
		return choice{index: index}
	}
	// New cards bring a new seal, which is sometimes worth taking.
	sure, nextShare := false, 3
	if s.Rules >= sim.Rules3 {
		sure, nextShare = true, 5
	}
	redrawn := p.expectedWorth(s.Cards, sure) + b.sealWorth(s, sim.ShotSeal)*3/10
	if s.RedrawPrice == 0 {
		redrawn += redrawn / nextShare // the next may be free too
	}
	return choice{index: index, decline: redrawn-b.goldCost(s, s.RedrawPrice, s.Gold) > worthOf(index)}
}

// goldCost returns the worth of the top pieces in a purse.
func (b *Bot) goldCost(s *sim.Snapshot, pieces, purse int) int {
	cost := pieces * goldWorth * (sim.MaxGold - purse + 1) / sim.MaxGold
	if s.Rules == sim.Rules1 {
		return cost
	}
	if b.style.slams && b.danger.lastReach > worryDistance && purse >= sim.SlamPrice && purse-pieces < sim.SlamPrice {
		cost += slamWorth
	}
	return cost + pieces*armyWorth(s)*bonus(s, sim.PiggyBank)/200 // the army has it for about half the game
}

func (b *Bot) sealWorth(s *sim.Snapshot, seal sim.Seal) int {
	switch {
	case !b.style.seals, s.Rules == sim.Rules1:
	case seal == sim.GoldSeal:
		purse := min(s.Gold+2, sim.MaxGold)
		return b.goldCost(s, purse-s.Gold, purse)
	case seal == sim.ShotSeal:
		return shotSealWorth
	case seal == sim.LifeSeal:
		return lifeWorth * (sim.MaxLives - s.Lives)
	}
	return 0
}

// planner rates a hand by the best pad for its unit.
type planner struct {
	bot   *Bot
	s     *sim.Snapshot
	cache [poker.FiveOfAKind + 1][poker.Clubs + 1]int
}

func (p *planner) worth(hand poker.Category, suit poker.Suit) int {
	w := &p.cache[hand][suit]
	if *w == 0 {
		_, *w = p.bot.planPad(p.s, sim.UnitFor(hand, suit))
		if p.bot.oneSuit && suit != p.bot.suit {
			*w /= offSuitDivisor
		}
	}
	return *w
}

// expectedWorth returns the expected worth of the best of three new river cards.
// With sure, one of them improves the hand if any can.
func (p *planner) expectedWorth(cards [7]poker.Card, sure bool) int {
	type river struct{ worth, improves int }
	rivers, improving := make([]river, 0, 52), 0
	for rank := poker.Two; rank <= poker.Ace; rank++ {
		for suit := range poker.Clubs + 1 {
			c := poker.NewCard(rank, suit)
			offered := slices.ContainsFunc(p.s.Offers(), func(o sim.Offer) bool { return o.Card == c })
			if !offered && !slices.Contains(cards[:sim.RiverSlot], c) {
				cards[sim.RiverSlot] = c
				hand := poker.Evaluate(cards[:])
				r := river{worth: p.worth(hand, suit)}
				if sure && hand > p.s.Hand {
					r.improves = 1
				}
				rivers, improving = append(rivers, r), improving+r.improves
			}
		}
	}
	slices.SortFunc(rivers, func(a, b river) int { return cmp.Or(a.worth-b.worth, a.improves-b.improves) })
	sum, deals, firsts := 0, 0, 0
	for i, r := range rivers {
		if firsts += r.improves; improving == 0 {
			firsts++
		}
		soFar := firsts * i * (i - 1) // the ways to deal three with none better than this
		sum, deals = sum+(soFar-deals)*r.worth, soFar
	}
	return sum / deals
}

// mothIsUseful reports whether a moth's card is likely to beat a random one: it
// pairs a card in the tray, or the tray has enough of its suit.
func mothIsUseful(m *sim.Moth, tray [7]poker.Card, enough int) bool {
	suited := 0
	for _, c := range tray {
		if c != poker.NoCard && c.Suit() == m.Card.Suit() {
			suited++
		}
	}
	free := tray[sim.HoleSlot+1] == poker.NoCard
	return free && (m.Matches || suited >= enough)
}
