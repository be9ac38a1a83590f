package logfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// run is one run of the program, which returns what a report would hold at its end.
func run(dir string, lines ...string) string {
	f := Open(dir)
	for _, line := range lines {
		fmt.Fprintln(f, line)
	}
	f.Close()
	<-f.done
	return string(f.Recent())
}

func TestEarlierRunsAreKeptWithinTheLimit(t *testing.T) {
	dir, padding := t.TempDir(), strings.Repeat("x", Limit/5)
	var recent string
	for i := range 20 {
		recent = run(dir, fmt.Sprint("run ", i, " ", padding))
	}
	if strings.Count(recent, "\n") != 4 || !strings.HasPrefix(recent[len("2000-01-01 00:00:00 "):], "run 16 ") {
		t.Errorf("it holds %q", strings.ReplaceAll(recent, padding, ""))
	}
	files, _ := filepath.Glob(dir + "/*")
	for _, file := range files {
		if info, err := os.Stat(file); err != nil || info.Size() > 2*Limit || len(files) != 2 {
			t.Errorf("%s of %v is too large (%v)", file, files, err)
		}
	}
}

func TestNothingIsWrittenWithoutALine(t *testing.T) {
	dir := t.TempDir()
	run(dir)
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Error("it wrote", files)
	}
}

func TestATornEndAndAMissingFolderCostNoNewLines(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "log.txt"), []byte("before\nto\x00\x00\xc3"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, got := range []string{run(dir, "after"), run(dir)} {
		if !strings.HasPrefix(got, "before\nto\n2") || !strings.HasSuffix(got, " after\n") {
			t.Errorf("torn: %q", got)
		}
	}
	if got := run(filepath.Join(dir, "missing"), "unsaved"); !strings.HasSuffix(got, " unsaved\n") {
		t.Errorf("with no folder: %q", got)
	}
}
