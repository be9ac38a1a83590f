package store_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

// powerCuts is how many ways each cut is tried, of what survives it.
const powerCuts = 16

func TestASaveFailingOrCutAtEveryCall(t *testing.T) {
	for name, inject := range map[string]func(*fakedisk.Disk, int){
		"power cut":  (*fakedisk.Disk).CutAfter,
		"I/O error":  func(d *fakedisk.Disk, n int) { d.FailAfter(n, unix.EIO) },
		"disk fills": func(d *fakedisk.Disk, n int) { d.FailAfter(n, unix.ENOSPC) },
	} {
		t.Run(name, func(t *testing.T) {
			for earlier, old := range []cabinet.Record{{}, record(1), record(2)} {
				disk, s := saved(earlier)
				before := disk.Calls()
				check(s.Save(record(9)))
				for n := range disk.Calls() - before + 1 {
					for seed := range powerCuts {
						disk, s := saved(earlier)
						inject(disk, n)
						allowed := []cabinet.Record{record(9)}
						if s.Save(record(9)) != nil {
							allowed = append(allowed, old)
						}
						disk.SetFault(nil)
						_, loaded := reboot(disk, seed)
						expectRecord(t, loaded.Record, allowed...)
						if loaded.Warning != "" || strings.HasPrefix(names(disk), ".") {
							t.Fatalf("after call %d: warning %q, files %s", n, loaded.Warning, names(disk))
						}
					}
				}
			}
		})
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
			_, loaded := store.Open(disk)
			expectRecord(t, loaded.Record, record(1))
			if aside, ok := disk.Files()["damaged-000001.save"]; !ok || !bytes.Equal(aside, bad) || !loaded.Writable || loaded.Warning == "" {
				t.Fatalf("byte %d: %+v, files %s", i, loaded, names(disk))
			}
		}
	}
}

func TestOneErrorAtAnyCallOfOpenLosesNothing(t *testing.T) {
	for n := range 8 {
		disk, _ := saved(2)
		disk.FailAfter(n, unix.EIO)
		_, loaded := reboot(disk, 0)
		if expectRecord(t, loaded.Record, record(2)); !loaded.Writable || loaded.Warning != "" {
			t.Errorf("call %d: %+v", n, loaded)
		}
	}
}

func TestABadSectorIsSetAside(t *testing.T) {
	disk, _ := saved(2)
	disk.SetFault(func(call int) error {
		if 1 <= call && call <= 3 { // every attempt to read the save
			return unix.EIO
		}
		return nil
	})
	s, loaded := reboot(disk, 0)
	expectRecord(t, loaded.Record, record(1))
	if check(s.Save(record(3))); names(disk) != "damaged-000001.save "+saveName+" "+previousName {
		t.Errorf("the folder has %s", names(disk))
	}
}

func TestNoAcknowledgedSaveIsEverLost(t *testing.T) {
	for seed := range 40 {
		random := seeded(seed)
		disk, s := saved(1)
		acknowledged := 1
		for credits := 2; credits < 60; credits++ {
			switch random.IntN(6) {
			case 0:
				disk.FailAfter(random.IntN(12), unix.EIO)
			case 1:
				disk.CutAfter(random.IntN(12))
			case 2:
				disk.SetFull(random.IntN(3) == 0)
			}
			if s.Save(record(credits)) == nil {
				acknowledged = credits
			}
			if random.IntN(3) > 0 {
				continue
			}
			var loaded cabinet.Loaded
			if s, loaded = reboot(disk, random.Int()); loaded.Record.Credits < acknowledged {
				t.Fatalf("seed %d: save %d was acknowledged, and %d loaded", seed, acknowledged, loaded.Record.Credits)
			}
		}
	}
}
