package store_test

import (
	"bytes"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

// powerCuts is how many ways each cut is tried, of what survives it.
const powerCuts = 16

// injections let n calls of a disk succeed, and then bring trouble.
var injections = map[string]func(d *fakedisk.Disk, n int){
	"power cut":  (*fakedisk.Disk).CutAfter,
	"I/O error":  func(d *fakedisk.Disk, n int) { d.FailAfter(n, syscall.EIO) },
	"disk fills": func(d *fakedisk.Disk, n int) { d.FailAfter(n, syscall.ENOSPC) },
	"four I/O errors": func(d *fakedisk.Disk, n int) { // a call, and every attempt at the next read
		d.SetFault(func(call int) error {
			if n <= call && call < n+4 {
				return syscall.EIO
			}
			return nil
		})
	},
}

func TestASaveFailingOrCutAtEveryCall(t *testing.T) {
	// The spare copy of the settings is written first, and may be all that arrives.
	olds := [][]books.Record{{{}, record(9).Spare()}, {record(1)}, {record(2)}}
	for name, inject := range injections {
		t.Run(name, func(t *testing.T) {
			for earlier, old := range olds {
				disk, s := saved(earlier)
				before := disk.Calls()
				check(s.Save(record(9)))
				for n := range disk.Calls() - before + 1 {
					for seed := range powerCuts {
						disk, s := saved(earlier)
						inject(disk, n)
						allowed := []books.Record{record(9)}
						if s.Save(record(9)) != nil {
							allowed = append(allowed, old...)
						}
						disk.SetFault(nil)
						_, found, err := reboot(disk, seed)
						expectRecord(t, found.Record, allowed...)
						if err != nil || found.Note != "" || strings.HasPrefix(names(disk), ".") {
							t.Fatalf("after call %d: %v, note %q, files %s", n, err, found.Note, names(disk))
						}
					}
				}
			}
		})
	}
}

func TestACutWhileTryingAFullDiskLeavesNoLitter(t *testing.T) {
	for n := range 10 {
		for seed := range powerCuts {
			disk, s := saved(2)
			check(s.Close())
			disk.SetFull(true)
			disk.CutAfter(n)
			if _, err := s.Claim(); err == nil {
				t.Fatal("a full disk was claimed")
			}
			disk.SetFull(false)
			if _, _, err := reboot(disk, seed); err != nil || names(disk) != allSaves {
				t.Fatalf("after call %d: %v, files %s", n, err, names(disk))
			}
		}
	}
}

// Cheap cards say that data is safe before it is, so a renamed file can be torn.
func TestASaveTornOrAlteredAtEveryByte(t *testing.T) {
	disk, _ := saved(2)
	good := disk.Files()
	for i := range good[saveName] {
		flipped := slices.Clone(good[saveName])
		flipped[i] ^= 1 << (i % 8)
		for _, bad := range [][]byte{good[saveName][:i], flipped} {
			disk := &fakedisk.Disk{}
			disk.Put(saveName, bad)
			disk.Put(previousName, good[previousName])
			_, found := open(disk)
			expectRecord(t, found.Record, record(1))
			if aside, ok := disk.Files()["damaged-000001.save"]; !ok || !bytes.Equal(aside, bad) || found.Note == "" {
				t.Fatalf("byte %d: note %q, files %s", i, found.Note, names(disk))
			}
		}
	}
}

func TestOneErrorAtAnyCallOfAClaimLosesNothing(t *testing.T) {
	for n := range 8 {
		disk, _ := saved(2)
		disk.FailAfter(n, syscall.EIO)
		_, found, err := reboot(disk, 0)
		if expectRecord(t, found.Record, record(2)); err != nil || found.Note != "" {
			t.Errorf("call %d: %v, note %q", n, err, found.Note)
		}
	}
}

func TestABadSectorIsSetAside(t *testing.T) {
	disk, _ := saved(2)
	disk.PowerCut(seeded(0))
	s, found := open(&unreadable{disk, saveName, syscall.EIO})
	expectRecord(t, found.Record, record(1))
	if check(s.Save(record(3))); names(disk) != "damaged-000001.save "+allSaves {
		t.Errorf("the folder has %s", names(disk))
	}
}

func TestABadSectorInTheSpareDoesNotStopSaving(t *testing.T) {
	disk, _ := saved(2)
	disk.PowerCut(seeded(0))
	card := &unreadable{Disk: disk, err: syscall.EIO}
	s, _ := open(card)
	card.name = previousName
	if err := s.Save(record(3)); err != nil || names(disk) != allSaves {
		t.Fatalf("%v, files %s", err, names(disk))
	}
	expectRecord(t, read(card), record(3))
}

func TestNoAcknowledgedSaveIsEverLost(t *testing.T) {
	for seed := range 40 {
		random := seeded(seed)
		disk, s := saved(1)
		acknowledged, saves := 1, 0
		for credits := 2; credits < 60; credits++ {
			switch random.IntN(6) {
			case 0:
				disk.FailAfter(random.IntN(12), syscall.EIO)
			case 1:
				disk.CutAfter(random.IntN(12))
			case 2:
				disk.SetFull(random.IntN(3) == 0)
			}
			if s.Save(record(credits)) == nil {
				acknowledged, saves = credits, saves+1
			}
			if random.IntN(3) > 0 {
				continue
			}
			next, found, _ := reboot(disk, random.Int()) // on a full disk it fails, and still reads
			if s = next; found.Record.Credits < acknowledged {
				t.Fatalf("seed %d: save %d was acknowledged, and %d loaded", seed, acknowledged, found.Record.Credits)
			}
		}
		if saves == 0 {
			t.Errorf("seed %d never saved", seed)
		}
	}
}

func TestOneBadReadCostsNoReplayAndNoBackup(t *testing.T) {
	disk, s, r := live()
	r = must(restore(s, cardOf(backup()), store.BackupName, r))
	f := folder(disk)
	export, replaced := must(f.Pack(r, nil)), f.Replaced()
	if len(unzipped(export, "")) < 2 || len(replaced) != 1 {
		t.Fatalf("the folder has only %s", names(disk))
	}
	for n := range 20 {
		disk.FailAfter(n, syscall.EIO)
		if !bytes.Equal(must(f.Pack(r, nil)), export) {
			t.Errorf("a fault in call %d changed the export", n)
		}
		disk.FailAfter(n, syscall.EIO)
		if got := f.Replaced(); len(got) != 1 || got[0].Err != nil {
			t.Errorf("after a fault in call %d, the replaced backups are %+v", n, got)
		}
	}
}
