package store

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// checkRecord refuses what no cabinet could have saved. A backup can come from anywhere.
func checkRecord(r books.Record) error {
	totals := slices.AppendSeq([]books.Totals{{Audits: r.Audits, Uses: r.Uses, Lengths: r.Lengths}}, maps.Values(r.Inherited))
	if min(r.Credits, r.BonusDue, slices.Min(r.Waiting[:]), r.Meter.Due, r.WrongPINs, r.InPlay) < 0 ||
		min(r.Coins, r.Balance, r.TowardsBonus, r.BonusAtStart, r.Meter.Part) < 0 || r.LastGame < 0 || slices.ContainsFunc(totals, belowZero) {
		return errors.New("the record has a count below zero")
	}
	if box := r.CashBox; len(box.Collections) > books.MaxCollections || impossibleTally(box.Collected) || impossibleTally(r.SinceCollection()) ||
		slices.ContainsFunc(box.Collections, impossibleCollection) {
		return errors.New("the record has an impossible collection")
	}
	for _, topTen := range r.TopTens {
		if len(topTen) > books.Ranks || slices.ContainsFunc(topTen, func(s books.Score) bool { return !s.Counts() || s.Game < 0 }) {
			return errors.New("the record has an impossible score")
		}
	}
	for _, data := range r.Saved {
		if len(data) > books.MaxSaved {
			return errors.New("the record has too much of a game's own data")
		}
	}
	if !isGame(r.Playing) || slices.ContainsFunc(totals, hasImpossibleUse) {
		return errors.New("the record has impossible figures for a game")
	}
	return nil
}

func belowZero(t books.Totals) bool {
	a := t.Audits
	return min(a.Plays, a.Wins, a.Continues, a.Coins, a.ValuedCoins, a.CreditsBought, a.BonusCredits, a.ServiceCredits, a.CreditsSpent, a.CreditsCleared, a.Refunds, a.MeterTests, a.Restarts) < 0 ||
		min(t.Collections, slices.Min(t.Lengths.Games[:])) < 0 || min(int64(a.Takings), a.PlayTicks, t.Lengths.Ticks) < 0
}

// isGame sees to it that no other text reaches a spreadsheet or the metrics as a game's name.
func isGame(key settings.GameKey) bool {
	return key == settings.Home || settings.IsProgram(string(key))
}

func hasImpossibleUse(t books.Totals) bool {
	for game, u := range t.Uses {
		if !settings.IsProgram(string(game)) || min(u.Plays, u.Continues, u.CreditsSpent, u.Refunds) < 0 || u.PlayTicks < 0 {
			return true
		}
	}
	return false
}

func impossibleTally(t books.Tally) bool {
	return t.Takings < 0 || min(t.ValuedCoins, t.UnvaluedCoins(), t.Plays, t.ServiceCredits, t.Refunds) < 0
}

// impossibleCollection also sees to it that no text but a date or a currency reaches a spreadsheet.
func impossibleCollection(c books.Collection) bool {
	_, err := time.Parse(books.DateLayout, string(c.Date))
	return c.Number < 1 || c.Date != "" && err != nil || c.Currency != "" && !settings.IsCurrency(c.Currency) || impossibleTally(c.Tally)
}
