package main

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/png"
	"os"
	"reflect"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/flash"
)

var update = flag.Bool("update", false, "rewrite the pictures")

func press(g *game, b input.Button) { g.Update(input.State{Held: input.Of(b), Pressed: input.Of(b)}) }

func hold(g *game, ticks int, buttons ...input.Button) {
	for range ticks {
		g.Update(input.State{Held: input.Of(buttons...)})
	}
}

func started() *game {
	g := newGame()
	press(g, input.Start)
	return g
}

// snipe plays a tick: it climbs to a rail, and shoots what passes the sight.
func snipe(g *game, rail int) {
	r := rails[rail]
	if g.aim.Y > r.y+1 {
		hold(g, 1, input.Up)
		return
	}
	for n, downAt := range g.downAt[rail] {
		if off := r.x(n, float64(g.now)) - g.aim.X; downAt == 0 && max(off, -off) < 4 {
			hold(g, 1, input.A)
			return
		}
	}
	hold(g, 1)
}

func TestHitsInARowScoreMoreUntilAMiss(t *testing.T) {
	g := started()
	for _, want := range []int{10, 30, 60, 100, 150, 200, 250} { // the seventh duck has been round again
		for before := g.score; g.score == before && g.stage == playing; {
			snipe(g, 2)
		}
		if g.score != want {
			t.Fatalf("the score is %d, want %d", g.score, want)
		}
	}
	hold(g, reloadTime, input.A) // at the duck that has just fallen
	if g.score != 250 || g.streak != 1 {
		t.Errorf("after a miss the score is %d and the streak %d", g.score, g.streak)
	}
}

func TestARoundEndsOnTimeAndKeepsTheBestScore(t *testing.T) {
	g := started()
	hold(g, roundTime-1, input.A)
	if g.stage != playing || g.score == 0 {
		t.Fatalf("with a tick to go: stage %d, score %d", g.stage, g.score)
	}
	hold(g, 1)
	if press(g, input.A); g.stage != finished {
		t.Fatalf("a late shot led to stage %d", g.stage)
	}
	score := g.score
	if hold(g, 10*second); g.stage != title || g.marks.Len() != 0 {
		t.Fatalf("left alone: stage %d with %d marks", g.stage, g.marks.Len())
	}
	if press(g, input.A); g.stage != playing || g.score != 0 || g.best != score {
		t.Errorf("the next round: stage %d, score %d, best %d", g.stage, g.score, g.best)
	}
}

func TestTheSightStaysInTheBooth(t *testing.T) {
	g := started()
	hold(g, 200, input.Up, input.Left)
	corner := g.aim
	hold(g, 200, input.Down, input.Right)
	if got := (image.Rectangle{corner, g.aim}); got != booth {
		t.Errorf("the sight covers %v, want %v", got, booth)
	}
}

func TestARoundAllocatesNothing(t *testing.T) {
	games, c := []*game{started(), started(), started(), started()}, new(display.Canvas)
	// An average of whole rounds, since the runtime allocates now and then too.
	if n := testing.AllocsPerRun(len(games)-1, func() {
		g := games[0]
		games = games[1:]
		for range roundTime / 5 {
			hold(g, 7, input.A)
			g.Draw(c, 0.5)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestPictures(t *testing.T) {
	g := newGame()
	hold(g, 50)
	compare(t, g, "testdata/title.png")
	press(g, input.Start)
	hold(g, 20, input.Right)
	for g.score < 150 && g.stage == playing {
		snipe(g, 2)
	}
	hold(g, reloadTime, input.Up, input.Left, input.A)
	hold(g, 6, input.Left)
	hold(g, 6, input.Left, input.Down)
	for before := g.score; g.score == before && g.stage == playing; {
		snipe(g, 1)
	}
	hold(g, 2)
	compare(t, g, "../../docs/img/range.png")
	hold(g, roundTime-10*second)
	compare(t, g, "testdata/finished.png")
}

// compare checks a frame, at three times its size, against a picture.
func compare(t *testing.T, g *game, path string) {
	t.Helper()
	const scale = 3
	var c display.Canvas
	g.Draw(&c, 1)
	got := image.NewPaletted(image.Rect(0, 0, scale*display.Width, scale*display.Height), c.Image().Palette)
	for i := range got.Pix {
		got.Pix[i] = uint8(c.Pix[i/got.Stride/scale][i%got.Stride/scale])
	}
	if *update {
		var file bytes.Buffer
		if err := errors.Join(png.Encode(&file, got), os.WriteFile(path, file.Bytes(), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want, err := png.Decode(bytes.NewReader(file))
	if err != nil || !reflect.DeepEqual(want, got) {
		t.Errorf("the frame differs from %s (%v); if it should, run the test with -update", path, err)
	}
}

func TestLongMashingKeepsTheFlashLimit(t *testing.T) { flash.CheckPlay(t, newGame(), flash.Masher()) }
