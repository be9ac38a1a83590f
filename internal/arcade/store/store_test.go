package store_test

import (
	"bytes"
	"errors"
	"strings"
	"syscall"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

func TestAnEmptyFolderIsFresh(t *testing.T) {
	disk := &fakedisk.Disk{}
	_, found := open(disk)
	if !found.Fresh || found.Note != "" {
		t.Errorf("got %+v", found)
	}
	expectRecord(t, found.Record, books.Record{})
	expectRecord(t, read(disk), books.Record{})
}

func TestASaveLoadsAgain(t *testing.T) {
	disk, _ := saved(3)
	_, found, err := reboot(disk, 0)
	if expectRecord(t, found.Record, record(3)); err != nil || found.Fresh || found.Note != "" {
		t.Errorf("got %+v, %v", found, err)
	}
	if got := names(disk); got != allSaves {
		t.Errorf("the folder has %s", got)
	}
}

func TestLookingAndSavingTheSameAgainWriteNothing(t *testing.T) {
	disk, s := saved(2)
	before := disk.Writes()
	check(s.Save(record(2)))
	read(disk)
	folder(disk).Inspect()
	must(folder(disk).Pack(record(2), nil))
	disk.PowerCut(seeded(0))
	open(disk)
	if n := disk.Writes() - before; n != 0 {
		t.Errorf("%d writes", n)
	}
}

func TestAFullOrReadOnlyDisk(t *testing.T) {
	for want, set := range map[string]func(*fakedisk.Disk, bool){
		"cannot save in /state (the disk is full): free some space": (*fakedisk.Disk).SetFull,
		"cannot save in /state (the disk is read-only): make it":    (*fakedisk.Disk).SetReadOnly,
	} {
		disk, s := saved(2)
		set(disk, true)
		for range 3 {
			expectError(t, s.Save(record(3)), want)
			expectRecord(t, read(disk), record(2))
		}
		set(disk, false)
		check(s.Save(record(3)))
		expectRecord(t, read(disk), record(3))

		set(disk, true)
		_, found, err := reboot(disk, 0)
		expectError(t, err, want)
		expectRecord(t, found.Record, record(3))
	}
}

func TestAFileThatMayBeGoodIsLeftAlone(t *testing.T) {
	for want, data := range map[error][]byte{
		store.ErrNewer:     sealed("kiosk save 2\nanything at all\n"),
		store.ErrOtherGame: sealed("kiosk save 1\n" + `{"program": "duel"}` + "\n"),
	} {
		disk, running := saved(2)
		disk.Put(saveName, data)
		before := disk.Writes()
		errs := []error{running.Save(record(9)), errOf(restore(running, cardOf(backup()), store.BackupName, record(9)))}
		s, found, err := reboot(disk, 0)
		for i, err := range append(errs, err, errOf(folder(disk).Read())) {
			if !errors.Is(err, want) {
				t.Errorf("call %d gave %v, want %v", i, err, want)
			}
		}
		if expectRecord(t, found.Record, record(2).Spare()); found.Fresh {
			t.Error("the folder counts as fresh")
		}
		for i, err := range []error{
			s.Save(record(9), books.Replay{Game: 1, Data: game(1)}), errOf(s.SaveCrash(game(1))),
			errOf(restore(s, cardOf(backup()), store.BackupName, record(9))),
		} {
			if err == nil {
				t.Errorf("write %d was taken", i)
			}
		}
		if n := disk.Writes() - before; n != 0 {
			t.Errorf("%d writes", n)
		}
	}
}

func TestInspectSeesWhatWouldStopASave(t *testing.T) {
	disk, s := saved(2)
	disk.Put(previousName, sealed("kiosk save 2\n"))
	_, state := folder(disk).Inspect()
	if saveErr := s.Save(record(3)); !errors.Is(saveErr, store.ErrNewer) || !errors.Is(state.NotSaving, store.ErrNewer) {
		t.Errorf("Save says %v, and Inspect %v", saveErr, state.NotSaving)
	}
}

func TestASecondWriterIsRefused(t *testing.T) {
	for _, fsys := range []store.FS{&fakedisk.Disk{}, store.Dir(t.TempDir())} {
		first, _ := open(fsys)
		check(first.Save(record(1)))
		second, found, err := claim(fsys)
		if !errors.Is(err, store.ErrLocked) || second.Save(record(2)) == nil {
			t.Errorf("the second writer got %v", err)
		}
		expectRecord(t, found.Record, record(1))
		check(errors.Join(second.Close(), first.Close(), first.Close()))
		if first.Save(record(1)) == nil {
			t.Error("a closed store saved")
		}
		third, _ := open(fsys)
		check(third.Close())
	}
}

func TestASaveThatMayNotBeReadIsNotOverwritten(t *testing.T) {
	disk, _ := saved(2)
	disk.PowerCut(seeded(0))
	disk.FailAfter(1, syscall.EACCES) // the lock, and then the save
	s, found, err := claim(disk)
	expectError(t, err, "no permission to read /state/kiosk.save")
	if found.Fresh || s.Save(record(9)) == nil {
		t.Errorf("got %+v, and a save", found)
	}
	expectRecord(t, read(disk), record(2))
}

func TestBothCopiesDamaged(t *testing.T) {
	disk, _ := saved(2)
	disk.Put(saveName, nil)
	disk.Put(previousName, make([]byte, 4096))
	if !must(folder(disk).Read()).Destroyed() {
		t.Error("a reader is not told")
	}
	for start := range 2 { // with no save between them
		_, found, err := reboot(disk, start)
		if err != nil || found.Fresh || !found.Destroyed() {
			t.Errorf("start %d: got %+v, %v", start, found, err)
		}
		want := record(2).Spare()
		want.Lost = true
		expectRecord(t, found.Record, want)
		if got := names(disk); got != "damaged-000001.save damaged-000002.save "+settingsName {
			t.Errorf("the folder has %s", got)
		}
	}
}

func TestADamagedSpareIsNotedAndCostsNothing(t *testing.T) {
	disk, _ := saved(2)
	disk.Put(previousName, nil)
	_, found, err := reboot(disk, 0)
	if expectRecord(t, found.Record, record(2)); err != nil || !strings.Contains(found.Note, "nothing is lost") {
		t.Errorf("got the note %q, %v", found.Note, err)
	}
}

func TestDamageWhileRunningIsSetAsideAndBounded(t *testing.T) {
	disk, s := saved(2)
	for i := range byte(25) {
		disk.Put(saveName, []byte{i})
		check(s.Save(record(3 + int(i))))
	}
	files := disk.Files()
	if len(files) != 13 || !bytes.Equal(files["damaged-000025.save"], []byte{24}) {
		t.Errorf("the folder has %s", names(disk))
	}
	disk.Put(saveName, nil)
	expectRecord(t, read(disk), record(1)) // the last good copy was never replaced by a bad one
}
