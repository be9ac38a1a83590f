package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

// troubles keep a disk from being written, or stop doing so.
var troubles = map[string]func(d *fakedisk.Disk, on bool){
	"full":      (*fakedisk.Disk).SetFull,
	"read-only": (*fakedisk.Disk).SetReadOnly,
	"dead":      failing(syscall.EIO),
	"forbidden": failing(syscall.EACCES),
}

func failing(err error) func(*fakedisk.Disk, bool) {
	return func(d *fakedisk.Disk, on bool) {
		if d.SetFault(nil); on {
			d.SetFault(func(int) error { return err })
		}
	}
}

func TestCreditsHeldBackInTroubleReturnWhenItEnds(t *testing.T) {
	for name, set := range troubles {
		t.Run(name, func(t *testing.T) {
			disk := used(t, 2, 3)
			set(disk, true)
			c := start(t, disk, nil)
			if c.State().NotSaving == nil || c.Saved() || c.Books().CanPayFor(settings.Home, 1) {
				t.Errorf("in trouble: %+v, with %d credits", c.State(), c.Books().Record().Credits)
			}
			c.play(500)
			set(disk, false)
			c.coins(1)
			c.wait(time.Second)
			c.expectSaved(disk, 3, 4)
			c.expectReplays(disk)
			if restarts := read(disk).Audits.Restarts; restarts != 1 || c.State().Lost {
				t.Errorf("%d restarts, %+v", restarts, c.State())
			}
		})
	}
}

// nearlyFull is a disk that looks full, and still has room for a save.
type nearlyFull struct{ *fakedisk.Disk }

func (nearlyFull) Writable() error { return syscall.ENOSPC }

func TestANearlyFullDiskKeepsItsCreditsAndSaves(t *testing.T) {
	disk := used(t, 0, 3)
	c := start(t, nearlyFull{disk}, nil)
	c.coins(1)
	if c.expectSaved(disk, 0, 4); names(disk) != allSaves {
		t.Errorf("the folder has %s", names(disk))
	}
}

func TestAStopSavesTheCoinWhoseSaveFailed(t *testing.T) {
	for name, set := range troubles {
		t.Run(name, func(t *testing.T) {
			disk := used(t, 0, 1)
			c := start(t, disk, nil)
			set(disk, true)
			if c.coins(1); c.State().NotSaving == nil {
				t.Error("there is no warning")
			}
			set(disk, false)
			c.wait(3 * time.Second)
			if err := c.Close(); err != nil || read(disk).Credits != 2 {
				t.Errorf("%d credits were saved: %v", read(disk).Credits, err)
			}
		})
	}
}

func TestAStopThatCannotSaveSaysSo(t *testing.T) {
	disk := &fakedisk.Disk{}
	c := start(t, disk, nil)
	disk.SetFull(true)
	c.coins(1)
	expectError(t, c.Close(), "the disk is full")
}

func TestSavingStartsByItselfAfterAFirstStartInTrouble(t *testing.T) {
	for name, set := range troubles {
		t.Run(name, func(t *testing.T) {
			disk := &fakedisk.Disk{}
			set(disk, true)
			c := start(t, disk, nil)
			c.play(500)
			c.coins(2)
			c.wait(time.Minute)
			set(disk, false)
			c.wait(recovery)
			c.expectSaved(disk, 1, 2)
			c.expectReplays(disk)
		})
	}
}

func TestASecondKioskAddsToWhatTheFirstSaved(t *testing.T) {
	for _, fsys := range []store.FS{&fakedisk.Disk{}, store.Dir(t.TempDir())} {
		first := start(t, fsys, nil)
		first.play(100)
		first.coins(1)
		second := start(t, fsys, nil)
		second.play(200)
		second.coins(2)
		second.Books().Set(settings.Volume, "10")
		first.play(300)
		first.coins(4)
		first.Books().Set(settings.CoinsPerCredit, "2")
		if err := second.State().NotSaving; !errors.Is(err, store.ErrLocked) {
			t.Errorf("the second says %v", err)
		}
		check(first.Close())
		second.wait(recovery)
		second.expectSaved(fsys, 3, 7)
		second.expectReplays(fsys)
		if s := second.Books().Settings(); s.Volume != 10 || s.Prices.CoinsPerCredit != 2 {
			t.Errorf("volume %d, price %d", s.Volume, s.Prices.CoinsPerCredit)
		}
		check(second.Close())
	}
}

func TestWhatIsDeletedOrDamagedWhileIdleIsSavedAgain(t *testing.T) {
	for name, harm := range map[string]func(store.Dir) error{
		"the folder is deleted": func(d store.Dir) error { return os.RemoveAll(string(d)) },
		"the save is deleted":   func(d store.Dir) error { return d.Remove(saveName) },
		"both saves are damaged": func(d store.Dir) error {
			return errors.Join(d.Replace(saveName, nil), d.Replace(previousName, nil))
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := store.Dir(filepath.Join(t.TempDir(), "state"))
			c := start(t, dir, nil)
			c.play(100)
			c.coins(2)
			check(harm(dir))
			c.wait(recovery)
			c.expectSaved(dir, 1, 2)
			if _, _, err := claim(dir); !errors.Is(err, store.ErrLocked) || c.State().Lost {
				t.Errorf("another writer gets %v, and the state is %+v", err, c.State())
			}
			check(c.Close())
		})
	}
}

func TestASaveThatIsCopiedInIsNotOverwritten(t *testing.T) {
	disk := &fakedisk.Disk{}
	c := start(t, disk, nil)
	disk.Put(saveName, used(t, 2, 3).Files()[saveName])
	c.coins(1)
	c.wait(time.Second)
	c.expectSaved(disk, 2, 4)
}

// The last call of a save fails when the file is already in place.
func TestACoinCountsOnceWhicheverCallOfItsSaveFails(t *testing.T) {
	for n := range 15 {
		disk := used(t, 1, 1)
		c := start(t, disk, nil)
		disk.FailAfter(n, syscall.EIO)
		c.coins(2)
		c.wait(recovery)
		c.expectSaved(disk, 1, 3)
	}
}

func TestAHungSaveIsShownWithinFiveSeconds(t *testing.T) {
	disk := &fakedisk.Disk{}
	c := start(t, disk, nil)
	c.hang = true
	began := c.now
	if c.coins(3); c.State().NotSaving != nil || c.Saved() {
		t.Errorf("a slow save: %+v, saved %t", c.State(), c.Saved())
	}
	c.wait(began + 5*time.Second - c.now)
	expectError(t, c.State().NotSaving, "the disk is not answering")
	c.hang = false
	c.hung()
	c.wait(time.Second)
	c.expectSaved(disk, 0, 3)
}

func TestACoinBehindASlowSaveIsShownUntilItIsSavedItself(t *testing.T) {
	for _, firstSave := range []time.Duration{3 * time.Second, time.Minute} {
		c := start(t, &fakedisk.Disk{}, nil)
		c.hang = true
		c.coins(2)
		c.wait(firstSave)
		c.hung() // which has only the first coin
		c.wait(max(5*time.Second-firstSave, tick))
		expectError(t, c.State().NotSaving, "the disk is not answering")
	}
}

func TestAHungDiskDoesNotHoldUpAStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := start(t, &fakedisk.Disk{}, nil)
		c.hang = true
		c.coins(1)
		began := time.Now() // a made-up clock
		if expectError(t, c.Close(), "not answering"); time.Since(began) != store.StopLimit {
			t.Errorf("it waited %v", time.Since(began))
		}
	})
}

func TestACutGamesCreditComesBackOnce(t *testing.T) {
	disk := used(t, 0, 1)
	c := start(t, disk, nil)
	c.Books().StartGame(settings.Home)
	c.wait(time.Second)
	for seed := range 3 {
		disk.PowerCut(seeded(seed))
		start(t, disk, nil)
		if r := read(disk); r.Credits != 1 || r.Audits.Refunds != 1 || r.Audits.Restarts != 2+seed {
			t.Errorf("start %d: %+v", seed, r)
		}
	}
}

func TestThePriceAndTheServiceKeyOutliveBothSavesAndTheFile(t *testing.T) {
	disk := &fakedisk.Disk{}
	c := start(t, disk, nil)
	c.Books().Set(settings.KeyID(input.Service), settings.KeyName(input.KeyZ))
	check(c.Close())
	destroy(disk)
	s := startWith(t, disk, nil, nil).Books().Settings()
	if s.FreePlay || s.Keys[input.Service] != input.KeyZ {
		t.Errorf("free play %t, Service key %v", s.FreePlay, s.Keys[input.Service])
	}
}

func TestAStopKeepsTheReplayOfACrash(t *testing.T) {
	disk := &fakedisk.Disk{}
	c := start(t, disk, nil)
	c.KeepCrash(game(1))
	check(c.Close())
	if got := disk.Files()["crash-000001.replay"]; string(got) != string(game(1)) {
		t.Errorf("the folder has %s", names(disk))
	}
}

func TestAnIdleKeeperWritesNothing(t *testing.T) {
	disk := used(t, 1, 1)
	c := start(t, disk, nil)
	before := disk.Writes()
	c.wait(time.Hour)
	must(c.export())
	if check(c.Close()); disk.Writes() != before {
		t.Errorf("%d writes", disk.Writes()-before)
	}
}

func TestStartingASaveAllocatesNothingInTheFrameLoop(t *testing.T) {
	c := start(t, &fakedisk.Disk{}, nil)
	c.hang = true
	runs := 0
	allocations := alloc.Count(func() {
		if runs++; runs == 2 { // the first run is not counted
			c.coins(3)
			_, _ = c.State(), c.Offer()
		}
	})
	if allocations != 0 || c.Saved() {
		t.Errorf("%v allocations, saved %t", allocations, c.Saved())
	}
}
