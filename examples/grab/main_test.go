package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
)

func open(t *testing.T, folder string) *arcade.Cabinet {
	t.Helper()
	cabinet, err := arcade.Open(title, folder)
	if err != nil {
		t.Fatal(err)
	}
	return cabinet
}

func TestFromACoinToASavedTopTen(t *testing.T) {
	folder := t.TempDir()
	settings := "[cabinet]\nfree_play = false\n[game]\nseconds = 10\n"
	if err := os.WriteFile(filepath.Join(folder, "kiosk.toml"), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	cabinet := open(t, folder)
	view := cabinet.View()
	cabinet.Tap(input.Start)
	if view.Stage != arcade.StageTitle {
		t.Fatal("a game began with no coin")
	}

	cabinet.Tap(input.Coin, input.Start)
	for view.Stage == arcade.StagePlay {
		cabinet.Update(input.State{Held: input.Of(input.Right)})
	}
	points := view.Play.Result().Score
	if err := cabinet.WaitFor(arcade.StageInitials); err != nil {
		t.Fatal(err)
	}
	cabinet.Tap(input.Up, input.A, input.A, input.A)
	if err := cabinet.Close(); err != nil {
		t.Fatal(err)
	}

	cabinet = open(t, folder)
	view = cabinet.View()
	if len(view.TopTen) != 1 || view.TopTen[0].Points != points || string(view.TopTen[0].Initials[:]) != "BAA" || view.Credits != 0 {
		t.Errorf("after a game of %d points, the top ten is %v with %d credits", points, view.TopTen, view.Credits)
	}

	file, err := os.Open(filepath.Join(folder, "game-000001.replay"))
	if err != nil {
		t.Fatal(err)
	}
	replay, err := title.ReadReplay(file)
	if err := errors.Join(err, title.Verify(replay), file.Close(), cabinet.Close()); err != nil || replay.Ticks != 10*arcade.Hz {
		t.Errorf("the replay has %d ticks: %v", replay.Ticks, err)
	}
}
