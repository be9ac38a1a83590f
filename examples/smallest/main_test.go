package main

import (
	"image"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/flash"
)

func TestSteeringOnToThePrizeScores(t *testing.T) {
	g := &game{prize: image.Pt(10, 0)}
	right := input.State{Held: input.Of(input.Right)}
	if g.Update(right); g.score != 0 {
		t.Fatal("scored before touching the prize")
	}
	g.Update(right)
	var c display.Canvas
	g.Draw(&c, 1)
	if g.score != 1 || c.Pix[0][4] != green {
		t.Errorf("the score is %d, and the player's place has colour %d", g.score, c.Pix[0][4])
	}
}

func TestLongMashingKeepsTheFlashLimit(t *testing.T) { flash.CheckPlay(t, &game{}, flash.Masher()) }
