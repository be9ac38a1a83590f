package bot

import (
	"slices"

	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

const (
	carefulPercent = 70 // how often a careless bot takes the best card
	// goldWorth is the worth of the bot's last piece of gold, in the units of
	// padWorth. The more gold it has, the less each piece is worth.
	goldWorth = 1400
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
	index, hand := best(len(offers), func(i int) int { return int(offers[i].Makes) })
	if int(offers[s.Cursor].Makes) == hand {
		index = s.Cursor
	}
	return choice{index: index}
}

// planCard takes the turn card with the best expected worth, and the best river
// card unless a redraw is expected to gain more than it costs.
func (b *Bot) planCard(s *sim.Snapshot) choice {
	offers, p := s.Offers(), planner{bot: b, s: s}
	if s.Phase == sim.Turn {
		index, _ := best(len(offers), func(i int) int {
			cards := s.Cards
			cards[sim.TurnSlot] = offers[i].Card
			return p.expectedWorth(cards)
		})
		return choice{index: index}
	}
	index, worth := best(len(offers), func(i int) int { return p.worth(offers[i].Makes, offers[i].Unit.Suit) })
	if !b.style.gold || s.Gold < s.RedrawPrice {
		return choice{index: index}
	}
	cost := s.RedrawPrice * goldWorth * (sim.MaxGold - s.Gold + 1) / sim.MaxGold
	return choice{index: index, redraw: p.expectedWorth(s.Cards)-cost > worth}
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
func (p *planner) expectedWorth(cards [7]poker.Card) int {
	worths := make([]int, 0, 52)
	for rank := poker.Two; rank <= poker.Ace; rank++ {
		for suit := range poker.Clubs + 1 {
			c := poker.NewCard(rank, suit)
			offered := slices.ContainsFunc(p.s.Offers(), func(o sim.Offer) bool { return o.Card == c })
			if !offered && !slices.Contains(cards[:sim.RiverSlot], c) {
				cards[sim.RiverSlot] = c
				worths = append(worths, p.worth(poker.Evaluate(cards[:]), suit))
			}
		}
	}
	slices.Sort(worths)
	sum, deals := 0, 0
	for i, w := range worths {
		ways := i * (i - 1) / 2 // to deal this card with two worse ones
		sum, deals = sum+ways*w, deals+ways
	}
	return sum / deals
}

// mothIsUseful reports whether a moth's card is likely to beat a random one: it
// pairs a card in the tray, or is the third or later of its suit.
func mothIsUseful(m *sim.Moth, tray [7]poker.Card) bool {
	suited := 0
	for _, c := range tray {
		if c != poker.NoCard && c.Suit() == m.Card.Suit() {
			suited++
		}
	}
	free := tray[sim.HoleSlot+1] == poker.NoCard
	return free && (m.Matches || suited >= 2)
}
