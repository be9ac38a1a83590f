package arcade

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/cli"
)

// Formats lets a game keep the shape that its files and output had before it was
// on this package. A new game leaves it empty. Any function may be nil.
type Formats struct {
	// ReadHeader and WriteHeader convert the 31 bytes of a replay in format 1, which
	// hold all of a [Replay] but its buttons. A replay is written in that format unless
	// WriteHeader is nil, or returns nil. It cannot hold a second player.
	ReadHeader  func([]byte) (Replay, error)
	WriteHeader func(Replay) ([]byte, error)
	// PrintScores and PrintReplay write the output of the commands scores and replay.
	PrintScores func(w io.Writer, rows []Row, asJSON bool) error
	PrintReplay func(w io.Writer, r Replay, asJSON bool) error
}

// Row is a score with its place, as the scores command lists it.
type Row struct {
	Score
	TopTen string
	Rank   int    // from 1
	Replay string // the path of its file, or empty if there is none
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

func (t *Title) printScores(w io.Writer, found []cli.ScoreRow, asJSON bool) error {
	rows, lines := []Row{}, []scoreJSON{}
	var text strings.Builder
	for _, r := range found {
		rows = append(rows, Row{scoreOf(r.Score), r.TopTen, r.Rank, r.Replay})
		names := string(r.AppendNames(nil))
		initials, partner, _ := strings.Cut(names, "+")
		lines = append(lines, scoreJSON{r.TopTen, r.Rank, initials, partner, r.Points, r.Won, r.Rematch, r.Figures, r.Replay})
		if r.Rank == 1 {
			fmt.Fprintln(&text, strings.TrimSuffix("Top ten, "+r.TopTen, ", "))
		}
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%2d  %s  %7d  %-15s  %s", r.Rank, names, r.Points, t.note(r.Score), r.Replay), " "))
	}
	switch {
	case t.Formats.PrintScores != nil:
		return t.Formats.PrintScores(w, rows, asJSON)
	case asJSON:
		return cli.PrintJSON(w, lines)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (t *Title) printReplay(w io.Writer, r Replay, asJSON bool) error {
	switch {
	case t.Formats.PrintReplay != nil:
		return t.Formats.PrintReplay(w, r, asJSON)
	case asJSON:
		return cli.PrintJSON(w, t.headerOf(r))
	}
	_, err := fmt.Fprintf(w, "Score %d in %v.\n", r.Result.Score, time.Duration(r.Ticks/Hz)*time.Second)
	return err
}
