package books

import (
	"math"
	"sort"

	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Purse is what players have paid for and not yet played.
type Purse struct {
	Credits int `json:"credits"`
	// Coins, or with a price Balance, is what has been put in and has not become a
	// credit: it is too little, or there are the most credits already.
	Coins   money.Amount `json:"coins"`
	Balance money.Amount `json:"balance,omitempty"`
	// TowardsBonus is what has been put in since the last bonus or the start of a game.
	TowardsBonus money.Amount `json:"towards_bonus,omitempty"`
	// BonusDue is the bonus credits that wait for room under the limit.
	BonusDue int `json:"bonus_due,omitempty"`
}

// Meter is how far the coin meter is behind the takings.
type Meter struct {
	Due  int          `json:"due"`  // pulses
	Part money.Amount `json:"part"` // less than one more
}

// unspent returns what the tariff buys credits from.
func (p *Purse) unspent(t settings.Tariff) *money.Amount {
	if t.Priced {
		return &p.Balance
	}
	return &p.Coins
}

// Pulses counts coins on each coin input.
type Pulses [settings.CoinInputs]int

// Count returns those of all.
func (p Pulses) Count() (sum int) {
	for _, n := range p {
		sum += n
	}
	return sum
}

// TakeCoins books pulses, and reports whether they bought a credit.
func (b *Books) TakeCoins(coins Pulses) (bought bool) {
	b.CountCoins(coins)
	b.ValueCoins()
	return b.BuyCredits()
}

// CountCoins books pulses, which wait for [Books.ValueCoins].
func (b *Books) CountCoins(coins Pulses) {
	r := b.change()
	r.Audits.Coins += coins.Count()
	if !b.settings.FreePlay || b.settings.Lacks == "" { // or they would turn up as credits on the day that free play ends
		for i, n := range coins {
			r.Waiting[i] += n
		}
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
	var worth money.Amount
	for i, n := range waiting {
		worth += money.Amount(n) * s.Values[i]
	}
	units := waiting.Count()
	if s.Priced {
		r.Audits.Takings += worth
		r.Audits.ValuedCoins += min(waiting.Count(), r.SinceCollection().UnvaluedCoins()) // a merge may have brought in a collection of them
		r.Meter.Part += worth
		units = takeOut(&r.Meter.Part, s.MeterUnit, math.MaxInt)
	}
	if _, wired := s.Outputs[settings.CoinMeter]; wired {
		r.Meter.Due += units
	} else {
		r.Meter = Meter{}
	}
	if !s.FreePlay {
		*r.unspent(s.Tariff) += worth
		r.addTowardsBonus(worth, s.Tariff)
	}
}

// addTowardsBonus counts money that is in the purse already.
func (p *Purse) addTowardsBonus(worth money.Amount, s settings.Tariff) {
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

// Due returns the least that must be put in to have so many credits, with any bonus on the way.
func (p Purse) Due(t settings.Tariff, credits int) money.Amount {
	plain := max(money.Amount(credits-p.Credits)*t.Price-*p.unspent(t), 0)
	return money.Amount(sort.Search(int(plain), func(more int) bool {
		after := p
		*after.unspent(t) += money.Amount(more)
		after.addTowardsBonus(money.Amount(more), t)
		return after.Credits+after.BonusDue+int(*after.unspent(t)/t.Price) >= credits
	}))
}

// takeOut takes a price from a sum as often as it goes, up to a limit, and returns how often.
func takeOut[N int | money.Amount](sum *N, price N, limit int) int {
	times := min(int(*sum/price), limit)
	*sum -= N(times) * price
	return times
}

// room returns how many more credits can be bought. A limit always allows the dearest game for every player.
func (b *Books) room() int {
	if b.settings.MaxCredits == 0 {
		return math.MaxInt
	}
	most := b.settings.MaxCredits
	for _, g := range b.settings.Games {
		most = max(most, g.Credits*min(g.Needs.Players, b.settings.Players))
	}
	return max(most-b.record.Credits, 0)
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
	odd := p.Coins * s.Values[0] // coins from before there was a price keep their worth to the player
	p.Coins = 0
	*p.unspent(s.Tariff) += odd
	bought := takeOut(p.unspent(s.Tariff), s.Price, room)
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

// AddServiceCredit gives one credit for nothing.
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
