package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
)

func TestFromACoinToTheTopTen(t *testing.T) {
	folder := t.TempDir()
	paid := os.WriteFile(filepath.Join(folder, "kiosk.toml"), []byte("[cabinet]\nfree_play = false\n"), 0o600)
	cabinet, err := arcade.Open(title, folder)
	if err := errors.Join(paid, err); err != nil {
		t.Fatal(err)
	}
	view := cabinet.View()

	cabinet.Tap(input.Coin, input.Start)
	for view.Stage == arcade.StagePlay {
		cabinet.Update(input.State{Held: input.Of(input.Right)})
	}
	if err := cabinet.WaitFor(arcade.StageInitials); err != nil {
		t.Fatal(err)
	}
	cabinet.Tap(input.Up, input.A, input.A, input.A)

	if best := view.TopTen[0]; string(best.Initials[:]) != "AAA" || view.Credits != 0 || cabinet.Close() != nil {
		t.Errorf("the best score is %v, with %d credits left", best, view.Credits)
	}
}
