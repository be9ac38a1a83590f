package bot

import (
	"slices"

	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// order overrules a bot's next choice of charm.
type order struct {
	given bool
	charm sim.Charm
}

// Taking returns the bot with an order to take a charm in the next draft, or with
// [sim.NoCharm] to take none. That measures what the charm is worth.
func (b Bot) Taking(c sim.Charm) Bot {
	b.order = order{true, c}
	return b
}

func (b *Bot) chooseCharm(s *sim.Snapshot) choice {
	offers := s.CharmOffers()
	switch {
	case b.order.given:
		index := slices.Index(offers, b.order.charm)
		b.order = order{}
		return choice{index: index, decline: index < 0}
	case b.style.charms == atRandom:
		return choice{index: b.rng.intN(len(offers))}
	}
	index, _ := best(len(offers), func(i int) int { return b.charmWorth(s, offers[i]) })
	return choice{index: index}
}

// charmWorth is roughly the percentage of strength that a charm adds.
func (b *Bot) charmWorth(s *sim.Snapshot, c sim.Charm) int {
	strength, suit := c.Strength(s.Rules), func(suit poker.Suit) int {
		return b.expectedShare(s, 35, func(p *sim.Pad) bool { return p.Unit.Suit == suit })
	}
	switch c {
	case sim.Underdog:
		return strength * b.expectedShare(s, 15, func(p *sim.Pad) bool { return p.Unit.Kind <= sim.Quartet }) / 100
	case sim.Whetstone:
		return strength * suit(poker.Spades) / 130
	case sim.Bellows:
		return strength * suit(poker.Hearts) / 250
	case sim.Icicle:
		return strength * min(2*suit(poker.Diamonds), 80) / 100
	case sim.Clover:
		return strength * 3 * suit(poker.Clubs) / 100
	case sim.Glue:
		return strength * b.expectedShare(s, 50, func(p *sim.Pad) bool { return p.Stack > 1 }) / 85
	case sim.PiggyBank:
		return strength * (s.Gold + sim.MaxGold) * 2 / 3
	case sim.LastStand:
		return strength * (sim.MaxLives - s.Lives + 3) / 2
	case sim.Sleeve:
		return 30 * (s.Waves - s.Wave.Number) / s.Waves
	case sim.Swatter: // these help any army alike
		return 75
	case sim.Lens:
		return 50
	default:
		return 40
	}
}

// expectedShare returns the percentage of the army's power that is of some sort. A
// bot that looks ahead expects later units to have the usual share.
func (b *Bot) expectedShare(s *sim.Snapshot, usual int, is func(*sim.Pad) bool) int {
	part, all := 0, 1
	for i := range s.Pads() {
		p := &s.Pads()[i]
		all += p.Power
		if is(p) {
			part += p.Power
		}
	}
	if b.style.charms != lookAhead {
		return 100 * part / all
	}
	return (100*part/all*s.Wave.Number + usual*(s.Waves-s.Wave.Number)) / s.Waves
}

// bonus returns a charm's strength, or 0 if it is not held.
func bonus(s *sim.Snapshot, c sim.Charm) int {
	if s.Has(c) {
		return c.Strength(s.Rules)
	}
	return 0
}
