package replay

import (
	"bytes"
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func record(o sim.Options, seed sim.Seed, kind bot.Kind, ticks int) Replay {
	g, player, rec := sim.New(o, seed), bot.New(kind, seed), NewRecorder()
	rec.Start(o, seed)
	for !g.Over() && g.Snapshot().Tick < ticks {
		held := player.Buttons(&g)
		rec.Add(held)
		g.Step(held)
	}
	return rec.Replay(g.Result())
}

func marshal(tb testing.TB, r Replay) []byte {
	tb.Helper()
	data, err := r.MarshalBinary()
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func equal(a, b Replay) bool {
	return a.Options == b.Options && a.Seed == b.Seed && a.Result == b.Result && slices.Equal(a.inputs, b.inputs)
}

// The files hold buttons and not bots, so they outlive any change to the bots.
// Once released, each must open and verify for good.
func TestRecordedGamesStillPlay(t *testing.T) {
	for name, c := range map[string]struct {
		options sim.Options
		seed    sim.Seed
		kind    bot.Kind
		ticks   int
		won     bool
	}{
		"idle":        {seed: 1, kind: bot.Idle, ticks: MaxTicks},
		"novice-easy": {options: sim.Options{Difficulty: sim.Easy, LongTimers: true}, seed: 2, kind: bot.Novice, ticks: MaxTicks},
		"unfinished":  {seed: math.MaxUint64, kind: bot.Greedy, ticks: 3000},
		"expert-wins": {seed: 2, kind: bot.Expert, ticks: MaxTicks, won: true},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("testdata", name+".replay")
			if *update {
				if err := os.WriteFile(path, marshal(t, record(c.options, c.seed, c.kind, c.ticks)), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			r, err := Read(bytes.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			if result, err := r.Verify(); err != nil || result.Won != c.won || r.Seed != c.seed {
				t.Errorf("seed %d plays to %+v: %v", r.Seed, result, err)
			}
			if !bytes.Equal(marshal(t, r), data) {
				t.Error("the file does not write back as it was")
			}
		})
	}
}

func TestVerifyNoticesAnotherGame(t *testing.T) {
	for name, change := range map[string]func(*Replay){
		"seed":       func(r *Replay) { r.Seed++ },
		"difficulty": func(r *Replay) { r.Options.Difficulty = sim.Easy },
		"score":      func(r *Replay) { r.Result.Score += 10 },
		"digest":     func(r *Replay) { r.Result.Digest++ },
		"an input":   func(r *Replay) { r.inputs[110] = input.Of(input.A) },
		"length":     func(r *Replay) { r.inputs = r.inputs[:len(r.inputs)-1] },
	} {
		r := record(sim.Options{}, 1, bot.Greedy, 2000)
		change(&r)
		if _, err := r.Verify(); err == nil || !strings.Contains(err.Error(), "does not match") {
			t.Errorf("another %s: got %v", name, err)
		}
	}
}

func TestOptionsThatCannotBePlayedAreAnError(t *testing.T) {
	r := Replay{Options: sim.Options{Rules: sim.NewestRules() + 1}}
	_, played := r.Verify()
	_, written := r.MarshalBinary()
	if played == nil || written == nil {
		t.Errorf("Verify says %v, and MarshalBinary %v", played, written)
	}
}

func TestAReplayOutlivesItsRecording(t *testing.T) {
	want := []input.Buttons{input.Of(input.Up, input.A), 0, input.Of(input.Start)}
	rec := NewRecorder()
	rec.Start(sim.Options{}, 1)
	for _, held := range want {
		rec.Add(held)
	}
	r := rec.Replay(sim.Result{})
	rec.Start(sim.Options{}, 2)
	rec.Add(0)

	var got []input.Buttons
	p := r.Player()
	for held, ok := p.Next(); ok; held, ok = p.Next() {
		got = append(got, held)
	}
	if !slices.Equal(got, want) || r.Seed != 1 || r.Options.Rules != sim.NewestRules() {
		t.Errorf("got %v with seed %d and rules %d", got, r.Seed, r.Options.Rules)
	}
}

func TestRecordingAllocatesNothing(t *testing.T) {
	rec := NewRecorder()
	allocations := testing.AllocsPerRun(3, func() {
		rec.Start(sim.Options{}, 1)
		for range 2 * MaxTicks {
			rec.Add(0)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
