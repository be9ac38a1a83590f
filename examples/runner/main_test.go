package main

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// play holds some buttons until the game is over.
func play(cabinet *arcade.Cabinet, choose func(*game) input.Buttons) *game {
	g := cabinet.View().Play.(*game)
	for cabinet.View().Stage == arcade.StagePlay {
		cabinet.Update(input.State{Held: choose(g)})
	}
	return g
}

func TestALostGameIsContinuedToABestTimeThatOutlivesARestart(t *testing.T) {
	folder := t.TempDir()
	cabinet, err := arcade.Open(title, folder)
	check(t, err)
	cabinet.Tap(input.Start)
	lost := play(cabinet, func(g *game) input.Buttons {
		if g.start == level.Object("start").Bounds.Min {
			return g.advice()
		}
		return input.Of(input.Right)
	})
	if lost.lives != 0 || lost.Result().Time != 0 {
		t.Fatalf("running blindly gave %+v", lost.Result())
	}
	check(t, cabinet.WaitFor(arcade.StageContinue))
	cabinet.Tap(input.Start)
	result := play(cabinet, (*game).advice).Result()
	check(t, cabinet.WaitFor(arcade.StageInitials))
	check(t, cabinet.Close())

	cabinet, err = arcade.Open(title, folder)
	check(t, err)
	cabinet.Tap(input.Start)
	if got := cabinet.View().Play.(*game).record; !result.Won || got != (record{Best: result.Time}) || cabinet.View().TopTen[0].Time != result.Time {
		t.Errorf("after %+v the record is %+v", result, got)
	}
	file, err := os.Open(filepath.Join(folder, "game-000001.replay"))
	check(t, err)
	replay, err := title.ReadReplay(file)
	check(t, errors.Join(err, title.Verify(replay), file.Close(), cabinet.Close()))
}

// A search found this way round. After a change to the level, play it and keep your own replay.
func TestEveryGemUnlocksTheGoldenCoat(t *testing.T) {
	file, err := os.Open("testdata/all-gems.replay")
	check(t, err)
	replay, err := title.ReadReplay(file)
	check(t, errors.Join(err, title.Verify(replay), file.Close()))
	g, was := newGame(arcade.Setup{}), input.AllButtons
	for in := range replay.Inputs.All() {
		g.Update(input.State{Held: in.Held, Pressed: in.Held &^ was})
		was = in.Held
	}
	if next := newGame(arcade.Setup{Saved: g.Result().Saved}).(*game); next.coat() != goldenCoat || next.gems != 0 {
		t.Errorf("after %+v the record is %+v", g.Result(), next.record)
	}
}

func TestStandingStillRunsOutOfTime(t *testing.T) {
	g := newGame(arcade.Setup{}).(*game)
	for range 90 * arcade.Hz {
		g.Update(input.State{})
	}
	if !g.Over() || g.lives != lives {
		t.Errorf("it has %d lives", g.lives)
	}
}

func TestTheDemonstrationWinsAndAllocatesNothing(t *testing.T) {
	var c display.Canvas
	var g *game
	fresh := []arcade.Play{newGame(arcade.Setup{}), newGame(arcade.Setup{Saved: []byte(`{"Best": 1500, "GoldenCoat": true}`)})}
	n := alloc.Count(func() {
		g, fresh = fresh[0].(*game), fresh[1:]
		for was := input.Buttons(0); !g.Over(); g.Draw(&c, 0.5) {
			held := g.advice()
			g.Update(input.State{Held: held, Pressed: held &^ was})
			was = held
		}
	})
	if n != 0 || !g.won || g.lives != lives {
		t.Errorf("%d allocations, and %d lives left at %v", n, g.lives, g.fox.at.Div(px))
	}
}

func TestGoldenPictures(t *testing.T) {
	cabinet, err := arcade.Open(title, t.TempDir())
	check(t, err)
	cabinet.Tap(input.Start)
	var c display.Canvas
	play(cabinet, func(g *game) input.Buttons {
		if name := map[int]string{30: "start", 375: "slide", 1400: "goal"}[g.now]; name != "" {
			cabinet.Draw(&c, 1)
			if golden.Check(t, name, &c); name == "slide" {
				golden.Publish(t, "../../docs/img/runner.png", &c)
			}
		}
		return g.advice()
	})
	check(t, cabinet.Close())
}
