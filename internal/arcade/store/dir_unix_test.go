//go:build unix

package store_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/arcade/store"
)

func TestAFileInPlaceOfTheFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	check(os.WriteFile(path, nil, 0o600))
	s, _, err := claim(store.Dir(path))
	if expectError(t, err, "is a file, not a folder"); s.Save(record(1)) == nil {
		t.Error("it saved")
	}
	check(s.Close())
}

func TestReadingWhileSaving(t *testing.T) {
	const saves = 20
	dir := store.Dir(t.TempDir())
	s, _ := open(dir)
	check(s.Save(record(1)))
	done := make(chan error)
	go func() {
		var err error
		for credits := 2; credits <= saves; credits++ {
			err = errors.Join(err, s.Save(record(credits)))
		}
		done <- errors.Join(err, s.Close())
	}()
	for {
		select {
		case err := <-done:
			check(err)
			expectRecord(t, read(dir), record(saves))
			return
		default:
			if got, err := folder(dir).Read(); err != nil || got.Record.Credits == 0 {
				t.Errorf("read %d credits, %v", got.Record.Credits, err)
			}
		}
	}
}

// The kernel cuts the real write short, at a limit on the size of files. The
// test runs itself again, since that limit holds for a whole process.
func TestARealSaveCutAtEveryByte(t *testing.T) {
	const inChild = "KIOSK_TEST_LIMIT_FILES"
	if os.Getenv(inChild) == "" {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), inChild+"=1")
		if out, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	dir := store.Dir(t.TempDir())
	s, _ := open(dir)
	check(s.Save(record(1)))
	var usual unix.Rlimit
	check(unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	for size := range uint64(must(os.Stat(dir.Path(saveName))).Size()) {
		check(unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}))
		err := s.Save(record(2))
		check(unix.Setrlimit(unix.RLIMIT_FSIZE, &usual))
		if !errors.Is(err, unix.EFBIG) || !slices.Equal(must(dir.List()), []string{previousName, settingsName}) {
			t.Fatalf("cut at %d: %v, with files %v", size, err, must(dir.List()))
		}
		expectRecord(t, read(dir), record(1))
	}
	check(s.Save(record(2)))
	expectRecord(t, read(dir), record(2))
}

func TestDefaultDir(t *testing.T) {
	own := "/home/pat/.local/state/kiosk"
	if runtime.GOOS == "darwin" {
		own = "/home/pat/Library/Application Support/kiosk"
	}
	for _, c := range []struct{ service, xdg, home, want string }{
		{"/var/lib/kiosk", "/x", "/home/pat", "/var/lib/kiosk"},
		{"/var/lib/other", "/x", "/home/pat", "/x/kiosk"},
		{"", "relative", "/home/pat", own},
		{"", "", "", "/var/lib/kiosk"},
	} {
		t.Setenv("STATE_DIRECTORY", c.service)
		t.Setenv("XDG_STATE_HOME", c.xdg)
		t.Setenv("HOME", c.home)
		if got := store.DefaultDir(program); string(got) != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
