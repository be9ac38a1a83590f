//go:build !js

package arcade

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

type scoreJSON struct {
	Game     string         `json:"game,omitempty"`
	Program  string         `json:"program,omitempty"`
	TopTen   string         `json:"top_ten"`
	Rank     int            `json:"rank"`
	Initials string         `json:"initials"`
	Partner  string         `json:"partner,omitempty"`
	Score    int            `json:"score"`
	Time     Time           `json:"time_ticks,omitempty"`
	Won      bool           `json:"won"`
	Rematch  bool           `json:"rematch,omitempty"`
	Figures  map[string]int `json:"figures,omitempty"`
	Replay   string         `json:"replay"`
}

func (t *Title) scoresCommand(f *flag.FlagSet) cli.Action {
	state, asJSON := cli.StateFlag(f), cli.JSONFlag(f)
	return func(e *cli.Env) error { return t.printScores(e, state.Observed(e), *asJSON) }
}

func (t *Title) printScores(e *cli.Env, dir store.Dir, asJSON bool) error {
	record, err := cli.ReadRecord(e, dir)
	if err != nil {
		return err
	}
	if path := record.Settings.Path; path != "" {
		games := t.lineup(path)
		t, e.Schema = games.Title, games.schema
	}
	files, _ := dir.List() // with no list, no replay is offered
	exists := map[string]bool{}
	for _, file := range files {
		exists[file] = true
	}
	lines, text := []any{}, new(strings.Builder)
	for i, g := range t.games() {
		key, game := e.Schema.Games[i].Key, ""
		if e.Schema.Several() {
			game = g.Name
		}
		names := record.TopTenNames(key)
		if g.Formats.CompareTopTens != nil {
			slices.SortStableFunc(names, g.Formats.CompareTopTens)
		}
		for _, name := range names {
			fmt.Fprintln(text, strings.TrimPrefix(game+": ", ": ")+strings.TrimSuffix("Top ten, "+name, ", "))
			for i, score := range record.TopTens[books.TopTenID{Game: key, Name: name}] {
				row := Row{Score: score, TopTen: name, Rank: i + 1}
				if file := store.ReplayName(score.Game); exists[file] {
					row.Replay = dir.Path(file)
				}
				lines = append(lines, g.scoreJSON(game, row))
				fmt.Fprintln(text, g.scoreText(row))
			}
		}
	}
	if asJSON {
		return cli.PrintJSON(e.Out, lines)
	}
	_, err = io.WriteString(e.Out, cmp.Or(text.String(), fmt.Sprintf("No scores yet in %s.\n", dir)))
	return err
}

func (t *Title) scoreText(r Row) string {
	names, note := r.AppendNames(nil), ""
	attempt(func() { note = t.note(r.Score) }) // one game's fault must not cost the others' lists
	if r.Rematch {
		names = append(names, '*')
	}
	return strings.TrimRight(fmt.Sprintf("%2d  %-8s %7s  %-15s  %s", r.Rank, names, r.AppendResult(nil), note, r.Replay), " ")
}

// scoreJSON gives the lines of several games one shape, with the game's name.
func (t *Title) scoreJSON(game string, r Row) any {
	if t.Formats.ScoreJSON != nil && game == "" {
		return t.Formats.ScoreJSON(r)
	}
	line := scoreJSON{game, "", r.TopTen, r.Rank, r.Initials.String(), r.PartnerNames(), r.Points, r.Time, r.Won, r.Rematch, r.Figures, r.Replay}
	if game != "" {
		line.Program = t.program()
	}
	return line
}
