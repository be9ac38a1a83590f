package books

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Text returns the audits, those of each game, the lengths of games and the collections, for reading.
func (r Record) Text(s *settings.Settings) string {
	var text strings.Builder
	section := func(heading string, lines []AuditLine) {
		text.WriteString(heading)
		for _, line := range lines {
			fmt.Fprintf(&text, "%-18s%s\n", line.Label, line.Value)
		}
	}
	section("", append(r.Audits.Lines(s.Currency), AuditLine{"Credits unspent", strconv.Itoa(r.Credits)}, AuditLine{"Money unspent", s.Exact(r.Balance)}))
	for _, g := range r.severalGames(s) {
		section("\n"+g.label()+"\n", g.Lines())
	}
	section("\nGame lengths\n", r.Lengths.Lines())
	section("\nSince the last collection\n", r.SinceCollection().Lines(s.Currency))
	for _, c := range r.CashBox.Collections {
		section(fmt.Sprintf("\nCollection %d, %s\n", c.Number, cmp.Or(c.Date, "no date")), c.Lines(c.Currency))
	}
	return text.String()
}

func (g GameUse) label() string {
	if g.TakenOut {
		return g.Name + " (taken out)"
	}
	return g.Name
}

// severalGames is empty for an only game, whose figures are the cabinet's.
func (r Record) severalGames(s *settings.Settings) []GameUse {
	if games := r.ByGame(s); len(games) > 1 {
		return games
	}
	return nil
}

// CSV returns one table for a spreadsheet: the cabinet's life, the time since the last collection, each collection, and each game.
func (r Record) CSV(s *settings.Settings) []byte {
	rows := [][]string{{"cabinet", "period", "date", "currency", "takings", "coins", "coins_without_value", "plays", "service_credits", "credits_returned"}}
	add := func(period string, date Date, c money.Currency, t Tally) {
		rows = append(rows, []string{
			asText(s.Name), period, string(date), string(c), t.Takings.String(),
			strconv.Itoa(t.Coins), strconv.Itoa(t.UnvaluedCoins()), strconv.Itoa(t.Plays), strconv.Itoa(t.ServiceCredits), strconv.Itoa(t.Refunds),
		})
	}
	add("life", "", s.Currency, r.Audits.Tally())
	add("since last collection", "", s.Currency, r.SinceCollection())
	for _, c := range r.CashBox.Collections {
		add(fmt.Sprint("collection ", c.Number), c.Date, c.Currency, c.Tally)
	}
	if games := r.severalGames(s); games != nil {
		rows = withGames(rows, GameUse{Use: r.Audits.Use(), Seconds: int(r.Audits.PlayTime().Seconds())}, games)
	}
	file := bytes.NewBufferString("\ufeff") // without which Excel does not read UTF-8
	w := csv.NewWriter(file)
	w.UseCRLF = true
	_ = w.WriteAll(rows) // a buffer cannot fail
	return file.Bytes()
}

// withGames adds a row for each game, and columns that only those and the cabinet's life have.
func withGames(rows [][]string, life GameUse, games []GameUse) [][]string {
	cells := func(g GameUse) []string {
		return []string{asText(g.label()), strconv.Itoa(g.CreditsSpent), strconv.Itoa(g.Continues), strconv.Itoa(g.Seconds)}
	}
	rows[0], rows[1] = append(rows[0], "game", "credits_spent", "continues", "play_seconds"), append(rows[1], cells(life)...)
	for i := range rows[2:] {
		rows[2+i] = append(rows[2+i], "", "", "", "")
	}
	for _, g := range games {
		rows = append(rows, append([]string{rows[1][0], "game", "", "", "", "", "", strconv.Itoa(g.Plays), "", strconv.Itoa(g.Refunds)}, cells(g)...))
	}
	return rows
}

// notText matches what a spreadsheet may take for a formula, a number, a truth value or a date.
var notText = regexp.MustCompile(`(?i)^(\PL|true$|false$|` +
	`(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?[\d ,./-]+$)`)

// asText marks such a cell with an apostrophe. A semicolon would begin a new cell in much of Europe, so it goes.
func asText(cell string) string {
	if notText.MatchString(cell) {
		cell = "'" + cell
	}
	return strings.ReplaceAll(cell, ";", ",")
}
