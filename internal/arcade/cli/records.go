package cli

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

type scoresCommand struct {
	stateFlag
	jsonFlag
}

// ScoreRow is a line of a top ten, with where it stands.
type ScoreRow struct {
	books.Score
	TopTen string
	Rank   int    // from 1
	Replay string // the file's path, or empty if there is none
}

func (c *scoresCommand) Run(e *env) error {
	dir := c.observed(e)
	record, err := readRecord(e, dir)
	if err != nil {
		return err
	}
	files, _ := dir.List() // with no list, no replay is offered
	var rows []ScoreRow
	for _, name := range slices.Sorted(maps.Keys(record.TopTens)) {
		for i, score := range record.TopTens[name] {
			row := ScoreRow{Score: score, TopTen: name, Rank: i + 1}
			if file := store.ReplayName(score.Game); slices.Contains(files, file) {
				row.Replay = dir.Path(file)
			}
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 && !c.JSON {
		_, err := fmt.Fprintf(e.out, "No scores yet in %s.\n", dir)
		return err
	}
	return e.PrintScores(e.out, rows, c.JSON)
}

// readRecord warns if the folder has no record, since its name may be mistyped.
func readRecord(e *env, dir store.Dir) (books.Record, error) {
	found, err := store.Folder{FS: dir, Program: e.name()}.Read()
	switch {
	case err != nil:
		return books.Record{}, err
	case found.Destroyed():
		return books.Record{}, fmt.Errorf("%s: %w", dir, store.ErrLost)
	case found.Record.Lost:
		fmt.Fprintf(e.errOut, "%s: warning: %s: %v\n", e.command(), dir, store.ErrLost)
	case found.Fresh:
		fmt.Fprintf(e.errOut, "%s: warning: nothing has been saved in %s: if games have been played, check --state\n", e.command(), dir)
	}
	return found.Record, nil
}
