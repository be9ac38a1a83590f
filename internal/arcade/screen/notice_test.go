package screen

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/testutil/legible"
)

// overGame returns the notices over a game's picture, and the area that they changed.
func (r *rig) overGame() (shot *image.RGBA, changed image.Rectangle) {
	var game display.Canvas
	drawGame(&game)
	r.canvas = game
	r.notices.Draw(&r.canvas, &r.State)
	shot = image.NewRGBA(image.Rect(0, 0, display.Width, display.Height))
	for y := range game.Pix {
		for x, index := range &r.canvas.Pix[y] {
			shot.SetRGBA(x, y, r.canvas.Palette[index])
			if r.canvas.Palette[index] != game.Palette[game.Pix[y][x]] {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return shot, changed
}

func TestEachStageShowsItsOwnNotices(t *testing.T) {
	for stage := session.Title; stage <= session.Operator; stage++ {
		if _, changed := at(stage, nil).overGame(); !changed.Empty() {
			t.Errorf("stage %d: with nothing to say, it drew on %v", stage, changed)
		}
		shot, _ := at(stage, func(r *rig) {
			r.NotSaving, r.Unwired, r.Notice = true, true, warning.Notice{Text: "The card is full."}
		}).overGame()
		for text, want := range map[string]bool{
			"The card is full.": stage.Attract(),
			"No controls yet?":  stage == session.Title || stage == session.TopTen,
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
		shot, _ := at(session.Demo, func(r *rig) { r.Notice = warning.Notice{Text: "Saved.", Good: good} }).overGame()
		seen := map[color.RGBA]bool{}
		for y := range display.Height {
			for x := range display.Width {
				seen[shot.RGBAAt(x, y)] = true
			}
		}
		if seen[palette[gold]] == good || seen[palette[lime]] != good {
			t.Errorf("good news %t: gold %t, lime %t", good, seen[palette[gold]], seen[palette[lime]])
		}
	}
}

func TestABoxIsAtTheFootOfEachNewTitle(t *testing.T) {
	r := at(session.Title, func(r *rig) { r.Notice.Text = "The card is full." })
	for _, step := range []struct {
		stage  session.Stage
		tick   int64
		atFoot bool
	}{
		{session.Title, 0, true},
		{session.Title, swapTicks, false},
		{session.TopTen, swapTicks + 1, false},
		{session.Title, swapTicks + 2, true},
	} {
		r.Stage, r.Tick = step.stage, step.tick
		if _, box := r.overGame(); box.Empty() || box.Min.Y > display.Height/2 != step.atFoot {
			t.Errorf("%+v: the box is at %v", step, box)
		}
	}
}

func TestTheWiringHintFollowsThePins(t *testing.T) {
	var hint wiringHint
	using := *at(session.Title, nil).Settings
	if text := hint.text(&using); !strings.Contains(text, "header pin 18") {
		t.Errorf("with the default pins it says %q", text)
	}
	clear(using.Pins[:])
	if text := hint.text(&using); strings.Contains(text, "header pin") {
		t.Errorf("with no pins it says %q", text)
	}
}

func TestBreakLineLosesNothing(t *testing.T) {
	squash := strings.NewReplacer(" ", "", "\n", "").Replace
	for _, text := range []string{
		strings.Repeat("a warning of many words ", 8) + "ends",
		"/" + strings.Repeat("no/spaces/", 20),
		"two\nlines, and a café",
	} {
		var kept strings.Builder
		for rest := text; rest != ""; {
			var line string
			line, rest = breakLine(rest, noticeWidth)
			kept.WriteString(line)
			if (display.Pen{}).Width(line) > noticeWidth {
				t.Errorf("%q is too wide", line)
			}
		}
		if squash(kept.String()) != squash(text) {
			t.Errorf("%q became %q", text, &kept)
		}
	}
}
