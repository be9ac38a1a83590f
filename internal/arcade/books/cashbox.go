package books

import (
	"slices"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/money"
)

// MaxCollections is how many collections are kept.
const MaxCollections = 24

// Tally is the takings and plays of some period.
type Tally struct {
	Takings        money.Amount `json:"takings"`
	Coins          int          `json:"coins"`
	ValuedCoins    int          `json:"valued_coins"` // those of Coins that are in Takings
	Plays          int          `json:"plays"`
	ServiceCredits int          `json:"service_credits"`
	Refunds        int          `json:"refunds"` // the credits that were returned
}

// UnvaluedCoins returns the coins that went in while no price was set.
func (t Tally) UnvaluedCoins() int { return t.Coins - t.ValuedCoins }

func (t Tally) minus(o Tally) Tally {
	return Tally{t.Takings - o.Takings, t.Coins - o.Coins, t.ValuedCoins - o.ValuedCoins, t.Plays - o.Plays, t.ServiceCredits - o.ServiceCredits, t.Refunds - o.Refunds}
}

func (t *Tally) addDelta(from, to Tally) {
	move(&t.Takings, from.Takings, to.Takings)
	move(&t.Coins, from.Coins, to.Coins)
	move(&t.ValuedCoins, from.ValuedCoins, to.ValuedCoins)
	move(&t.Plays, from.Plays, to.Plays)
	move(&t.ServiceCredits, from.ServiceCredits, to.ServiceCredits)
	move(&t.Refunds, from.Refunds, to.Refunds)
}

func (t Tally) atMost(o Tally) Tally {
	valued := min(t.ValuedCoins, o.ValuedCoins)
	return Tally{
		min(t.Takings, o.Takings), valued + min(t.UnvaluedCoins(), o.UnvaluedCoins()), valued,
		min(t.Plays, o.Plays), min(t.ServiceCredits, o.ServiceCredits), min(t.Refunds, o.Refunds),
	}
}

// Date is a local time such as "2026-12-29 21:30", or empty if the clock could not be trusted.
type Date string

// DateLayout is the form of a [Date], for package time.
const DateLayout = time.DateOnly + " 15:04"

// Collection is one emptying of the cash box, with all since the one before.
type Collection struct {
	Number   int            `json:"number"` // from 1
	Date     Date           `json:"date,omitempty"`
	Currency money.Currency `json:"currency,omitempty"`
	Tally
}

// CashBox is what has been collected.
type CashBox struct {
	Collected   Tally        `json:"collected,omitzero"`    // the audits at the last collection
	Collections []Collection `json:"collections,omitempty"` // newest first
}

func (c CashBox) lastNumber() int {
	if len(c.Collections) == 0 {
		return 0
	}
	return c.Collections[0].Number
}

func (c *CashBox) add(next Collection) {
	next.Number = c.lastNumber() + 1
	c.Collections = slices.Concat([]Collection{next}, c.Collections[:min(len(c.Collections), MaxCollections-1)])
}

// followedBy adds the collections of a later card. If that began from an old backup, its
// first ones have counted coins again that c had collected: what is over the total.
func (c CashBox) followedBy(later []Collection, total Totals) CashBox {
	listed := c.Collected
	for _, next := range later {
		listed.addDelta(Tally{}, next.Tally)
	}
	twice := listed.minus(total.Collected.atMost(listed))
	for i, next := range slices.Backward(later) {
		part := twice.atMost(next.Tally)
		next.Tally, twice = next.minus(part), twice.minus(part)
		c.add(next)
		c.Collections[0].Number = total.Collections - i // there may have been more than are kept
	}
	return c
}

// SinceCollection returns what should be in the cash box, and the plays that put it there.
func (r Record) SinceCollection() Tally { return r.Audits.Tally().minus(r.CashBox.Collected) }

// WhyNotCollect returns why a collection would mean nothing or be wrong, or "".
func (r Record) WhyNotCollect() string {
	switch {
	case r.Waiting.Count() > 0:
		return "Some coins have no value yet. Set it first, under Coins, Prices."
	case r.SinceCollection().Coins == 0:
		return "No coin has gone in since the last collection."
	}
	return ""
}

// Collect notes that the cash box has been emptied, unless there is a reason not to. Players keep their credits.
func (b *Books) Collect(date Date) {
	if b.record.WhyNotCollect() != "" {
		return
	}
	r := b.change()
	r.CashBox.add(Collection{Date: date, Currency: b.settings.Currency, Tally: r.SinceCollection()})
	r.markCollected(Tally{})
}
