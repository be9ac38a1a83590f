package store_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

const (
	program      = "kiosk"
	saveName     = "kiosk.save"
	previousName = "kiosk.save.previous"
	settingsName = "kiosk.save.settings"
	allSaves     = saveName + " " + previousName + " " + settingsName
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func errOf[T any](_ T, err error) error { return err }

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// firstRecord is what release 1 wrote into testdata, with 3 credits.
func firstRecord(credits int) books.Record {
	figures := func(wave, hand int) map[string]int { return map[string]int{"wave": wave, "best_hand": hand} }
	return books.Record{
		Purse: books.Purse{Credits: credits, Coins: 1}, InPlay: 1, LastGame: 42, Wired: true,
		Audits: books.Audits{
			Plays: 42, Wins: 2, PlayTicks: 1 << 33, Coins: 81, CreditsBought: 40,
			ServiceCredits: 4, CreditsSpent: 43, Refunds: 5, Restarts: 6,
		},
		Settings: settings.Stored{Menu: settings.Overrides{settings.Volume: {Value: "40", Replaced: "70"}}},
		GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{
			{Name: "normal"}: {
				{Initials: books.Initials{'A', 'D', '4'}, Points: 91250, Won: true, Figures: figures(15, 10), Game: 7},
				{Initials: books.Anonymous, Points: 300, Figures: figures(2, 0), Game: 41},
			},
			{Name: "easy"}: {{Initials: books.Initials{'E', 'Z', '-'}, Points: 5000, Figures: figures(6, 9), Game: 12}},
		}},
	}
}

// record has something in every field. Its credits tell it from the others.
func record(credits int) books.Record {
	r := firstRecord(credits)
	r.Lost, r.Declined, r.Audits.CreditsCleared = true, books.Declined{BackupPlays: 9, CoinsLacked: 5}, 7
	r.Balance, r.TowardsBonus, r.BonusDue, r.Meter, r.WrongPINs = 50, 1_50, 2, books.Meter{Due: 3, Part: 10}, 4
	r.Audits.Takings, r.Audits.ValuedCoins, r.Audits.BonusCredits, r.Audits.MeterTests = 35_50, 71, 8, 1
	r.Lengths = books.Lengths{Games: [7]int{1, 2, 3, 4, 5, 6, 7}, Ticks: 99}
	tally := books.Tally{Takings: 30_00, Coins: 70, ValuedCoins: 60, Plays: 33, ServiceCredits: 2, Refunds: 3}
	r.CashBox = books.CashBox{Collected: tally, Collections: []books.Collection{{Number: 1, Date: "2027-01-02 03:04", Currency: "£", Tally: tally}}}
	r.Waiting, r.BonusAtStart, r.InPlay = books.Pulses{2, 1}, 1_00, 4
	r.Settings.Typed = settings.File{settings.Price: "50p"}
	best := &r.TopTens[books.TopTenID{Name: "normal"}][0]
	r.Playing, r.Audits.Continues, best.Time = "duel", 2, 99
	r.Uses = books.Uses{"duel": {Plays: 5, Continues: 2, CreditsSpent: 7, Refunds: 1, PlayTicks: 60}}
	r.Lineage = books.Lineage{Card: "NEW", Inherited: books.Shares{"OLD": {Audits: r.Audits, Uses: r.Uses, Lengths: r.Lengths, Collected: tally, Collections: 1}}}
	r.Saved = map[settings.GameKey]string{settings.Home: "\x00\xff", "duel": "unlocked"}
	r.TopTens[books.TopTenID{Game: "duel", Name: "normal"}] = books.TopTen{{Initials: books.Anonymous, Time: 1, Game: 7}}
	best.Partners, best.Rematch = [...]books.Initials{{'B', '0', 'B'}, books.Anonymous, {'D', 'A', 'N'}}, true
	r.Settings.Path, r.Settings.File = "/boot/kiosk.toml", settings.File{settings.Volume: "70"}
	return r
}

// game is a short replay whose header tells it from the others.
func game[N ~int | ~int64](mark N) []byte {
	return must(replay.Encode(fmt.Append(nil, mark), replay.Inputs{}))
}

func folder(fsys store.FS) store.Folder { return store.Folder{FS: fsys, Program: program} }

func read(fsys store.FS) books.Record { return must(folder(fsys).Read()).Record }

func claim(fsys store.FS) (*store.Store, store.Found, error) {
	s := store.NewStore(folder(fsys))
	found, err := s.Claim()
	return s, found, err
}

func restore(s *store.Store, card store.Card, name string, now books.Record) (books.Record, error) {
	return s.Restore(card, store.Choice{Name: name}, settings.Reading{}, now)
}

// open claims a folder that has no trouble.
func open(fsys store.FS) (*store.Store, store.Found) {
	s, found, err := claim(fsys)
	check(err)
	return s, found
}

// saved returns a disk, and its open store, on which records 1 to n were saved in turn.
func saved(n int) (*fakedisk.Disk, *store.Store) {
	disk := &fakedisk.Disk{}
	s, _ := open(disk)
	for credits := 1; credits <= n; credits++ {
		check(s.Save(record(credits)))
	}
	return disk, s
}

// reboot cuts the power and starts again.
func reboot(disk *fakedisk.Disk, seed int) (*store.Store, store.Found, error) {
	disk.PowerCut(seeded(seed))
	return claim(disk)
}

// unreadable is a folder in which one file cannot be read, until it is replaced or renamed.
type unreadable struct {
	*fakedisk.Disk
	name string
	err  error
}

func (u *unreadable) ReadFile(name string, limit int) ([]byte, error) {
	data, err := u.Disk.ReadFile(name, limit)
	if name == u.name && !errors.Is(err, fs.ErrNotExist) {
		return nil, u.err
	}
	return data, err
}

func (u *unreadable) Rename(from, to string) error {
	if from == u.name || to == u.name {
		u.name = ""
	}
	return u.Disk.Rename(from, to)
}

// sealed adds a right checksum to any text.
func sealed(text string) []byte {
	return fmt.Appendf(nil, "%scrc32 %08x\n", text, crc32.ChecksumIEEE([]byte(text)))
}

func names(disk *fakedisk.Disk) string {
	return strings.Join(slices.Sorted(maps.Keys(disk.Files())), " ")
}

func expectRecord(t *testing.T, got books.Record, anyOf ...books.Record) {
	t.Helper()
	if !slices.ContainsFunc(anyOf, func(want books.Record) bool { return reflect.DeepEqual(got, want) }) {
		t.Fatalf("got %+v\nwant one of %+v", got, anyOf)
	}
}

func expectError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want %q", err, text)
	}
}
