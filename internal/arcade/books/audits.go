package books

import (
	"strconv"
	"time"
)

// Hz is the ticks in a second, for every game on a cabinet.
const Hz = 60

// Audits are the operator's counters. They only grow.
type Audits struct {
	Plays          int
	Wins           int
	PlayTicks      int64 // time spent in games, at [Hz]
	Coins          int
	CreditsBought  int
	ServiceCredits int
	CreditsSpent   int
	CreditsCleared int
	Refunds        int
	Restarts       int // starts of the program after the first
}

// PlayTime returns the time spent in games, to the second.
func (a Audits) PlayTime() time.Duration { return time.Duration(a.PlayTicks/Hz) * time.Second }

// AuditLine is one counter as the operator reads it.
type AuditLine struct{ Label, Value string }

// Lines returns the counters with their names.
func (a Audits) Lines() []AuditLine {
	return []AuditLine{
		{"Plays", strconv.Itoa(a.Plays)},
		{"Wins", strconv.Itoa(a.Wins)},
		{"Play time", a.PlayTime().String()},
		{"Coins", strconv.Itoa(a.Coins)},
		{"Credits bought", strconv.Itoa(a.CreditsBought)},
		{"Service credits", strconv.Itoa(a.ServiceCredits)},
		{"Credits spent", strconv.Itoa(a.CreditsSpent)},
		{"Credits returned", strconv.Itoa(a.Refunds)},
		{"Credits cleared", strconv.Itoa(a.CreditsCleared)},
		{"Restarts", strconv.Itoa(a.Restarts)},
	}
}

// addGrowth adds what each counter gained between from and to.
func (a *Audits) addGrowth(from, to Audits) {
	a.Plays += to.Plays - from.Plays
	a.Wins += to.Wins - from.Wins
	a.PlayTicks += to.PlayTicks - from.PlayTicks
	a.Coins += to.Coins - from.Coins
	a.CreditsBought += to.CreditsBought - from.CreditsBought
	a.ServiceCredits += to.ServiceCredits - from.ServiceCredits
	a.CreditsSpent += to.CreditsSpent - from.CreditsSpent
	a.CreditsCleared += to.CreditsCleared - from.CreditsCleared
	a.Refunds += to.Refunds - from.Refunds
	a.Restarts += to.Restarts - from.Restarts
}
