//go:build linux

package main

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// folder is the text of each file, by its path.
type folder map[string]string

func (f folder) write(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func (f folder) expectIn(t *testing.T, dir, when string) {
	t.Helper()
	got := folder{}
	entries, _ := os.ReadDir(dir) // the comparison fails too
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		name := entry.Name()
		if strings.HasPrefix(name, "undone.") { // the game reads them all, whatever their numbers
			if name = "undone " + string(text); f[name] == "" {
				continue // a second run has set aside what the first put back
			}
		}
		got[name] = string(text)
	}
	if !maps.Equal(got, f) {
		t.Fatalf("%s the folder has\n%.40q, want\n%.40q", when, got, f)
	}
}

func runScript(script, dir string, input []byte) ([]byte, error) {
	cmd := exec.Command("sh", "-ec", script, "sh", dir)
	cmd.Stdin = bytes.NewReader(input)
	return cmd.Output()
}

func TestAnUndoKeepsTheTrialsNewFilesAndBringsBackTheRest(t *testing.T) {
	long := strings.Repeat("old ", 400) // so that a cut can fall within it
	before := folder{
		"kiosk.save": "old", "kiosk.save.previous": "older", "kiosk.save.settings": "old", "log.txt": "old", "undone.kiosk.save": "spent",
		"game-000001.replay": long, "game-000002.replay": long, "game-000003.replay": long, "replaced-000001.zip": long,
	}
	trial := folder{
		"kiosk.save": "new", "kiosk.save.previous": "newish", "kiosk.save.settings": "new", "log.txt": "new", "crash-000001.replay": "new", "stray": "new",
		"game-000002.replay": "spoilt", "game-000003.replay/folder": "spoilt", "game-000004.replay": "new",
		"replaced-000001.zip": "spoilt", "replaced-000002.zip": "new", "undone.kiosk.save": "unmerged",
	}
	want := maps.Clone(before)
	delete(want, "undone.kiosk.save")
	maps.Copy(want, folder{
		"undone new": "new", "undone newish": "newish", "undone unmerged": "unmerged", "log.txt": "new", "crash-000001.replay": "new",
		"game-000004.replay": "new", "replaced-000002.zip": "new",
	})
	archive, err := runScript(packScript, before.write(t), nil)
	if err != nil {
		t.Fatal(err)
	}
	afterCut := func(when, script string, input []byte) {
		dir := trial.write(t)
		_, _ = runScript(script, dir, input) // the cut may make it fail
		if _, err := runScript(restoreScript, dir, archive); err != nil {
			t.Fatal(when, err)
		}
		want.expectIn(t, dir, when)
	}
	lines := strings.SplitAfter(restoreScript, "\n")
	for n := range len(lines) + 1 {
		afterCut("after a cut between commands,", strings.Join(lines[:n], ""), archive)
	}
	for size := 0; size < len(archive); size += 512 {
		afterCut("after a cut in tar,", restoreScript, archive[:size])
	}
}
