package holdem

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// The shapes in this file are promised to files and scripts, and never change.

// header is the game's part of a replay in format 1.
type header struct {
	Rules      sim.RulesVersion
	Difficulty sim.Difficulty
	LongTimers bool
	Seed       sim.Seed
	Ticks      uint32
	Score      uint32
	Wave       uint8
	Won        bool
	BestHand   poker.Category
	Digest     sim.Digest
}

// writeHeader leaves later rules to format 2, which has room for a second player.
func writeHeader(r arcade.Replay) ([]byte, error) {
	o := optionsOf(r.Setup)
	if err := o.Validate(); err != nil || o.Rules > sim.Rules1 {
		return nil, err
	}
	wave, best := view.ReadFigures(r.Result.Figures)
	return binary.Append(nil, binary.LittleEndian, header{
		Rules: sim.Rules1, Difficulty: o.Difficulty, LongTimers: o.LongTimers, Seed: sim.Seed(r.Setup.Seed),
		Ticks: uint32(r.Ticks), Score: uint32(r.Result.Score), Wave: uint8(wave), Won: r.Result.Won, BestHand: best,
		Digest: sim.Digest(r.Result.Digest),
	})
}

func readHeader(data []byte) (arcade.Replay, error) {
	var h header
	if _, err := binary.Decode(data, binary.LittleEndian, &h); err != nil {
		return arcade.Replay{}, err
	}
	if h.Rules == 0 {
		return arcade.Replay{}, errors.New("the replay is damaged or was altered: no release writes a version 0; use another copy")
	}
	o := sim.Options{Rules: h.Rules, Difficulty: h.Difficulty, LongTimers: h.LongTimers}
	if err := o.Validate(); err != nil {
		return arcade.Replay{}, fmt.Errorf("the replay was made by a newer release: %w", err)
	}
	result := sim.Result{Wave: int(h.Wave), Score: int(h.Score), Won: h.Won, BestHand: h.BestHand, Digest: h.Digest}
	return arcade.Replay{Setup: setupOf(o, h.Seed), Ticks: int(h.Ticks), Result: resultOf(result)}, nil
}

type gameSummary struct {
	Seed   uint64 `json:"seed"`
	Ticks  int    `json:"ticks"`
	Wave   int    `json:"wave"`
	Score  int    `json:"score"`
	Won    bool   `json:"won"`
	Digest string `json:"digest"`
	// The replay command leaves these out for rules 1, as release 1 did.
	Rules   sim.RulesVersion `json:"rules,omitempty"`
	Players int              `json:"players,omitempty"`
}

func summaryOf(r arcade.Replay) gameSummary {
	wave, _ := view.ReadFigures(r.Result.Figures)
	s := gameSummary{
		uint64(seedOf(r.Setup)), r.Ticks, wave, r.Result.Score, r.Result.Won, sim.Digest(r.Result.Digest).String(),
		cmp.Or(sim.RulesVersion(r.Setup.Rules), sim.Rules1), 1,
	}
	if r.HeldP2 != nil {
		s.Players = 2
	}
	return s
}

func printReplay(w io.Writer, r arcade.Replay, asJSON bool) error {
	s := summaryOf(r)
	if s.Rules == sim.Rules1 {
		s.Rules, s.Players = 0, 0
	}
	return s.print(w, asJSON)
}

func (s gameSummary) print(w io.Writer, asJSON bool) error {
	if asJSON {
		return printJSON(w, s)
	}
	ending := fmt.Sprintf("Reached wave %d", s.Wave)
	if s.Won {
		ending = "Won"
	}
	_, err := fmt.Fprintf(w, "%s in %v with %d points. Digest %v.\n", ending, time.Duration(s.Ticks/sim.Hz)*time.Second, s.Score, s.Digest)
	return err
}

type scoreLine struct {
	Difficulty string `json:"difficulty"`
	Rank       int    `json:"rank"`
	Initials   string `json:"initials"`
	Score      int    `json:"score"`
	Wave       int    `json:"wave"`
	Won        bool   `json:"won"`
	BestHand   string `json:"best_hand"`
	Replay     string `json:"replay"` // empty if the file is gone
	// Lines of rules 1 have none of these.
	Rules   sim.RulesVersion `json:"rules,omitempty"`
	Players int              `json:"players,omitempty"`
	Deal    int              `json:"tournament_deal,omitempty"`
	Partner string           `json:"partner,omitempty"`
	Rematch bool             `json:"rematch,omitempty"`
}

func lineOf(r arcade.Row) scoreLine {
	t := view.ReadTable(r.TopTen)
	wave, best := view.ReadFigures(r.Figures)
	l := scoreLine{
		Difficulty: t.Difficulty.String(), Rank: r.Rank, Initials: string(r.Initials[:]), Score: r.Points, Wave: wave, Won: r.Won,
		BestHand: best.String(), Replay: r.Replay, Deal: t.Deal, Rematch: r.Rematch,
	}
	if t.Rules > sim.Rules1 {
		l.Rules, l.Players = t.Rules, 1
	}
	if t.Pairs {
		l.Players, l.Partner = 2, string(r.Partner[:])
	}
	return l
}

// printScores puts the everyday top ten first: the newest rules, no tournament, normal, one player.
func printScores(w io.Writer, rows []arcade.Row, asJSON bool) error {
	slices.SortStableFunc(rows, func(a, b arcade.Row) int {
		x, y := view.ReadTable(a.TopTen), view.ReadTable(b.TopTen)
		return cmp.Or(cmp.Compare(y.Rules, x.Rules), cmp.Compare(x.Deal, y.Deal), cmp.Compare(x.Difficulty, y.Difficulty))
	})
	lines, text := []scoreLine{}, new(strings.Builder)
	for _, r := range rows {
		l, mark := lineOf(r), " "
		lines = append(lines, l)
		if l.Rank == 1 {
			fmt.Fprintf(text, "Top ten, %s\n", r.TopTen)
		}
		if l.Rematch {
			mark = "*"
		}
		fmt.Fprintf(text, "%2d  %s%s %7d  wave %2d  %-15s  %s\n", l.Rank, r.AppendNames(nil), mark, l.Score, l.Wave, l.BestHand, l.Replay)
	}
	if asJSON {
		return printJSON(w, lines)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
