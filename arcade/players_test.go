package arcade_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

func TestAReplayGivesFourAnaloguePlayersTheSameCalls(t *testing.T) {
	var game *pair
	var joins []string
	title := arcade.Title{
		Name: "FOUR", Players: 4, Buttons: 5, Analog: true, Replays: true,
		New: func(s arcade.Setup) arcade.Play {
			game, joins = &pair{setup: s}, nil
			return game
		},
		JoinSeat: func(_ arcade.Play, seat input.Seat) bool {
			joins = append(joins, fmt.Sprint(seat, " at ", game.ticks))
			return true
		},
	}
	folder := t.TempDir()
	c := open(t, title, folder, "")
	c.Tap(input.P4+input.Start, input.Start, input.P3+input.Start)
	c.Update(input.State{
		Held: input.Of(input.E, input.F, input.Left), P2: input.Player{Spin: image.Pt(9, 9)},
		P3: input.Player{Spin: image.Pt(-70000, 1)}, P4: input.Player{Tilt: image.Pt(0, 64)},
	})
	if err := c.WaitFor(arcade.StageGameOver); err != nil {
		t.Fatal(err)
	}
	played, want := game, []input.Player{
		{Held: input.Of(input.E, input.Left), Pressed: input.Of(input.E, input.Left), Tilt: image.Pt(-127, 0), Spin: image.Pt(-8, 0)},
		{}, {Spin: image.Pt(-70000, 1)}, {Tilt: image.Pt(0, 64), Spin: image.Pt(0, 4)},
	}
	if got := played.seen[5].Players(); !slices.Equal(got, want) || len(played.seen[6].Players()) != 4 {
		t.Errorf("the game saw %+v", got)
	}
	file, _ := os.ReadFile(filepath.Join(folder, "game-000001.replay")) // a failure shows below
	r, err := title.ReadReplay(bytes.NewReader(file))
	if err := errors.Join(err, title.Verify(r)); err != nil || !slices.Equal(game.seen, played.seen) ||
		game.setup.Seat != 3 || game.setup.Players != 4 || fmt.Sprint(joins) != "[P1 at 1 P3 at 3]" {
		t.Errorf("the replay begins with %+v, and has the joins %v: %v", game.setup, joins, err)
	}
	title.Players = 3
	if _, err := title.ReadReplay(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), "it has 4 players") {
		t.Errorf("a game for three says %v", err)
	}
}

func TestAGameWithTwoButtonsGetsNothingElse(t *testing.T) {
	game := new(pair)
	c := open(t, arcade.Title{Name: "MASH", New: func(arcade.Setup) arcade.Play { return game }}, t.TempDir(), "")
	c.Tap(input.Start)
	c.Update(input.State{Held: input.Of(input.C, input.Left), Spin: image.Pt(5, 0), Tilt: image.Pt(-90, 0)})
	if left := input.Of(input.Left); game.seen[1] != (input.State{Held: left, Pressed: left}) {
		t.Errorf("it saw %+v", game.seen[1])
	}
}
