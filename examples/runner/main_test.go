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

// step is a tick with no cabinet, which would work out the presses.
func step(g arcade.Play, was, held input.Buttons) input.Buttons {
	g.Update(input.State{Held: held, Pressed: held &^ was})
	return held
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
	g, held := newGame(arcade.Setup{}), input.AllButtons
	for in := range replay.Inputs.All() {
		held = step(g, held, in.Held)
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
	n := testing.AllocsPerRun(1, func() {
		g, fresh = fresh[0].(*game), fresh[1:]
		for held := input.AllButtons; !g.Over(); g.Draw(&c, 0.5) {
			held = step(g, held, g.advice())
		}
	})
	if n != 0 || !g.won || g.lives != lives {
		t.Errorf("%v allocations, and %d lives left at %v", n, g.lives, g.fox.at.Div(px))
	}
}

func TestTheMapAndTheFoxAreDrawnWhereTheRulesHaveThem(t *testing.T) {
	g, c := newGame(arcade.Setup{}).(*game), new(display.Canvas)
	for held := input.AllButtons; !g.fox.sliding; {
		held = step(g, held, g.advice())
	}
	g.Draw(c, 1)
	feet := g.fox.box().Max.Y - (level.Bounds.Dy() - display.Height)
	if fur, grass := c.Pix[feet-4][display.Width/3-2], c.Palette[c.Pix[feet][display.Width/3]]; fur != orange || grass.G < 200 {
		t.Errorf("the fox is colour %d, on %v", fur, grass)
	}
}

func TestLongPlayKeepsTheFlashLimit(t *testing.T) {
	for _, skilled := range []bool{false, true} {
		cabinet, err := arcade.Open(title, t.TempDir())
		check(t, err)
		mash := flash.Masher()
		flash.CheckPlay(t, cabinet, func() input.Buttons {
			if view := cabinet.View(); skilled && view.Stage == arcade.StagePlay {
				return view.Play.(*game).advice()
			}
			return mash()
		})
		check(t, cabinet.Close())
	}
}
