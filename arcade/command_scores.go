//go:build !js

package arcade

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

type scoresCommand struct {
	cli.StateFlag
	cli.JSONFlag
}

type scoreJSON struct {
	TopTen   string         `json:"top_ten"`
	Rank     int            `json:"rank"`
	Initials string         `json:"initials"`
	Partner  string         `json:"partner,omitempty"`
	Score    int            `json:"score"`
	Won      bool           `json:"won"`
	Rematch  bool           `json:"rematch,omitempty"`
	Figures  map[string]int `json:"figures,omitempty"`
	Replay   string         `json:"replay"`
}

func (c *scoresCommand) Run(e *cli.Env, t *Title) error {
	dir := c.Observed(e)
	record, err := cli.ReadRecord(e, dir)
	if err != nil {
		return err
	}
	files, _ := dir.List() // with no list, no replay is offered
	lines, text := []any{}, new(strings.Builder)
	topTens := slices.Sorted(maps.Keys(record.TopTens))
	if t.Formats.CompareTopTens != nil {
		slices.SortStableFunc(topTens, t.Formats.CompareTopTens)
	}
	for _, name := range topTens {
		fmt.Fprintln(text, strings.TrimSuffix("Top ten, "+name, ", "))
		for i, score := range record.TopTens[name] {
			row, names := Row{Score: score, TopTen: name, Rank: i + 1}, string(score.AppendNames(nil))
			if file := store.ReplayName(score.Game); slices.Contains(files, file) {
				row.Replay = dir.Path(file)
			}
			if score.Rematch {
				names += "*"
			}
			lines = append(lines, t.scoreJSON(row))
			fmt.Fprintln(text, strings.TrimRight(fmt.Sprintf("%2d  %-8s %7d  %-15s  %s", row.Rank, names, row.Points, t.note(score), row.Replay), " "))
		}
	}
	if c.JSON {
		return cli.PrintJSON(e.Out, lines)
	}
	_, err = io.WriteString(e.Out, cmp.Or(text.String(), fmt.Sprintf("No scores yet in %s.\n", dir)))
	return err
}

func (t *Title) scoreJSON(r Row) any {
	if t.Formats.ScoreJSON != nil {
		return t.Formats.ScoreJSON(r)
	}
	return scoreJSON{r.TopTen, r.Rank, r.Initials.String(), r.PartnerNames(), r.Points, r.Won, r.Rematch, r.Figures, r.Replay}
}
