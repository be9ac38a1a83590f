package scene

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

func TestNoScreenAllocates(t *testing.T) {
	for name, reach := range screens {
		r := reach()
		allocs := alloc.Count(func() {
			for range 40 {
				r.step()
				r.drawAt(0.5)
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
	for _, r := range []*rig{winner(), watch(bot.Random, 3), watch(bot.Idle, 4), pair(), classic()} {
		for n := 0; r.inStage(); n++ {
			r.step()
			if n%23 != 0 && len(r.view.Events) < 3 {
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
	seat := &game.Seats()[0]
	seat.Cooldown, seat.CrosshairWas, seat.Crosshair = 0, sim.Point{X: 100, Y: 84}, sim.Point{X: 140, Y: 84}
	for alpha, x := range map[float64]int{0: 100, 0.25: 110, 1: 140} {
		r.scene.Draw(&r.canvas, r.view, alpha)
		if r.canvas.Pix[84][x] != art.White {
			t.Errorf("at alpha %v the crosshair's dot is not at x = %d", alpha, x)
		}
	}
}

func TestShakeHonoursItsSetting(t *testing.T) {
	r := watch(bot.Idle, 1).until(func(g *sim.Snapshot) bool { return g.Lives < sim.MaxLives })
	for _, shake := range []bool{true, false} {
		r.view.Shake = shake
		const rail = 37 // a row that only a shake changes, at its left end
		if moved := !slices.Equal(r.draw().Pix[rail][:40], r.scene.art.Lights[art.Sunset].Wall[rail][:40]); moved != shake {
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

func TestNeededCardsAreThoseThatMakeTheHand(t *testing.T) {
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
		if got := neededCards(parse(cards)); got != parse(want) {
			t.Errorf("%s: got %v, want %s", cards, got, want)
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
