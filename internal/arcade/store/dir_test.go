package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

func TestARealFolderIsMadeAndOnlyOurFilesAreTouched(t *testing.T) {
	dir := store.Dir(filepath.Join(t.TempDir(), "new", "kiosk") + "/")
	expectRecord(t, read(dir), books.Record{})
	if check(dir.Writable()); dir.Existing() == dir {
		t.Error("looking at the folder made it")
	}
	s, _ := open(dir)
	check(errors.Join(s.Save(record(1)), s.Save(record(2)), s.Close()))
	for _, name := range []string{".kiosk.save123", ".kiosk.save.settings4", ".game-000001.replay9", ".profile", "game-7.replay"} {
		check(os.WriteFile(dir.Path(name), nil, 0o600))
	}
	s, found := open(dir)
	expectRecord(t, found.Record, record(2))
	check(s.Close())
	got := slices.DeleteFunc(must(dir.List()), func(name string) bool { return name == "kiosk.lock" && runtime.GOOS == "windows" })
	if !slices.Equal(got, []string{".profile", "game-7.replay", saveName, previousName, settingsName}) {
		t.Errorf("the folder has %v", got)
	}
	if mode := must(os.Stat(dir.Path(saveName))).Mode(); mode != 0o644 && runtime.GOOS != "windows" {
		t.Errorf("the save's mode is %v", mode)
	}
}

func TestARealFolderHasOneWriterAtATime(t *testing.T) {
	dir := store.Dir(t.TempDir())
	first, _ := open(dir)
	second, _, err := claim(dir)
	if !errors.Is(err, store.ErrLocked) {
		t.Errorf("the second claim gave %v", err)
	}
	check(errors.Join(first.Save(record(1)), first.Close()))
	expectRecord(t, must(second.Claim()).Record, record(1))
	check(second.Close())
}
