package holdem_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
)

// Where the manual says that the fields of format 1 are.
const (
	rulesAt      = 14
	difficultyAt = 16
)

func recordGame(o sim.Options, seed sim.Seed, kind bot.Kind, ticks int) arcade.Replay {
	return recordTeam(o, seed, bot.Team{First: bot.New(kind, seed)}, ticks)
}

func recordTeam(o sim.Options, seed sim.Seed, team bot.Team, ticks int) arcade.Replay {
	r := arcade.Replay{Setup: arcade.Setup{Seed: uint64(seed), Rules: int(o.Rules), Settings: arcade.Settings{
		"difficulty": o.Difficulty.String(), "long_timers": strconv.FormatBool(o.LongTimers),
	}}}
	g := sim.New(o, seed)
	for !g.Over() && r.Inputs.Len() < ticks {
		first, second := team.Step(&g)
		r.Inputs.Add(input.State{Held: first, P2: input.Player{Held: second}})
	}
	r.Setup.TwoPlayers = len(g.Snapshot().Seats()) == 2
	end := g.Result()
	r.Ticks = end.Ticks
	r.Result = arcade.Result{Score: end.Score, Won: end.Won, Figures: view.Figures(end.Wave, end.BestHand), Digest: uint64(end.Digest)}
	return r
}

func hasPartner(r arcade.Replay) bool {
	return slices.ContainsFunc(slices.Collect(r.Inputs.All()), func(in input.State) bool { return in.P2.Held != 0 })
}

func edited(edit func([]input.State) []input.State) func(*arcade.Replay) {
	return func(r *arcade.Replay) {
		ticks := edit(slices.Collect(r.Inputs.All()))
		r.Inputs = arcade.Inputs{}
		for _, in := range ticks {
			r.Inputs.Add(in)
		}
	}
}

func writeReplay(tb testing.TB, r arcade.Replay) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := holdem.Title().WriteReplay(&file, r); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func readReplay(data []byte) (arcade.Replay, error) {
	return holdem.Title().ReadReplay(bytes.NewReader(data))
}

func inFormat1(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/unfinished.replay")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// resealed returns a file with bytes overwritten and its checksum made right.
func resealed(data []byte, at int, patch ...byte) []byte {
	data = slices.Clone(data[:len(data)-crc32.Size])
	copy(data[at:], patch)
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// The files hold buttons and not bots, so they outlive any change to the bots.
// Release 1 wrote those of rules 1. Each must open and verify for good.
func TestRecordedGamesStillPlay(t *testing.T) {
	for name, c := range map[string]struct {
		seed        sim.Seed
		won, paired bool
	}{
		"idle": {seed: 1}, "novice-easy": {seed: 2}, "unfinished": {seed: math.MaxUint64}, "expert-wins": {seed: 2, won: true},
		"rules-2-alone": {seed: 11, won: true}, "rules-2-pair": {seed: 11, won: true, paired: true},
		"rules-3-alone": {seed: 11, won: true}, "rules-3-pair": {seed: 15, won: true, paired: true},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join("testdata", name+".replay")
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			r, err := readReplay(data)
			if err != nil {
				t.Fatal(err)
			}
			if err := holdem.Title().Verify(r); err != nil || r.Result.Won != c.won || r.Setup.Seed != uint64(c.seed) || hasPartner(r) != c.paired {
				t.Errorf("seed %d plays to %+v: %v", r.Setup.Seed, r.Result, err)
			}
			if again, err := readReplay(writeReplay(t, r)); err != nil || !reflect.DeepEqual(again, r) {
				t.Errorf("the replay does not survive being written again: %v", err)
			}
		})
	}
}

func TestTheReplaysOfRelease2StillVerify(t *testing.T) {
	paths, _ := filepath.Glob("../../testdata/release-2/*/*.replay") // the pattern is valid
	pairs := 0
	for _, path := range paths {
		data, _ := os.ReadFile(path) // a failure shows below
		r, err := readReplay(data)
		if err := errors.Join(err, holdem.Title().Verify(r)); err != nil {
			t.Errorf("%s: %v", path, err)
		}
		if hasPartner(r) {
			pairs++
		}
	}
	if len(paths) != 3 || pairs != 1 {
		t.Errorf("of %v, %d are of pairs", paths, pairs)
	}
}

func TestVerifyNoticesAnotherGame(t *testing.T) {
	if err := holdem.Title().Verify(recordGame(sim.Options{Rules: sim.Rules1}, 1, bot.Greedy, 2000)); err != nil {
		t.Fatalf("the same game: %v", err)
	}
	for name, change := range map[string]func(*arcade.Replay){
		"seed":       func(r *arcade.Replay) { r.Setup.Seed++ },
		"difficulty": func(r *arcade.Replay) { r.Setup.Settings["difficulty"] = "easy" },
		"score":      func(r *arcade.Replay) { r.Result.Score += 10 },
		"outcome":    func(r *arcade.Replay) { r.Result.Won = true },
		"wave":       func(r *arcade.Replay) { r.Result.Figures["wave"]++ },
		"best hand":  func(r *arcade.Replay) { r.Result.Figures["best_hand"]++ },
		"digest":     func(r *arcade.Replay) { r.Result.Digest++ },
		"tick count": func(r *arcade.Replay) { r.Ticks++ },
		"input": edited(func(in []input.State) []input.State {
			return slices.Replace(in, 110, 111, input.State{Held: input.Of(input.A)})
		}),
		"length": edited(func(in []input.State) []input.State { return in[:len(in)-1] }),
	} {
		r := recordGame(sim.Options{Rules: sim.Rules1}, 1, bot.Greedy, 2000)
		change(&r)
		if err := holdem.Title().Verify(r); err == nil || !strings.Contains(err.Error(), "does not match") {
			t.Errorf("another %s: got %v", name, err)
		}
	}
}

func TestRulesThatCannotBePlayedAreAnError(t *testing.T) {
	title := holdem.Title()
	r := arcade.Replay{Setup: arcade.Setup{Rules: title.Rules + 1}}
	if title.WriteReplay(new(bytes.Buffer), r) == nil {
		t.Error("WriteReplay took them")
	}
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("Verify must refuse rules newer than Title.Rules before it starts a game, but it panicked: %v", cause)
		}
	}()
	if title.Verify(r) == nil {
		t.Error("Verify took them")
	}
}

func TestHeadersThatAreRefused(t *testing.T) {
	good := inFormat1(t)
	later := writeReplay(t, recordGame(sim.Options{Rules: sim.Rules2}, 10, bot.Idle, 3))
	withRules := func(text string) []byte {
		return resealed(later, bytes.Index(later, []byte(`2,"seed":10`)), []byte(text)...)
	}
	for name, c := range map[string]struct {
		data         []byte
		kind, detail string
	}{
		"newer rules":      {resealed(good, rulesAt, 99), "made by a newer release", "rules version 99"},
		"rules 0":          {resealed(good, rulesAt, 0), "damaged or was altered", "version 0"},
		"a new difficulty": {resealed(good, difficultyAt, 7), "made by a newer release", "difficulty 7"},
		"rules 4":          {withRules(`4`), "made by a newer release", "rules version 4"},
		"rules below 0":    {withRules(`-1,"seed":1`), "damaged or was altered", "version -1"},
	} {
		if _, err := readReplay(c.data); err == nil || !strings.Contains(err.Error(), c.kind) || !strings.Contains(err.Error(), c.detail) {
			t.Errorf("%s: got %v, want %q and %q", name, err, c.kind, c.detail)
		}
	}
}

func FuzzReadReplay(f *testing.F) {
	f.Add(inFormat1(f))
	f.Add(writeReplay(f, recordGame(sim.Options{Rules: sim.Rules1, Difficulty: sim.Easy}, 2, bot.Idle, 0)))
	f.Add(writeReplay(f, recordTeam(sim.Options{Rules: sim.Rules2}, 3, bot.Partnered(bot.New(bot.Greedy, 3), bot.Novice, 3), 900)))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkReplay(t, data)
		if len(data) > crc32.Size { // no mutation gets past the checksum unaided
			checkReplay(t, resealed(data, 0))
		}
	})
}

// checkReplay requires a file to be refused for a known reason, or else to be
// playable and to survive being written again.
func checkReplay(t *testing.T, data []byte) {
	t.Helper()
	r, err := readReplay(data)
	if err != nil {
		reasons := []string{"not a replay", "too large", "cut short", "damaged or was altered", "a newer release", "another release", "another game"}
		if !slices.ContainsFunc(reasons, func(reason string) bool { return strings.Contains(err.Error(), reason) }) {
			t.Fatalf("refused for no known reason: %v", err)
		}
		return
	}
	if err := holdem.Title().Verify(r); err != nil && !strings.Contains(err.Error(), "does not match") {
		t.Fatalf("%d ticks cannot be played: %v", r.Inputs.Len(), err)
	}
	if again, err := readReplay(writeReplay(t, r)); err != nil || !reflect.DeepEqual(again, r) {
		t.Fatalf("it does not survive being written again: %v", err)
	}
}
