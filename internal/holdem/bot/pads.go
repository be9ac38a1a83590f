package bot

import (
	"math"

	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

const (
	// usualCover is an estimate of how much lane a neighbouring pad covers.
	usualCover = 170
	// expectedClubBoost is the power that a new club is expected to add to later units.
	expectedClubBoost = 5
)

func (b *Bot) choosePad(s *sim.Snapshot) int {
	if b.style.pads == lookAhead {
		index, _ := b.planPad(s, s.Unit)
		return index
	}
	index, _ := bestPad(s, s.Unit, func(was *sim.Pad, p sim.Placement) int {
		switch {
		case b.style.pads == bestNow:
			return p.Gain * p.Pad.Cover
		case b.style.pads == careless && was.Stack > 0:
			return -was.Stack
		}
		return b.rng.intN(1 << 16)
	})
	return index
}

// bestPad returns the pad with room where a unit is worth most, and that worth.
func bestPad(s *sim.Snapshot, u sim.Unit, worth func(was *sim.Pad, p sim.Placement) int) (index, most int) {
	return best(len(s.Pads()), func(i int) int {
		if p := s.Preview(u, i); p.Allowed {
			return worth(&s.Pads()[i], p)
		}
		return math.MinInt
	})
}

// planPad counts splash, suits and neighbours as well as power and cover.
func (b *Bot) planPad(s *sim.Snapshot, u sim.Unit) (index, worth int) {
	suits := suitPercents(s)
	return bestPad(s, u, func(was *sim.Pad, p sim.Placement) int {
		boost := p.Gain - (p.Pad.Power - was.Power)
		if was.Stack == 0 && p.Pad.Unit.Suit == poker.Clubs {
			boost += expectedClubBoost + bonus(s, sim.Clover)/4
		}
		return padWorth(&p.Pad, &suits) - padWorth(was, &suits) + boost*usualCover
	})
}

// padWorth is roughly the damage that a pad does to a passing column of bugs.
func padWorth(p *sim.Pad, suits *[poker.Clubs + 1]int) int {
	return p.Power * (p.Cover + usualCover) / 2 * (100 + 2*p.Unit.Splash) / 100 * suits[p.Unit.Suit] / 100
}

// suitPercents returns how much the army wants each suit. The first slow and
// the first burn are worth most, because these effects do not stack.
func suitPercents(s *sim.Snapshot) [poker.Clubs + 1]int {
	var have [poker.Clubs + 1]int
	for i := range s.Pads() {
		if p := &s.Pads()[i]; p.Stack > 0 {
			have[p.Unit.Suit]++
		}
	}
	diamonds := 90
	if s.Rules != sim.Rules1 {
		diamonds = 115 // the expert of rules 1 underrates them, and its games must not change
	}
	return [...]int{
		poker.Spades:   115,
		poker.Hearts:   100 + (30+bonus(s, sim.Bellows)/3)/(1+have[poker.Hearts]),
		poker.Diamonds: diamonds + (50+2*bonus(s, sim.Icicle))/(1+have[poker.Diamonds]),
		poker.Clubs:    100,
	}
}

// armyWorth adds up padWorth.
func armyWorth(s *sim.Snapshot) (worth int) {
	suits := suitPercents(s)
	for i := range s.Pads() {
		worth += padWorth(&s.Pads()[i], &suits)
	}
	return worth
}
