package books

import (
	"strconv"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/money"
)

// Hz is the ticks in a second, for every game on a cabinet.
const Hz = 60

// Audits are the operator's counters. They only grow.
type Audits struct {
	Plays          int          `json:"plays"`
	Wins           int          `json:"wins"`
	Continues      int          `json:"continues,omitempty"`
	PlayTicks      int64        `json:"play_ticks"` // time spent in games, at [Hz]
	Takings        money.Amount `json:"takings,omitempty"`
	Coins          int          `json:"coins"`                  // pulses
	ValuedCoins    int          `json:"valued_coins,omitempty"` // those of Coins that are in Takings
	CreditsBought  int          `json:"credits_bought"`
	BonusCredits   int          `json:"bonus_credits,omitempty"`
	ServiceCredits int          `json:"service_credits"`
	CreditsSpent   int          `json:"credits_spent"`
	CreditsCleared int          `json:"credits_cleared"`
	Refunds        int          `json:"refunds"`
	MeterTests     int          `json:"meter_tests,omitempty"`
	Restarts       int          `json:"restarts"` // starts of the program after the first
}

// PlayTime returns the time spent in games, to the second.
func (a Audits) PlayTime() time.Duration { return time.Duration(a.PlayTicks/Hz) * time.Second }

// Tally returns the takings and plays of the cabinet's life.
func (a Audits) Tally() Tally {
	return Tally{a.Takings, a.Coins, a.ValuedCoins, a.Plays, a.ServiceCredits, a.Refunds}
}

// AuditLine is one counter as the operator reads it.
type AuditLine struct{ Label, Value string }

// Lines returns a period's counters with their names.
func (t Tally) Lines(c money.Currency) []AuditLine {
	lines := []AuditLine{{"Takings", c.Mark(t.Takings.String())}, {"Coins", strconv.Itoa(t.Coins)}}
	if n := t.UnvaluedCoins(); n > 0 {
		lines = append(lines, AuditLine{"Coins, no value", strconv.Itoa(n)})
	}
	return append(lines, AuditLine{"Plays", strconv.Itoa(t.Plays)}, AuditLine{"Credits returned", strconv.Itoa(t.Refunds)},
		AuditLine{"Service credits", strconv.Itoa(t.ServiceCredits)})
}

// Lines returns the counters with their names.
func (a Audits) Lines(c money.Currency) []AuditLine {
	lines := a.Tally().Lines(c)
	if a.Continues > 0 {
		lines = append(lines, AuditLine{"Continues", strconv.Itoa(a.Continues)})
	}
	return append(lines, []AuditLine{
		{"Credits bought", strconv.Itoa(a.CreditsBought)},
		{"Bonus credits", strconv.Itoa(a.BonusCredits)},
		{"Credits spent", strconv.Itoa(a.CreditsSpent)},
		{"Credits cleared", strconv.Itoa(a.CreditsCleared)},
		{"Wins", strconv.Itoa(a.Wins)},
		{"Play time", a.PlayTime().String()},
		{"Meter tests", strconv.Itoa(a.MeterTests)},
		{"Restarts", strconv.Itoa(a.Restarts)},
	}...)
}

// addDelta adds what each counter gained between from and to.
func (a *Audits) addDelta(from, to Audits) {
	move(&a.Plays, from.Plays, to.Plays)
	move(&a.Wins, from.Wins, to.Wins)
	move(&a.Continues, from.Continues, to.Continues)
	move(&a.PlayTicks, from.PlayTicks, to.PlayTicks)
	move(&a.Takings, from.Takings, to.Takings)
	move(&a.Coins, from.Coins, to.Coins)
	move(&a.ValuedCoins, from.ValuedCoins, to.ValuedCoins)
	move(&a.CreditsBought, from.CreditsBought, to.CreditsBought)
	move(&a.BonusCredits, from.BonusCredits, to.BonusCredits)
	move(&a.ServiceCredits, from.ServiceCredits, to.ServiceCredits)
	move(&a.CreditsSpent, from.CreditsSpent, to.CreditsSpent)
	move(&a.CreditsCleared, from.CreditsCleared, to.CreditsCleared)
	move(&a.Refunds, from.Refunds, to.Refunds)
	move(&a.MeterTests, from.MeterTests, to.MeterTests)
	move(&a.Restarts, from.Restarts, to.Restarts)
}
