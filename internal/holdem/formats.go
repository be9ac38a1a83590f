package holdem

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"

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
	// The replay command leaves these out for rules 1.
	Rules   sim.RulesVersion `json:"rules,omitempty"`
	Players int              `json:"players,omitempty"`
}

func summaryOf(r arcade.Replay) gameSummary {
	wave, _ := view.ReadFigures(r.Result.Figures)
	s := gameSummary{
		uint64(seedOf(r.Setup)), r.Ticks, wave, r.Result.Score, r.Result.Won, sim.Digest(r.Result.Digest).String(),
		optionsOf(r.Setup).Rules, 1,
	}
	for in := range r.Inputs.All() {
		if in.P2.Held != 0 {
			s.Players = 2
		}
	}
	return s
}

func replayJSON(r arcade.Replay) any {
	s := summaryOf(r)
	if s.Rules == sim.Rules1 {
		s.Rules, s.Players = 0, 0
	}
	return s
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

func scoreJSON(r arcade.Row) any {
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
		l.Players, l.Partner = 2, r.PartnerNames()
	}
	return l
}

// compareTopTens puts the everyday top ten first: the newest rules, no tournament, normal.
func compareTopTens(a, b string) int {
	x, y := view.ReadTable(a), view.ReadTable(b)
	return cmp.Or(cmp.Compare(y.Rules, x.Rules), cmp.Compare(x.Deal, y.Deal), cmp.Compare(x.Difficulty, y.Difficulty))
}
