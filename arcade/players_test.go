package arcade_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

// pair writes down all that it is told.
type pair struct {
	mash
	setup    arcade.Setup
	joinedAt int
	seen     []input.State
}

func (p *pair) Update(in input.State) {
	p.mash.Update(in)
	p.seen = append(p.seen, in)
}

func TestAReplayGivesAGameForTwoTheSameCalls(t *testing.T) {
	var game *pair
	title := arcade.Title{
		Name: "PAIR", Players: 2, Replays: true,
		New: func(s arcade.Setup) arcade.Play {
			game = &pair{setup: s, joinedAt: -1}
			return game
		},
		Join: func(arcade.Play) bool {
			if game.ticks == 1 {
				return false
			}
			game.joinedAt = game.ticks
			return true
		},
	}
	const start, a = input.P2 + input.Start, input.P2 + input.A
	for joinedAt, taps := range map[int][]input.Button{0: {start, a, start}, 5: {input.Start, start, a, start, a}, -1: {input.Start, a}} {
		folder := t.TempDir()
		c := open(t, title, folder, "")
		c.Tap(taps...)
		if err := c.WaitFor(arcade.StageGameOver); err != nil {
			t.Fatal(err)
		}
		played := game
		file, _ := os.ReadFile(filepath.Join(folder, "game-000001.replay")) // a failure shows below
		r, err := title.ReadReplay(bytes.NewReader(file))
		if err == nil {
			err = title.Verify(r)
		}
		if err != nil || played.joinedAt != joinedAt || game.joinedAt != joinedAt || !game.setup.TwoPlayers || !slices.Equal(game.seen, played.seen) {
			t.Errorf("%v: they joined at tick %d, and in the replay at %d: %v", taps, played.joinedAt, game.joinedAt, err)
		}
		if pressed := slices.ContainsFunc(played.seen, func(in input.State) bool { return in.P2.Pressed.Has(input.A) }); pressed != (joinedAt >= 0) {
			t.Errorf("%v: the game saw their A: %t", taps, pressed)
		}
	}
}

func TestTheInvitationIsShownOnlyWhereASecondPlayerCanJoin(t *testing.T) {
	title := arcade.Title{Name: "PAIR", Players: 2, New: newMash, Join: func(arcade.Play) bool { return true }}
	for settings, want := range map[string]bool{"": true, "input.players = 1": false} {
		c := open(t, title, t.TempDir(), settings)
		c.Tap(input.Start)
		var canvas display.Canvas
		c.Draw(&canvas, 1)
		if shown := canvas.Pix[display.Height-1][display.Width-1] != 0; shown != want {
			t.Errorf("with %q it is shown: %t", settings, shown)
		}
	}
}

func TestWaitForGivesUp(t *testing.T) {
	if err := open(t, arcade.Title{Name: "MASH", New: newMash}, t.TempDir(), "").WaitFor(arcade.StagePlay); err == nil {
		t.Error("a game began by itself")
	}
}
