package store_test

import (
	"bytes"
	"strings"
	"syscall"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/pin"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

// undo lets a failed update run on a disk, and then leaves the disk as the updater would.
func undo(t *testing.T, disk *fakedisk.Disk, card files, run func(*cabinet)) *fakedisk.Disk {
	t.Helper()
	undone := &fakedisk.Disk{}
	for name, data := range disk.Files() {
		undone.Put(name, data)
	}
	run(start(t, disk, card))
	for _, name := range []string{saveName, previousName} {
		undone.Put("undone."+name, disk.Files()[name])
	}
	return undone
}

func TestTheCoinsOfAnUndoneUpdateAreKeptOnce(t *testing.T) {
	for seed := range 40 {
		disk := undo(t, used(t, 1, 3), nil, func(c *cabinet) {
			c.coins(2)
			c.Books().StartGame(settings.Home)
			c.wait(2 * tick)
		})
		calls := 0
		disk.SetFault(func(int) error { // the power goes at each step in turn
			if calls++; calls > seed {
				return syscall.EIO
			}
			return nil
		})
		start(t, disk, nil)
		disk.PowerCut(seeded(seed))
		disk.SetFault(nil)

		for range 2 {
			c := start(t, disk, nil)
			r := read(disk)
			if a := r.Audits; r.Credits != 5 || a.Coins != 6 || a.Refunds != 1 || r.InPlay != 0 || len(r.TopTens[books.TopTenID{Name: "normal"}]) != 1 {
				t.Fatalf("seed %d: want 5 credits of 6 coins, one refund and the old score; got %+v", seed, r)
			}
			check(c.Close())
		}
		if strings.Contains(names(disk), "undone") {
			t.Fatalf("seed %d: the folder has %s", seed, names(disk))
		}
	}
}

func TestAnUndoneUpdateThatTookANewIDKeepsEachScoresReplay(t *testing.T) {
	disk, card := &fakedisk.Disk{}, files{store.BackupName: exported(t, 2)}
	c := start(t, disk, card) // which restores it, and has counted nothing of its own
	disk.SetFull(true)
	c.coins(1)
	card[store.BackupName] = must(c.export())
	disk.PowerCut(seeded(0))
	disk.SetFull(false)

	disk = undo(t, disk, card, func(*cabinet) {})
	c = start(t, disk, card)
	c.expectSaved(disk, 2, 0)
	c.expectReplays(disk)
}

// rewrite changes a save as another version might.
func rewrite(from, to string) func([]byte) []byte {
	return func(save []byte) []byte {
		text, _, _ := bytes.Cut(save, []byte("crc32"))
		if !bytes.Contains(text, []byte(from)) {
			panic("the save has no " + from)
		}
		return sealed(strings.Replace(string(text), from, to, 1))
	}
}

func TestAnUndoneUpdateKeepsItsCollectionScoresAndMenuChanges(t *testing.T) {
	disk := undo(t, used(t, 2, 0), nil, func(c *cabinet) {
		b := c.Books()
		b.Collect("")
		b.RemoveScore(books.TopTenID{Name: "normal"}, b.Record().TopTens[books.TopTenID{Name: "normal"}][1])
		b.Set(settings.Volume, "15")
		b.Set(settings.MenuPIN, string(pin.New("4329", pin.Salt{})))
		c.play(500)
	})
	for range 2 {
		c := start(t, disk, nil)
		c.expectScores(disk, 3, 2, 0)
		r, s := read(disk), c.Books().Settings()
		if len(r.CashBox.Collections) != 1 || r.SinceCollection().Coins != 1 || r.TopTens[books.TopTenID{Name: "normal"}][0].Points != 500 || s.Volume != 15 || !s.PIN.Matches("4329") {
			t.Errorf("the disk has %+v", r)
		}
		check(c.Close())
	}
}

func TestAVersionThatBeganWithEmptyBooksAddsToThemOnce(t *testing.T) {
	disk, trial := &fakedisk.Disk{}, &fakedisk.Disk{}
	before := startWith(t, disk, nil, nil)
	before.Books().Set(settings.FreePlay, "false")
	before.play(100)
	before.coins(3)
	check(before.Close())
	failed := start(t, trial, nil)
	failed.play(500)
	failed.coins(2)
	for range 2 { // the second time, as if its file could not be removed
		disk.Put("undone."+saveName, trial.Files()[saveName])
		c := startWith(t, disk, nil, settings.File{settings.FreePlay: "false"})
		if c.expectSaved(disk, 2, 5); read(disk).Audits.Coins != 7 || read(disk).TopTens[books.TopTenID{Name: "normal"}][0].Game == 1 {
			t.Errorf("the disk has %+v", read(disk))
		}
		check(c.Close())
	}
}

func TestWhatIsTakenFromAnUndoneUpdate(t *testing.T) {
	const newest = "undone." + saveName
	for name, test := range map[string]struct {
		run     func(*cabinet)
		spoil   func(save []byte) []byte
		credits int
	}{
		"credits that it lost":              {run: func(*cabinet) {}, credits: 3, spoil: rewrite(`"credits": 3`, `"credits": 0`)},
		"scores that it lost":               {run: func(c *cabinet) { c.coins(1) }, credits: 4, spoil: rewrite(`"scores_normal"`, `"lost_normal"`)},
		"credits that the operator cleared": {run: func(c *cabinet) { c.Books().ClearCredits(); c.wait(2 * tick) }, credits: 0},
		"a newer format":                    {run: func(c *cabinet) { c.coins(2) }, credits: 5, spoil: rewrite("kiosk save 1", "kiosk save 2")},
		"a damaged save":                    {run: func(c *cabinet) { c.coins(2) }, credits: 4, spoil: func(save []byte) []byte { return save[1:] }},
	} {
		t.Run(name, func(t *testing.T) {
			disk := undo(t, used(t, 1, 3), nil, test.run)
			if test.spoil != nil {
				disk.Put(newest, test.spoil(disk.Files()[newest]))
			}
			start(t, disk, nil).expectSaved(disk, 1, test.credits)
		})
	}
}

func TestTheNewestSaveOfAnUndoThatWasRepeatedCounts(t *testing.T) {
	disk := undo(t, used(t, 1, 3), nil, func(c *cabinet) { c.coins(2) })
	for _, name := range []string{saveName, previousName} {
		disk.Put("undone."+name+".~1~", disk.Files()["undone."+name])
		disk.Put("undone."+name, disk.Files()[name])
	}
	if start(t, disk, nil).expectSaved(disk, 1, 5); strings.Contains(names(disk), "undone") {
		t.Errorf("the folder has %s", names(disk))
	}
}

func TestAnUndoneUpdateOnANewCardDoesNotSellTheBackupsCoinsAgain(t *testing.T) {
	card := files{store.BackupName: must(start(t, used(t, 4, 3), nil).export())}
	disk := undo(t, &fakedisk.Disk{}, card, func(c *cabinet) { c.coins(1) })
	start(t, disk, card).expectSaved(disk, 4, 1)
	if coins := read(disk).Audits.Coins; coins != 8 {
		t.Errorf("the books have %d coins, want the backup's 7 and one more", coins)
	}
}
