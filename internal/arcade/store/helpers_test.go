package store_test

import (
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

const saveName, previousName = "kiosk.save", "kiosk.save.previous"

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// record has something in every field. Its credits tell it from the others.
func record(credits int) cabinet.Record {
	r := cabinet.Record{
		Credits: credits, Coins: 1, InPlay: true, LastGame: 42, Wired: true,
		Audits: cabinet.Audits{
			Plays: 42, Wins: 2, PlayTicks: 1 << 33, Coins: 81, CreditsBought: 40,
			ServiceCredits: 4, CreditsSpent: 43, Refunds: 5, Restarts: 6,
		},
		Overrides: settings.Overrides{settings.Volume: {Value: "40", Replaced: "70"}},
	}
	r.Tables[sim.Normal][0] = cabinet.Score{Initials: cabinet.Initials{'A', 'D', '4'}, Points: 91250, Wave: 15, Won: true, BestHand: poker.FiveOfAKind, Game: 7}
	r.Tables[sim.Normal][1] = cabinet.Score{Initials: cabinet.Anonymous, Points: 300, Wave: 2, Game: 41}
	r.Tables[sim.Easy][0] = cabinet.Score{Initials: cabinet.Initials{'E', 'Z', '-'}, Points: 5000, Wave: 6, BestHand: poker.RoyalFlush, Game: 12}
	return r
}

var recorder = replay.NewRecorder()

// game is a short replay whose seed tells it from the others.
func game(id cabinet.GameID) replay.Replay {
	recorder.Start(sim.Options{}, sim.Seed(id))
	g := sim.New(sim.Options{}, sim.Seed(id))
	for range 3 {
		recorder.Add(input.Of(input.A))
		g.Step(input.Of(input.A))
	}
	return recorder.Replay(g.Result())
}

// saved returns a disk, and its open store, on which records 1 to n were saved in turn.
func saved(n int) (*fakedisk.Disk, *store.Store) {
	disk := &fakedisk.Disk{}
	s, _ := store.Open(disk)
	for credits := 1; credits <= n; credits++ {
		check(s.Save(record(credits)))
	}
	return disk, s
}

// reboot cuts the power and starts again.
func reboot(disk *fakedisk.Disk, seed int) (*store.Store, cabinet.Loaded) {
	disk.PowerCut(seeded(seed))
	return store.Open(disk)
}

// sealed adds a right checksum to any text.
func sealed(text string) []byte {
	return fmt.Appendf(nil, "%scrc32 %08x\n", text, crc32.ChecksumIEEE([]byte(text)))
}

func names(disk *fakedisk.Disk) string {
	return strings.Join(slices.Sorted(maps.Keys(disk.Files())), " ")
}

func expectRecord(t *testing.T, got cabinet.Record, anyOf ...cabinet.Record) {
	t.Helper()
	if !slices.ContainsFunc(anyOf, func(want cabinet.Record) bool { return reflect.DeepEqual(got, want) }) {
		t.Fatalf("got %+v\nwant one of %+v", got, anyOf)
	}
}

func expectError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want %q", err, text)
	}
}
