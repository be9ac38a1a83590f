package scene

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

func TestEachActHasItsOwnLight(t *testing.T) {
	r, seen := winner(), map[color.RGBA]bool{}
	for _, wave := range []int{1, 5, 9, 13} {
		if felt := r.at(wave, sim.Fight).draw().Palette[art.Felt]; r.view.Game.Lives > 1 {
			seen[felt] = true
		}
	}
	seen[lastLife().after(sim.Hz).draw().Palette[art.Felt]] = true
	if len(seen) != 5 {
		t.Errorf("four acts and the last life have %d lights", len(seen))
	}
}

func TestScoresStayOnScreenAndNeverOverlap(t *testing.T) {
	for _, r := range []*rig{winner(), pair()} {
		for ; r.view.Stage == arcade.StagePlay; r.step() {
			var shown []image.Rectangle
			for _, tally := range &r.scene.tallies {
				if !tally.shows(r.scene.now) {
					continue
				}
				digits := fmt.Sprintf("%05d", tally.points)
				half := ifElse(tally.shot != nil, art.Load().Bold.Width("SHOT +"+digits), display.Pen{}.Width(digits)+2) / 2
				box := image.Rect(-half, -tallyRise-1, half, 8).Add(tally.at)
				if box.Min.X < 0 || box.Max.X > display.Width || slices.ContainsFunc(shown, box.Overlaps) {
					t.Fatalf("at tick %d a score is at %v, and others at %v", r.view.Game.Tick, box, shown)
				}
				shown = append(shown, box)
			}
		}
	}
}

func TestAShotsScoreHoldsNobodyElsesKills(t *testing.T) {
	var all tallies
	now, one, two := New().now, art.Players[sim.PlayerOne], art.Players[sim.PlayerTwo]
	for i, kill := range []struct {
		points int
		shot   *art.Ramp
		want   int
	}{{10, nil, 10}, {30, nil, 40}, {20, one, 20}, {10, nil, 20}, {60, one, 80}, {50, two, 50}} {
		now += tick
		all.add(image.Pt(100, 50).Add(image.Pt(10, 2).Mul(i%2)), kill.points, kill.shot, now)
		shown := slices.DeleteFunc(slices.Clone(all[:]), func(t tally) bool { return !t.shows(now) })
		if len(shown) != 1 || shown[0].points != kill.want {
			t.Errorf("after kill %d the scores are %+v, want one of %d", i, shown, kill.want)
		}
	}
}

func TestAReplaySaysSoInPlaceOfEveryPrompt(t *testing.T) {
	const rows = 8 // the fuse's flame reaches those below
	line := func(c *display.Canvas) [rows][display.MaxSide]display.Color {
		return [rows][display.MaxSide]display.Color(c.Pix[promptTop:])
	}
	r := novice().with(func(v *view.View) { v.Replaying = true })
	f := r.scene.frame(new(display.Canvas), r.view, 1)
	art.Paste(f.c, 0, f.art.Table[:])
	f.replayMark()
	for _, phase := range []sim.Phase{sim.Deal, sim.Turn, sim.Fight, sim.Draft, sim.Over} {
		r.at(1, phase).after(ifElse(phase == sim.Over, 3*sim.Hz, 1)).scene.effects.Clear()
		if line(r.draw()) != line(f.c) {
			t.Errorf("in %v the line of advice has more or less than REPLAY", phase)
		}
	}
}

func TestSuitsAndPlayersDifferWithoutColour(t *testing.T) {
	a := art.Load()
	// difference counts the pixels that one sprite covers and the other does not.
	difference := func(one, other *display.Sprite) (pixels int) {
		var c [2]display.Canvas
		c[0].Sprite(20, 20, one, display.Style{Center: true})
		c[1].Sprite(20, 20, other, display.Style{Center: true})
		lit := func(col display.Color) bool { return col != 0 && col != art.Ink }
		for y := range 40 {
			for x := range 40 {
				pixels += ifElse(lit(c[0].Pix[y][x]) != lit(c[1].Pix[y][x]), 1, 0)
			}
		}
		return pixels
	}
	if got := difference(a.SuitMarks[poker.Hearts], a.SuitMarks[poker.Clubs]); got < 20 {
		t.Errorf("hearts and clubs differ in %d pixels", got)
	}
	if got := difference(a.Crosshairs[0][0], a.Crosshairs[1][0]); got < 60 {
		t.Errorf("the crosshairs differ in %d pixels", got)
	}
}
