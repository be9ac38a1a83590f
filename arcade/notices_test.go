package arcade

import (
	"image"
	"image/color"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/testutil/legible"
)

// overGame returns the notices over a game's picture, and the area that they changed.
func (r *still) overGame() (shot *image.RGBA, changed image.Rectangle) {
	var game display.Canvas
	drawGame(&game)
	r.canvas = game
	r.notices.draw(&r.canvas, &r.View)
	shot = image.NewRGBA(image.Rect(0, 0, display.Width, display.Height))
	for y := range display.Height {
		for x, index := range r.canvas.Pix[y][:display.Width] {
			shot.SetRGBA(x, y, r.canvas.Palette[index])
			if r.canvas.Palette[index] != game.Palette[game.Pix[y][x]] {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return shot, changed
}

func TestEachStageShowsItsOwnNotices(t *testing.T) {
	for stage := StageTitle; stage <= StageOperator; stage++ {
		if _, changed := stillOf(stage, nil).overGame(); !changed.Empty() {
			t.Errorf("stage %d: with nothing to say, it drew on %v", stage, changed)
		}
		shot, _ := stillOf(stage, func(r *still) {
			r.notSaving, r.unwired, r.notice = true, true, warning.Notice{Text: "The card is full."}
		}).overGame()
		for text, want := range map[string]bool{
			"The card is full.": stage.Attract(),
			"No controls yet?":  stage == StageTitle || stage == StageTopTen,
			"Not saving":        !stage.Attract(),
		} {
			if legible.Shows(shot, text) != want {
				t.Errorf("stage %d: showing %q should be %t", stage, text, want)
			}
		}
	}
}

func TestOnlyAWarningHasTheWarningColour(t *testing.T) {
	for _, good := range []bool{false, true} {
		shot, _ := stillOf(StageDemo, func(r *still) { r.notice = warning.Notice{Text: "Saved.", Good: good} }).overGame()
		gold, lime := color.RGBA{0xfb, 0xc1, 0x3c, 0xff}, color.RGBA{0xb0, 0xec, 0x60, 0xff}
		seen := map[color.RGBA]bool{}
		for y := range display.Height {
			for x := range display.Width {
				seen[shot.RGBAAt(x, y)] = true
			}
		}
		if seen[gold] == good || seen[lime] != good {
			t.Errorf("good news %t: gold %t, lime %t", good, seen[gold], seen[lime])
		}
	}
}

func TestABoxIsAtTheFootOfEachNewTitle(t *testing.T) {
	r := stillOf(StageTitle, func(r *still) { r.notice.Text = "The card is full." })
	for _, step := range []struct {
		stage  Stage
		tick   int64
		atFoot bool
	}{
		{StageTitle, 0, true},
		{StageTitle, swapTicks, false},
		{StageTopTen, swapTicks + 1, false},
		{StageTitle, swapTicks + 2, true},
	} {
		r.Stage, r.tick = step.stage, step.tick
		if _, box := r.overGame(); box.Empty() || box.Min.Y > display.Height/2 != step.atFoot {
			t.Errorf("%+v: the box is at %v", step, box)
		}
	}
}
