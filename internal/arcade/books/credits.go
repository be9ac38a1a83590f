package books

import (
	"cmp"
	"math"

	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Purse is what players have paid for and not yet played.
type Purse struct {
	Credits int
	// Coins, or with a price Balance, is what has been put in and has not become a
	// credit: it is too little, or there are the most credits already.
	Coins   int
	Balance money.Amount
	// TowardsBonus is what has been put in since the last bonus or the start of a game.
	TowardsBonus money.Amount
	// BonusDue is the bonus credits that wait for room under the limit.
	BonusDue int
}

// Meter is how far the coin meter is behind the takings.
type Meter struct {
	Due  int          // pulses
	Part money.Amount // less than one more
}

// Pulses counts coins on the two coin inputs.
type Pulses struct{ First, Second int }

// Count returns those of both.
func (p Pulses) Count() int { return p.First + p.Second }

// TakeCoins books the pulses of the two coin inputs, and reports whether they bought a credit.
func (b *Books) TakeCoins(first, second int) (bought bool) {
	b.CountCoins(first, second)
	b.ValueCoins()
	return b.BuyCredits()
}

// CountCoins books pulses, which wait for [Books.ValueCoins].
func (b *Books) CountCoins(first, second int) {
	r := b.change()
	r.Audits.Coins += first + second
	if !b.settings.FreePlay || b.settings.Lacks == "" { // or they would turn up as credits on the day that free play ends
		r.Waiting.First += first
		r.Waiting.Second += second
	}
}

// ValueCoins adds the coins that are waiting to the takings, the meter and the purse, once
// it is known what they are worth. On free play they buy nothing.
func (b *Books) ValueCoins() {
	s, waiting := b.settings, b.record.Waiting
	if waiting.Count() == 0 || s.Lacks != "" {
		return
	}
	r := b.change()
	r.Waiting = Pulses{}
	coins, units := waiting.Count(), waiting.Count()
	var worth money.Amount
	if s.Priced() {
		worth = s.Worth(waiting.First, waiting.Second)
		r.Audits.Takings += worth
		r.Audits.ValuedCoins += min(coins, r.SinceCollection().UnvaluedCoins()) // a merge may have brought in a collection of them
		r.Meter.Part += worth
		coins, units = 0, takeOut(&r.Meter.Part, cmp.Or(s.MeterUnit, s.Value), math.MaxInt)
	}
	if _, wired := s.Outputs[settings.CoinMeter]; wired {
		r.Meter.Due += units
	} else {
		r.Meter = Meter{}
	}
	if !s.FreePlay {
		r.Coins += coins
		r.Balance += worth
		r.addTowardsBonus(worth, s.Pricing)
	}
}

// addTowardsBonus counts money that is in the purse already.
func (p *Purse) addTowardsBonus(worth money.Amount, s settings.Pricing) {
	if !s.HasBonus() {
		return
	}
	if p.TowardsBonus >= s.BonusAt { // as after the bonus was lowered, which owes one and no more
		p.TowardsBonus = max(s.BonusAt-worth, 0)
	}
	p.TowardsBonus += worth
	// "2 FOR 1.50" at 1.00 a go takes the odd 0.50 too.
	for odd := s.BonusAt % s.Price; p.TowardsBonus >= s.BonusAt && p.Balance >= odd; {
		p.TowardsBonus -= s.BonusAt
		p.Balance -= odd
		p.BonusDue += s.BonusCredits
	}
}

// takeOut takes a price from a sum as often as it goes, up to a limit, and returns how often.
func takeOut[N int | money.Amount](sum *N, price N, limit int) int {
	times := min(int(*sum/price), limit)
	*sum -= N(times) * price
	return times
}

// room returns how many more credits can be bought. A limit always allows a game for every player.
func (b *Books) room() int {
	if b.settings.MaxCredits == 0 {
		return math.MaxInt
	}
	return max(max(b.settings.MaxCredits, b.settings.Players)-b.record.Credits, 0)
}

// WantsCoins reports whether one more coin would go towards a credit now.
func (b *Books) WantsCoins() bool {
	return !b.settings.FreePlay && b.settings.Lacks == "" && b.room() > 0
}

// BuyCredits turns what is in the purse into credits, as far as the price and the
// limit allow, and reports whether there were any.
func (b *Books) BuyCredits() bool {
	s, p, room := b.settings, b.record.Purse, b.room()
	if s.FreePlay || s.Lacks != "" {
		return false
	}
	var bought int
	if s.Priced() {
		p.Coins, p.Balance = 0, p.Balance+s.Worth(p.Coins, 0) // odd coins from before the price keep their worth to the player
		bought = takeOut(&p.Balance, s.Price, room)
	} else {
		bought = takeOut(&p.Coins, s.CoinsPerCredit, room)
	}
	bonus := takeOut(&p.BonusDue, 1, room-bought)
	p.Credits += bought + bonus
	if p != b.record.Purse {
		r := b.change()
		r.Purse = p
		r.Audits.CreditsBought += bought
		r.Audits.BonusCredits += bonus
	}
	return bought+bonus > 0
}

// AddServiceCredit gives one game for nothing.
func (b *Books) AddServiceCredit() {
	r := b.change()
	r.Credits++
	r.Audits.ServiceCredits++
}

// ClearCredits takes away the unspent credits, and all that is waiting to become one.
func (b *Books) ClearCredits() {
	r := b.change()
	r.Audits.CreditsCleared += r.Credits
	r.Purse = Purse{}
}

// TestMeter moves the coin meter on by one, and counts that, so that its reading can still be explained.
func (b *Books) TestMeter() {
	r := b.change()
	r.Meter.Due++
	r.Audits.MeterTests++
}

// Metered notes pulses that the coin meter has had.
func (b *Books) Metered(pulses int) {
	r := b.change()
	r.Meter.Due = max(r.Meter.Due-pulses, 0)
}
