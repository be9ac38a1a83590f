package paddles

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestFromThreeCoinsToASignedTopTen(t *testing.T) {
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "kiosk.toml"), []byte("[cabinet]\nfree_play = false\n"), 0o600))
	cabinet, err := arcade.Open(Title, folder)
	check(t, err)
	view := cabinet.View()

	cabinet.Tap(input.Coin, input.Coin, input.Coin, input.P3+input.Start, input.Start, input.P4+input.Start, input.P2+input.Start)
	g := view.Play.(*game)
	before := g.paddles[2].x
	cabinet.Update(input.State{P3: input.Player{Spin: image.Pt(-20, 0)}})
	if moved := (g.paddles[2].x - before) / px; moved != -10 || g.paddles[1].joined || g.players() != 3 {
		t.Fatalf("player three moved %d pixels, and the paddles are %+v", moved, g.paddles)
	}
	check(t, cabinet.WaitFor(arcade.StageInitials))
	cabinet.Update(input.State{Spin: image.Pt(50, 0)})
	cabinet.Tap(input.Start, input.P3+input.Up, input.P3+input.Start, input.P4+input.Down, input.P4+input.Start)
	if names := string(view.TopTen[0].AppendNames(nil)); names != "B--+A--+9--" || view.TopTenName != "three players" {
		t.Errorf("the top ten %q is led by %s", view.TopTenName, names)
	}

	file, err := os.Open(filepath.Join(folder, "game-000001.replay"))
	check(t, err)
	replay, err := Title.ReadReplay(file)
	check(t, errors.Join(err, Title.Verify(replay), file.Close(), cabinet.Close()))
}

// play runs a game to its end, with each of so many players following the demonstration's advice, or idle.
func play(t *testing.T, seed uint64, players input.Seat, idle bool) *game {
	t.Helper()
	g := newGame(arcade.Setup{Seed: seed}).(*game)
	for seat := input.Seat(1); seat < players; seat++ {
		g.join(seat)
	}
	for !g.Over() {
		var all [input.Seats]input.Player
		for seat := range players {
			if !idle {
				all[seat] = input.Player{Held: g.advice(seat)}.WithStandIns()
			}
		}
		var in input.State
		in.SetPlayers(all[:])
		g.Update(in)
		for _, b := range g.balls {
			if !b.at.In(field) || cap(g.balls) != mostBalls || g.now > 20*60*arcade.Hz {
				t.Fatalf("seed %d, tick %d: one of %d balls is at %v", seed, g.now, len(g.balls), b.at)
			}
		}
	}
	return g
}

func TestEveryGameEndsAndPlayingBeatsStandingStill(t *testing.T) {
	for players := input.Seat(1); players <= input.Seats; players++ {
		var played, idle, seconds int
		for seed := range uint64(20) {
			g := play(t, seed, players, false)
			played, seconds, idle = played+g.score, seconds+g.now/arcade.Hz, idle+play(t, seed, players, true).score
		}
		t.Logf("%d players score %d in %d s, and %d when idle", players, played/20, seconds/20, idle/20)
		if played < 2*idle {
			t.Errorf("%d players score %d, and %d when idle", players, played, idle)
		}
	}
}

func TestAPassIsWorthMoreThanAReturn(t *testing.T) {
	for seat, want := range []int{2, 3} {
		g := newGame(arcade.Setup{}).(*game)
		g.join(1)
		at := image.Pt(g.paddles[seat].x, paddleLine-radius-1)
		b := ball{at: at, way: image.Pt(0, unit), rally: 1, broke: true}
		if g.fly(&b); b.rally != want || b.way.Y >= 0 {
			t.Errorf("from paddle %d the ball is %+v", seat+1, b)
		}
	}
}

func TestTheNearestPaddleGetsTheBall(t *testing.T) {
	g := newGame(arcade.Setup{}).(*game)
	g.join(3)
	g.paddles[3].x = g.paddles[0].x + 4*px
	for offset, want := range map[int]input.Seat{px: 0, 3 * px: 3} {
		b := ball{at: image.Pt(g.paddles[0].x+offset, paddleLine), way: image.Pt(0, unit), seat: 1}
		if g.catch(&b); b.seat != want {
			t.Errorf("%d pixels from the first it goes to %v", offset/px, b.seat)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	g, canvas := newGame(arcade.Setup{}).(*game), display.NewCanvas(width, height)
	frames := func() {
		for range 10 * arcade.Hz {
			g.Update(input.State{Spin: input.Player{Held: g.advice(0)}.WithStandIns().Spin})
			g.Draw(canvas, 1)
		}
	}
	if n := testing.AllocsPerRun(1, frames); n != 0 || g.score == 0 {
		t.Errorf("%v allocations, on the way to %d points", n, g.score)
	}
}

// Four pads and a spinner played this in the virtual cabinet, on arm64.
func TestARecordedGameStillPlays(t *testing.T) {
	file, err := os.Open("testdata/cabinet.replay")
	check(t, err)
	replay, err := Title.ReadReplay(file)
	check(t, errors.Join(err, Title.Verify(replay), file.Close()))
}
