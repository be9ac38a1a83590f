package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/flash"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

func TestTheChooserAsTheManualShowsIt(t *testing.T) {
	folder := t.TempDir()
	settings := "[cabinet]\nfree_play = false\n[coins]\ncurrency = \"£\"\nvalue = 1.00\nprice = 1.00\n"
	written := os.WriteFile(filepath.Join(folder, "kiosk.toml"), []byte(settings), 0o600)
	cabinet, err := arcade.Open(title, folder)
	if err := errors.Join(written, err); err != nil {
		t.Fatal(err)
	}
	canvas, meter := new(display.Canvas), flash.Meter{}
	cabinet.Draw(canvas, 1)
	golden.Publish(t, "../../docs/img/chooser.png", canvas)

	cabinet.Tap(input.Right)
	for range 5 * arcade.Hz {
		cabinet.Update(input.State{Held: input.Of(input.Right)})
		cabinet.Draw(canvas, 1)
		meter.See(canvas)
	}
	if err := errors.Join(meter.Worst().Err(), cabinet.Close()); err != nil {
		t.Errorf("with the stick held: %v", err)
	}
}

func TestEachGameIsFoundAndPlayedAtItsOwnSize(t *testing.T) {
	for i, game := range title.Games {
		cabinet, err := arcade.Open(title, t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		for range i {
			cabinet.Tap(input.Right)
		}
		cabinet.Tap(input.Start)
		cabinet.Wait(arcade.Hz)
		canvas, view := new(display.Canvas), cabinet.View()
		cabinet.Draw(canvas, 1)
		size := display.NewCanvas(game.Size.X, game.Size.Y).Image().Rect
		if view.Stage != arcade.StagePlay || view.GameName != game.Name || canvas.Image().Rect != size || errors.Join(cabinet.Panics(), cabinet.Close()) != nil {
			t.Errorf("%s gave the %v of %s, at %v", game.Name, view.Stage, view.GameName, canvas.Image().Rect)
		}
	}
}
