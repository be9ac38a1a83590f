package main

import (
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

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
		if view.Stage != arcade.StagePlay || view.GameName != game.Name || canvas.Image().Rect != size || cabinet.Close() != nil {
			t.Errorf("%s gave the %v of %s, at %v", game.Name, view.Stage, view.GameName, canvas.Image().Rect)
		}
	}
}
