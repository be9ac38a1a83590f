package store_test

import (
	"bytes"
	"strings"
	"syscall"
	"testing"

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
			c.Books().StartGame()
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
			if a := r.Audits; r.Credits != 5 || a.Coins != 6 || a.Refunds != 1 || r.InPlay != 0 || len(r.TopTens["normal"]) != 1 {
				t.Fatalf("seed %d: want 5 credits of 6 coins, one refund and the old score; got %+v", seed, r)
			}
			check(c.Close(nil))
		}
		if strings.Contains(names(disk), "undone") {
			t.Fatalf("seed %d: the folder has %s", seed, names(disk))
		}
	}
}

func TestWhatIsTakenFromAnUndoneUpdate(t *testing.T) {
	const newest = "undone." + saveName
	for name, test := range map[string]struct {
		run     func(*cabinet)
		spoil   func(save []byte) []byte
		credits int
	}{
		"no coin, and credits that it lost": {run: func(c *cabinet) { c.Books().ClearCredits(); c.wait(2 * tick) }, credits: 3},
		"a newer format": {run: func(c *cabinet) { c.coins(2) }, credits: 5, spoil: func(save []byte) []byte {
			text, _, _ := bytes.Cut(save, []byte("crc32"))
			return sealed(strings.Replace(string(text), "kiosk save 1", "kiosk save 2", 1))
		}},
		"a damaged save": {run: func(c *cabinet) { c.coins(2) }, credits: 4, spoil: func(save []byte) []byte { return save[1:] }},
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

func TestAnUndoneUpdateOnANewCardDoesNotSellTheBackupsCoinsAgain(t *testing.T) {
	card := files{store.BackupName: must(start(t, used(t, 4, 3), nil).export())}
	disk := undo(t, &fakedisk.Disk{}, card, func(c *cabinet) { c.coins(1) })
	start(t, disk, card).expectSaved(disk, 4, 1)
	if coins := read(disk).Audits.Coins; coins != 8 {
		t.Errorf("the books have %d coins, want the backup's 7 and one more", coins)
	}
}
