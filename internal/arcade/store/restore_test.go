package store_test

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"reflect"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

// onANewCard is what a restore of that record gives a cabinet with no money and no file.
func onANewCard(r books.Record) books.Record {
	r.Purse, r.Meter, r.WrongPINs = books.Purse{}, books.Meter{}, 0
	r.Waiting, r.BonusAtStart, r.InPlay, r.Lost = books.Pulses{}, 0, 0, false
	if r.Playing = settings.Home; r.Card != "" {
		r = r.OnCard("")
	}
	r.Settings = settings.Stored{Menu: settings.Overrides{settings.Volume: {Value: "40"}}}
	return r
}

// live returns a cabinet's disk whose games have the same numbers as the backup's.
func live() (*fakedisk.Disk, *store.Store, books.Record) {
	disk, s := saved(0)
	r := books.Record{Purse: books.Purse{Credits: 2}, LastGame: 12, Wired: true, GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{{Name: "normal"}: {
		{Initials: books.Anonymous, Points: 1007, Game: 7}, {Initials: books.Anonymous, Points: 1000, Game: 12},
	}}}}
	check(s.Save(r, books.Replay{Game: 7, Data: game(1007)}, books.Replay{Game: 12, Data: game(1000)}))
	return disk, s, r
}

// expectOwnReplays checks that each score has the replay that it came with.
func expectOwnReplays(t *testing.T, disk *fakedisk.Disk, r books.Record) {
	t.Helper()
	marks := map[int]int{0: 7, 91250: 7, 5000: 12, 300: 41, 1007: 1007, 1000: 1000} // by points
	all := disk.Files()
	for _, topTen := range r.TopTens {
		for _, score := range topTen {
			if got := all[store.ReplayName(score.Game)]; !bytes.Equal(got, game(marks[score.Points])) {
				t.Fatalf("%d points have the replay %q", score.Points, got)
			}
		}
	}
}

func TestABackupRestoresOnANewCard(t *testing.T) {
	for _, c := range []struct {
		data []byte
		want books.Record
	}{{backup(), record(3)}, {must(os.ReadFile("testdata/first-release-backup.zip")), firstRecord(3)}} {
		disk, s := saved(0)
		restored := must(restore(s, cardOf(c.data), store.BackupName, books.Record{}))
		expectRecord(t, restored, onANewCard(c.want))
		play(s, restored, span(80, 90)...)
		disk.PowerCut(seeded(0))
		expectRecord(t, read(disk), restored)
		for name, data := range unzipped(c.data, "") {
			if name != saveName && !bytes.Equal(disk.Files()[name], data) {
				t.Errorf("%s was not restored and kept", name)
			}
		}
		if n := strings.Count(names(disk), "game-"); n != 13 {
			t.Errorf("the folder has %s", names(disk))
		}
	}
}

func TestOnlyTheSoundReplaysOfScoresAreRestored(t *testing.T) {
	from, _ := saved(3)
	disk, s := saved(0)
	expectRecord(t, must(restore(s, cardOf(zipOf(files{
		"kiosk-backup/kiosk.save":            from.Files()[saveName],
		"__MACOSX/kiosk-backup/._kiosk.save": {1},
		"../" + store.ReplayName(7):          game(7),
		store.ReplayName(12):                 []byte("damaged"),
		store.ReplayName(13):                 game(13),
	})), store.BackupName, books.Record{})), onANewCard(record(3)))
	if got := names(disk); got != store.ReplayName(7)+" "+saveName {
		t.Errorf("the folder has %s", got)
	}
}

func TestABackupCutOrAlteredAtEveryByteGivesItsRecordOrNone(t *testing.T) {
	good := backup()
	for i := range good {
		altered := bytes.Clone(good)
		altered[i] ^= 1 << (i % 8)
		for _, data := range [][]byte{good[:i], altered} {
			disk, s := saved(0)
			if got, err := restore(s, cardOf(data), store.BackupName, books.Record{}); err == nil {
				expectRecord(t, got, onANewCard(record(3)))
			} else if disk.Writes() != 0 {
				t.Fatalf("byte %d: %v, after %d writes", i, err, disk.Writes())
			}
		}
	}
}

func TestARestoreThatRunsOutOfSpaceChangesNothing(t *testing.T) {
	card, failures := cardOf(backup()), 0
	for n := 0; ; n++ {
		disk, s, old := live()
		before := disk.Files()
		disk.FailAfter(n, syscall.ENOSPC)
		_, err := restore(s, card, store.BackupName, old)
		disk.SetFault(nil)
		if !reflect.DeepEqual(read(disk), old) {
			break // the save has arrived, and only its sync can still fail
		}
		if !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("call %d: got %v", n, err)
		}
		failures++
		after := disk.Files()
		if data, renamed := after[previousName]; renamed {
			after[saveName] = data
			delete(after, previousName)
		}
		if !maps.EqualFunc(before, after, bytes.Equal) {
			t.Fatalf("after call %d the folder has %s", n, names(disk))
		}
	}
	if failures < 20 {
		t.Errorf("only %d calls were tried", failures)
	}
}

func TestARestoreFailingOrCutAtEveryCallIsWholeOrNothing(t *testing.T) {
	card := cardOf(backup())
	disk, s, old := live()
	before := disk.Calls()
	whole := must(restore(s, card, store.BackupName, old))
	if whole.Credits != old.Credits || whole.Audits != record(3).Audits {
		t.Fatalf("restored %+v", whole)
	}
	for name, inject := range injections {
		t.Run(name, func(t *testing.T) {
			for n := range disk.Calls() - before + 1 {
				for seed := range powerCuts {
					disk, s, _ := live()
					inject(disk, n)
					_, restoreErr := restore(s, card, store.BackupName, old)
					disk.SetFault(nil)
					_, found, err := reboot(disk, seed)
					allowed := []books.Record{whole}
					for r := old; restoreErr != nil && r.LastGame <= whole.LastGame; r.LastGame++ { // past any replays that it left
						allowed = append(allowed, r)
					}
					expectRecord(t, found.Record, allowed...)
					expectOwnReplays(t, disk, found.Record)
					if err != nil || found.Note != "" || strings.HasPrefix(names(disk), ".") {
						t.Fatalf("after call %d: %v, note %q, files %s", n, err, found.Note, names(disk))
					}
				}
			}
		})
	}
}

func TestGameNumbersAndTheFolderStaySmallHoweverOftenABackupIsRestored(t *testing.T) {
	disk, s, r := live()
	for range 70 {
		r = must(restore(s, cardOf(must(folder(disk).Pack(r, nil))), store.BackupName, r))
		if expectOwnReplays(t, disk, r); r.LastGame > 200 {
			t.Fatalf("the last game is number %d", r.LastGame)
		}
	}
	if n := strings.Count(names(disk), ".replay"); n != 10 {
		t.Errorf("the folder has %d replays, and not the newest ten", n)
	}
}

func TestABackupOfManyTopTensIsSmallEnoughToRestore(t *testing.T) {
	r, data := books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{}}}, make([]byte, 20_000)
	var replays []books.Replay
	for range 1200 {
		r.LastGame++
		name := strconv.Itoa(int(r.LastGame) / books.Ranks)
		r.TopTens[books.TopTenID{Name: name}] = append(r.TopTens[books.TopTenID{Name: name}], books.Score{Initials: books.Anonymous, Points: 1, Game: r.LastGame})
		replays = append(replays, books.Replay{Game: r.LastGame, Data: data})
	}
	size := len(must(store.Folder{FS: new(fakedisk.Disk), Program: "kiosk"}.Pack(r, replays)))
	if size > store.MaxBackup || size < store.MaxBackup*9/10 {
		t.Errorf("the backup has %d bytes, and may have %d", size, store.MaxBackup)
	}
}
