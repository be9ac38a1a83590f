package scene

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/testutil/flash"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// attract returns a rig on a real cabinet that nobody touches.
func attract(file settings.File, loaded cabinet.Loaded) (*rig, func()) {
	c := cabinet.New(cabinet.Config{File: file, Loaded: loaded, Seed: 1})
	r := &rig{scene: New(), view: c.View()}
	return r, func() {
		c.Step(input.State{}, input.Panel{})
		r.scene.Update(r.view)
	}
}

func attractTicks() (n int) {
	for stage := arcade.StageTitle; stage.Attract(); stage++ {
		n += stage.Length()
	}
	return n
}

func TestNoScreenAllocates(t *testing.T) {
	for name, reach := range screens {
		r := reach()
		// One run of many frames: AllocsPerRun would round an average down.
		allocs := testing.AllocsPerRun(1, func() {
			for range 40 {
				r.step()
				r.scene.Draw(&r.canvas, r.view, 0.5)
			}
		})
		if allocs != 0 {
			t.Errorf("%s: %v allocations in 40 frames", name, allocs)
		}
	}
}

// Every tick of a won game and some lost ones must be fit to draw, at any alpha,
// and cover whatever the canvas held before.
func TestWholeGamesDraw(t *testing.T) {
	for _, r := range []*rig{winner(), watch(bot.Random, 3), watch(bot.Idle, 4)} {
		for n := 0; r.inStage(); n++ {
			if r.step(); n%23 != 0 && len(r.view.Events) < 3 {
				continue
			}
			const stale = 1
			r.canvas.Clear(stale)
			r.scene.Draw(&r.canvas, r.view, float64(n%4)/3)
			if row := r.canvas.Pix[n%display.Height][:]; slices.Contains(row, stale) {
				t.Fatalf("tick %d leaves part of row %d unpainted", n, n%display.Height)
			}
		}
	}
}

func TestDrawingChangesNothing(t *testing.T) {
	drawn, skipped := expert().at(2, sim.Turn), expert().at(2, sim.Turn)
	for range 900 {
		drawn.after(1).draw()
	}
	if *drawn.draw() != *skipped.after(900).draw() {
		t.Error("the picture depends on which frames were drawn")
	}
}

func TestAlphaMovesThingsBetweenTicks(t *testing.T) {
	r := expert().at(1, sim.Fight).after(100)
	game := *r.view.Game
	r.view.Game, r.view.Events = &game, nil
	r.scene.effects.Clear()
	game.Cooldown, game.CrosshairWas, game.Crosshair = 0, sim.Point{X: 100, Y: 84}, sim.Point{X: 140, Y: 84}
	for alpha, x := range map[float64]int{0: 100, 0.25: 110, 1: 140} {
		if r.scene.Draw(&r.canvas, r.view, alpha); r.canvas.Pix[84][x] != art.White {
			t.Errorf("at alpha %v the crosshair's dot is not at x = %d", alpha, x)
		}
	}
}

func TestShakeHonoursItsSetting(t *testing.T) {
	r := watch(bot.Idle, 1).until(func(g *sim.Snapshot) bool { return g.Lives < sim.MaxLives })
	for _, shake := range []bool{true, false} {
		r.view.Shake = shake
		const rail = 37 // a row that only a shake changes, at its left end
		if moved := !slices.Equal(r.draw().Pix[rail][:40], r.scene.art.Table[rail][:40]); moved != shake {
			t.Errorf("with shake %t, the room moved: %t", shake, moved)
		}
	}
}

func TestDoubleSpeedKeepsTheClockReal(t *testing.T) {
	r := expert().at(1, sim.Fight)
	r.fast = true
	began := r.until(func(g *sim.Snapshot) bool { return g.Fast }).scene.now
	if got := (r.after(2*sim.Hz).scene.now - began).Round(ms); got != time.Second {
		t.Errorf("a second at double speed took %v", got)
	}
}

// No lit pixel may keep its colour through a whole attract loop, even with a
// warning that never goes away.
func TestNothingBurnsIn(t *testing.T) {
	r, step := attract(nil, cabinet.Loaded{Warning: "The card is full, so scores are not being saved."})
	step()
	still := *r.draw()
	for n := range attractTicks() {
		if step(); n%20 != 0 {
			continue
		}
		for y, row := range &r.draw().Pix {
			for x, col := range row {
				if col != still.Pix[y][x] {
					still.Pix[y][x] = art.Ink
				}
			}
		}
	}
	for y, row := range &still.Pix {
		if x := slices.IndexFunc(row[:], func(col display.Color) bool { return flash.Luminance(still.Palette[col]) > 0.05 }); x >= 0 {
			t.Fatalf("(%d, %d) stays %q all the time", x, y, row[x])
		}
	}
}

func TestEssentialsAreTheCardsThatMakeTheHand(t *testing.T) {
	parse := func(text string) (cards hand) {
		for i, word := range strings.Fields(text) {
			cards[i], _ = poker.ParseCard(word) // "--" gives NoCard
		}
		return cards
	}
	for cards, want := range map[string]string{
		"2S 9H KD 4C 7S":       "",
		"QS 9H QD 4C 7S":       "QS -- QD",
		"JK 9H KD 9C 7S":       "JK 9H -- 9C",
		"2H 9H KH 4H 7H 8H 2C": "-- 9H KH 4H 7H 8H",
	} {
		if got := essentials(parse(cards)); got != parse(want) {
			t.Errorf("%s: got %v, want %s", cards, got, want)
		}
	}
}

func TestBreakLineLosesNothing(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("a warning of many words ", 8) + "ends",
		"/" + strings.Repeat("no/spaces/", 20),
		"two\nlines, and a café",
	} {
		var kept string
		for rest := text; rest != ""; {
			var line string
			line, rest = breakLine(rest, noticeWidth)
			if kept += line; (display.Pen{}).Width(line) > noticeWidth {
				t.Errorf("%q is too wide", line)
			}
		}
		if squash := strings.NewReplacer(" ", "", "\n", "").Replace; squash(kept) != squash(text) {
			t.Errorf("%q became %q", text, kept)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, name := range []string{"title", "hands", "river", "place", "wave"} {
		b.Run(name, func(b *testing.B) {
			r := screens[name]()
			for b.Loop() {
				r.draw()
			}
		})
	}
}

func TestTheCreditLineSaysWhatAGameStillCosts(t *testing.T) {
	for want, n := range map[string][3]int{
		"CREDIT 0": {0, 0, 1}, "2 COINS A GO": {0, 0, 2}, "1 MORE COIN": {0, 1, 2}, "2 MORE COINS": {0, 1, 3},
		"CREDIT 3": {3, 0, 2}, "CREDIT 1+1/2": {1, 1, 2},
	} {
		if got := string(appendCredit(nil, n[0], n[1], n[2])); got != want {
			t.Errorf("credits, coins and price %v read %q, want %q", n, got, want)
		}
	}
}
