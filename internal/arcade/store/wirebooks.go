package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// These convert to and from the types of package books, so a new counter there
// does not compile until it has a name here. Amounts are in hundredths.

type wireAudits struct {
	Plays          int          `json:"plays"`
	Wins           int          `json:"wins"`
	PlayTicks      int64        `json:"play_ticks"`
	Takings        money.Amount `json:"takings,omitempty"`
	Coins          int          `json:"coins"`
	ValuedCoins    int          `json:"valued_coins,omitempty"`
	CreditsBought  int          `json:"credits_bought"`
	BonusCredits   int          `json:"bonus_credits,omitempty"`
	ServiceCredits int          `json:"service_credits"`
	CreditsSpent   int          `json:"credits_spent"`
	CreditsCleared int          `json:"credits_cleared"`
	Refunds        int          `json:"refunds"`
	MeterTests     int          `json:"meter_tests,omitempty"`
	Restarts       int          `json:"restarts"`
}

type wireTally struct {
	Takings        money.Amount `json:"takings"`
	Coins          int          `json:"coins"`
	ValuedCoins    int          `json:"valued_coins"`
	Plays          int          `json:"plays"`
	ServiceCredits int          `json:"service_credits"`
	Refunds        *int         `json:"refunds,omitempty"` // which release 2 did not write
}

func tallyToWire(t books.Tally) wireTally {
	if t == (books.Tally{}) {
		return wireTally{}
	}
	return wireTally{t.Takings, t.Coins, t.ValuedCoins, t.Plays, t.ServiceCredits, &t.Refunds}
}

// tally takes so many refunds for one that has none written.
func (w wireTally) tally(refunds int) books.Tally {
	if w == (wireTally{}) {
		return books.Tally{}
	}
	return books.Tally{
		Takings: w.Takings, Coins: w.Coins, ValuedCoins: w.ValuedCoins, Plays: w.Plays, ServiceCredits: w.ServiceCredits, Refunds: *cmp.Or(w.Refunds, &refunds),
	}
}

type wireTotals struct {
	Audits      wireAudits  `json:"audits,omitzero"`
	Lengths     wireLengths `json:"game_lengths,omitzero"`
	Collected   wireTally   `json:"collected,omitzero"`
	Collections int         `json:"collections,omitempty"`
}

type wirePulses struct {
	First  int `json:"first"`
	Second int `json:"second"`
}

type wireMeter struct {
	Due  int          `json:"due"`
	Part money.Amount `json:"part"`
}

type wireLengths struct {
	Games [7]int `json:"games"`
	Ticks int64  `json:"ticks"`
}

type wireCollection struct {
	Number   int            `json:"number"`
	Date     books.Date     `json:"date,omitempty"`
	Currency money.Currency `json:"currency,omitempty"`
	wireTally
}

func (t wireTotals) belowZero() bool {
	a := t.Audits
	return min(a.Plays, a.Wins, a.Coins, a.ValuedCoins, a.CreditsBought, a.BonusCredits, a.ServiceCredits, a.CreditsSpent, a.CreditsCleared, a.Refunds, a.MeterTests, a.Restarts) < 0 ||
		min(t.Collections, slices.Min(t.Lengths.Games[:])) < 0 || min(int64(a.Takings), a.PlayTicks, t.Lengths.Ticks) < 0
}

func (w wireRecord) checkCounts() error {
	totals := slices.AppendSeq([]wireTotals{{Audits: w.Audits, Lengths: w.Lengths}}, maps.Values(w.Inherited))
	if min(w.Credits, w.Coins, w.BonusDue, w.Waiting.First, w.Waiting.Second, w.Meter.Due, w.WrongPINs) < 0 ||
		min(w.Balance, w.TowardsBonus, w.BonusAtStart, w.Meter.Part) < 0 || w.LastGame < 0 || slices.ContainsFunc(totals, wireTotals.belowZero) {
		return errors.New("the record has a count below zero")
	}
	return nil
}

// checkCollections also sees to it that no text but a date or a currency reaches a spreadsheet.
func (w wireRecord) checkCollections() error {
	impossible := func(t books.Tally) bool {
		return t.Takings < 0 || min(t.ValuedCoins, t.UnvaluedCoins(), t.Plays, t.ServiceCredits, t.Refunds) < 0
	}
	box := books.Record{Audits: books.Audits(w.Audits), CashBox: books.CashBox{Collected: w.Collected.tally(w.Audits.Refunds)}}
	if len(w.Collections) > books.MaxCollections || impossible(box.CashBox.Collected) || impossible(box.SinceCollection()) ||
		slices.ContainsFunc(w.Collections, func(c wireCollection) bool {
			_, err := time.Parse(books.DateLayout, string(c.Date))
			return c.Number < 1 || c.Date != "" && err != nil || c.Currency != "" && !settings.IsCurrency(c.Currency) || impossible(c.tally(0))
		}) {
		return errors.New("the record has an impossible collection")
	}
	return nil
}
