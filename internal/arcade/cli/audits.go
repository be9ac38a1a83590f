package cli

import (
	"flag"
	"fmt"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

type auditsSummary struct {
	Plays          int `json:"plays"`
	Wins           int `json:"wins"`
	Continues      int `json:"continues"`
	PlaySeconds    int `json:"play_seconds"`
	Coins          int `json:"coins"`
	Credits        int `json:"credits"`
	CreditsBought  int `json:"credits_bought"`
	BonusCredits   int `json:"bonus_credits"`
	ServiceCredits int `json:"service_credits"`
	CreditsSpent   int `json:"credits_spent"`
	Refunds        int `json:"credits_returned"`
	CreditsCleared int `json:"credits_cleared"`
	MeterTests     int `json:"meter_tests"`
	Restarts       int `json:"restarts"`

	Currency      money.Currency `json:"currency"`
	Takings       string         `json:"takings"`
	UnvaluedCoins int            `json:"coins_without_value"`
	Balance       string         `json:"money_unspent"`

	TakingsSince string              `json:"takings_since_collection"`
	CoinsSince   int                 `json:"coins_since_collection"`
	PlaysSince   int                 `json:"plays_since_collection"`
	RefundsSince int                 `json:"credits_returned_since_collection"`
	Collections  []collectionSummary `json:"collections"`

	AverageSeconds int             `json:"average_game_seconds"`
	Lengths        []lengthSummary `json:"game_lengths"`

	Games []gameSummary `json:"games"`
}

type gameSummary struct {
	Name         string `json:"name"`
	Program      string `json:"program"`
	TakenOut     bool   `json:"taken_out,omitempty"`
	Plays        int    `json:"plays"`
	Continues    int    `json:"continues"`
	CreditsSpent int    `json:"credits_spent"`
	Refunds      int    `json:"credits_returned"`
	PlaySeconds  int    `json:"play_seconds"`
}

type collectionSummary struct {
	Number         int            `json:"number"`
	Date           books.Date     `json:"date,omitempty"`
	Currency       money.Currency `json:"currency"`
	Takings        string         `json:"takings"`
	Coins          int            `json:"coins"`
	UnvaluedCoins  int            `json:"coins_without_value"`
	Plays          int            `json:"plays"`
	ServiceCredits int            `json:"service_credits"`
	Refunds        int            `json:"credits_returned"`
}

type lengthSummary struct {
	FromMinutes int `json:"from_minutes"`
	Games       int `json:"games"`
}

// Audits prints the takings, collections and plays.
func Audits(f *flag.FlagSet) Action {
	state, asJSON := StateFlag(f), JSONFlag(f)
	asCSV := f.Bool("csv", false, "Print the takings and collections for a spreadsheet.")
	return func(e *Env) error {
		if *asJSON && *asCSV {
			return UsageError("choose either --json or --csv")
		}
		record, err := ReadRecord(e, state.Observed(e))
		if err != nil {
			return err
		}
		switch s := e.Schema.Effective(record.Settings); {
		case *asJSON:
			err = PrintJSON(e.Out, summarise(record, s))
		case *asCSV:
			_, err = e.Out.Write(record.CSV(s))
		default:
			_, err = fmt.Fprint(e.Out, record.Text(s))
		}
		return err
	}
}

func summarise(r books.Record, s *settings.Settings) auditsSummary {
	a, box := r.Audits, r.SinceCollection()
	sum := auditsSummary{
		Plays: a.Plays, Wins: a.Wins, Continues: a.Continues, PlaySeconds: int(a.PlayTime().Seconds()), Coins: a.Coins, Credits: r.Credits,
		CreditsBought: a.CreditsBought, BonusCredits: a.BonusCredits, ServiceCredits: a.ServiceCredits, CreditsSpent: a.CreditsSpent,
		Refunds: a.Refunds, CreditsCleared: a.CreditsCleared, MeterTests: a.MeterTests, Restarts: a.Restarts,
		Currency: s.Currency, Takings: a.Takings.String(), UnvaluedCoins: a.Tally().UnvaluedCoins(), Balance: r.Balance.String(),
		TakingsSince: box.Takings.String(), CoinsSince: box.Coins, PlaysSince: box.Plays, RefundsSince: box.Refunds, Collections: []collectionSummary{},
		AverageSeconds: int(r.Lengths.Average().Seconds()),
	}
	for _, c := range r.CashBox.Collections {
		sum.Collections = append(sum.Collections, collectionSummary{
			c.Number, c.Date, c.Currency, c.Takings.String(), c.Coins, c.UnvaluedCoins(), c.Plays, c.ServiceCredits, c.Refunds,
		})
	}
	for i, from := range append([]int{0}, books.LengthLimits[:]...) {
		sum.Lengths = append(sum.Lengths, lengthSummary{from, r.Lengths.Games[i]})
	}
	for _, g := range r.ByGame(s) {
		sum.Games = append(sum.Games, gameSummary{g.Name, g.Program, g.TakenOut, g.Plays, g.Continues, g.CreditsSpent, g.Refunds, g.Seconds})
	}
	return sum
}
