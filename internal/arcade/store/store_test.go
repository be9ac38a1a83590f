package store_test

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

func TestAnEmptyFolderIsFresh(t *testing.T) {
	disk := &fakedisk.Disk{}
	if _, loaded := store.Open(disk); !reflect.DeepEqual(loaded, cabinet.Loaded{Fresh: true, Writable: true}) {
		t.Errorf("got %+v", loaded)
	}
	expectRecord(t, must(store.Read(disk)), cabinet.Record{})
}

// A field that the wire types forget fails here, or in TestASaveLoadsAgain.
func TestTheTestRecordUsesEveryField(t *testing.T) {
	r := record(1)
	for _, v := range []reflect.Value{reflect.ValueOf(r), reflect.ValueOf(r.Audits), reflect.ValueOf(r.Tables[0][0])} {
		for field, value := range v.Fields() {
			if value.IsZero() {
				t.Errorf("%v.%s is zero", v.Type(), field.Name)
			}
		}
	}
}

func TestASaveLoadsAgain(t *testing.T) {
	disk, _ := saved(3)
	if _, loaded := reboot(disk, 0); !reflect.DeepEqual(loaded, cabinet.Loaded{Record: record(3), Writable: true}) {
		t.Errorf("got %+v", loaded)
	}
	if got := names(disk); got != saveName+" "+previousName {
		t.Errorf("the folder has %s", got)
	}
}

func TestTheFirstReleasesSave(t *testing.T) {
	disk := &fakedisk.Disk{}
	disk.Put(saveName, must(os.ReadFile("testdata/first-release.save")))
	expectRecord(t, must(store.Read(disk)), record(3))
}

func TestAnIdleCabinetWritesNothing(t *testing.T) {
	disk, s := saved(2)
	before := disk.Writes()
	check(s.Save(record(2)))
	must(store.Read(disk))
	must(s.Backup())
	reboot(disk, 0)
	if n := disk.Writes() - before; n != 0 {
		t.Errorf("%d writes", n)
	}
}

func TestAFullOrReadOnlyDisk(t *testing.T) {
	for want, set := range map[string]func(*fakedisk.Disk, bool){
		"cannot save in /state (the disk is full): free some space": (*fakedisk.Disk).SetFull,
		"cannot save in /state (the disk is read-only): make it":    (*fakedisk.Disk).SetReadOnly,
	} {
		disk, _ := saved(2)
		set(disk, true)
		s, loaded := reboot(disk, 0)
		if loaded.Writable || !strings.HasPrefix(loaded.Warning, want) {
			t.Errorf("got %+v, want the warning %q", loaded, want)
		}
		expectRecord(t, loaded.Record, record(2))
		for range 3 {
			expectError(t, s.Save(record(3)), want)
			expectRecord(t, must(store.Read(disk)), record(2))
		}
		set(disk, false)
		check(s.Save(record(3)))
		expectRecord(t, must(store.Read(disk)), record(3))
	}
}

func TestANewerReleasesFileIsLeftAlone(t *testing.T) {
	disk, s := saved(2)
	backup := must(s.Backup())
	disk.Put(saveName, sealed("kiosk save 2\nanything at all\n"))
	before := disk.Writes()
	s, loaded := reboot(disk, 0)
	if loaded.Fresh || loaded.Writable || !strings.Contains(loaded.Warning, "newer release") {
		t.Errorf("got %+v", loaded)
	}
	expectRecord(t, loaded.Record, cabinet.Record{})
	errOf := func(_ any, err error) error { return err }
	for i, err := range []error{
		s.Save(record(9)), s.SaveReplay(1, game(1)),
		errOf(s.SaveCrash(game(1))), errOf(s.Restore(backup)), errOf(s.Backup()), errOf(store.Read(disk)),
	} {
		if !errors.Is(err, store.ErrNewer) {
			t.Errorf("call %d gave %v", i, err)
		}
	}
	if n := disk.Writes() - before; n != 0 {
		t.Errorf("%d writes", n)
	}
}

func TestASecondWriterIsRefused(t *testing.T) {
	for _, fsys := range []store.FS{&fakedisk.Disk{}, store.Dir(t.TempDir())} {
		first, _ := store.Open(fsys)
		check(first.Save(record(1)))
		second, loaded := store.Open(fsys)
		if loaded.Writable || !errors.Is(second.Save(record(2)), store.ErrLocked) {
			t.Errorf("the second writer got %+v", loaded)
		}
		expectRecord(t, loaded.Record, record(1))
		check(errors.Join(second.Close(), first.Close(), first.Close()))
		if first.Save(record(1)) == nil {
			t.Error("a closed store saved")
		}
		third, loaded := store.Open(fsys)
		if check(third.Close()); !loaded.Writable {
			t.Errorf("after Close: %+v", loaded)
		}
	}
}

func TestASaveThatMayNotBeReadIsNotOverwritten(t *testing.T) {
	disk, _ := saved(2)
	disk.PowerCut(seeded(0))
	disk.FailAfter(1, unix.EACCES) // the lock, and then the save
	s, loaded := store.Open(disk)
	if loaded.Fresh || loaded.Writable {
		t.Errorf("got %+v", loaded)
	}
	expectError(t, s.Save(record(9)), "no permission to read /state/kiosk.save")
	expectRecord(t, must(store.Read(disk)), record(2))
}

func TestBothCopiesDamaged(t *testing.T) {
	disk, _ := saved(2)
	disk.Put(saveName, nil)
	disk.Put(previousName, make([]byte, 4096))
	_, err := store.Read(disk)
	expectError(t, err, "kiosk.save is damaged: restore a backup")
	_, loaded := reboot(disk, 0)
	if loaded.Fresh || !loaded.Writable || !strings.Contains(loaded.Warning, "restore a backup") {
		t.Errorf("got %+v", loaded)
	}
	if got := names(disk); got != "damaged-000001.save damaged-000002.save" {
		t.Errorf("the folder has %s", got)
	}
}

func TestDamageWhileRunningIsSetAsideAndBounded(t *testing.T) {
	disk, s := saved(2)
	for i := range byte(25) {
		disk.Put(saveName, []byte{i})
		check(s.Save(record(3 + int(i))))
	}
	files := disk.Files()
	if len(files) != 12 || !bytes.Equal(files["damaged-000025.save"], []byte{24}) {
		t.Errorf("the folder has %s", names(disk))
	}
	disk.Put(saveName, nil)
	expectRecord(t, must(store.Read(disk)), record(1)) // the last good copy was never replaced by a bad one
}

func TestImpossibleRecordsAreNeitherSavedNorLoaded(t *testing.T) {
	disk, s := saved(1)
	expectError(t, s.Save(record(-1)), "below zero")
	expectRecord(t, must(store.Read(disk)), record(1))
	for _, body := range []string{
		`{"credits": -1}`, `{"credits": 1e99}`, `[]`, `{"scores_easy": [{"points": 0}]}`,
		`{"scores_normal": [{"points": 1, "best_hand": 11}]}`,
		`{"scores_normal": [` + strings.Repeat(`{"points": 1},`, 10) + `{"points": 1}]}`,
	} {
		disk.Put(saveName, sealed("kiosk save 1\n"+body+"\n"))
		_, err := store.Read(disk)
		expectError(t, err, "is damaged")
	}
	disk.Put(saveName, sealed("kiosk save 1\n"+`{"scores_normal": [{"points": 1, "initials": "\u001b[J"}]}`+"\n"))
	if got := must(store.Read(disk)).Tables[0][0].Initials; got != cabinet.Anonymous {
		t.Errorf("initials %q", got)
	}
}
