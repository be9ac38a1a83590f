package holdem

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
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

func writeHeader(r arcade.Replay) ([]byte, error) {
	o := optionsOf(r.Setup)
	if err := o.Validate(); err != nil {
		return nil, err
	}
	wave, best := view.ReadFigures(r.Result.Figures)
	return binary.Append(nil, binary.LittleEndian, header{
		Rules: cmp.Or(o.Rules, sim.NewestRules()), Difficulty: o.Difficulty, LongTimers: o.LongTimers, Seed: sim.Seed(r.Setup.Seed),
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
}

func printReplay(w io.Writer, r arcade.Replay, asJSON bool) error {
	wave, _ := view.ReadFigures(r.Result.Figures)
	digest := sim.Digest(r.Result.Digest)
	if asJSON {
		return printJSON(w, gameSummary{r.Setup.Seed, r.Ticks, wave, r.Result.Score, r.Result.Won, digest.String()})
	}
	ending := fmt.Sprintf("Reached wave %d", wave)
	if r.Result.Won {
		ending = "Won"
	}
	_, err := fmt.Fprintf(w, "%s in %v with %d points. Digest %v.\n", ending, time.Duration(r.Ticks/sim.Hz)*time.Second, r.Result.Score, digest)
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
}

func printScores(w io.Writer, rows []arcade.Row, asJSON bool) error {
	slices.SortStableFunc(rows, func(a, b arcade.Row) int { return cmp.Compare(b.TopTen, a.TopTen) }) // normal before easy
	lines := []scoreLine{}
	for _, r := range rows {
		wave, best := view.ReadFigures(r.Figures)
		lines = append(lines, scoreLine{r.TopTen, r.Rank, string(r.Initials[:]), r.Points, wave, r.Won, best.String(), r.Replay})
	}
	if asJSON {
		return printJSON(w, lines)
	}
	for _, l := range lines {
		if l.Rank == 1 {
			fmt.Fprintf(w, "Top ten, %s\n", l.Difficulty)
		}
		fmt.Fprintf(w, "%2d  %s  %7d  wave %2d  %-15s  %s\n", l.Rank, l.Initials, l.Score, l.Wave, l.BestHand, l.Replay)
	}
	return nil
}

func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
