//go:build vm

package vmtest_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

type use struct {
	Plays, Continues int
	Spent            int `json:"credits_spent"`
	Returned         int `json:"credits_returned"`
	Seconds          int `json:"play_seconds"`
}

// auditsByGame checks that the games' figures add up to the cabinet's, and returns them without their times.
func auditsByGame(t *testing.T, c *vmtest.Cabinet, command string) (games [3]use) {
	t.Helper()
	var audits struct {
		use
		Games [3]use
	}
	if err := json.Unmarshal([]byte(c.Sh(command+" audits --json")), &audits); err != nil {
		t.Fatal(err)
	}
	var sum use
	for i, g := range audits.Games {
		sum = use{sum.Plays + g.Plays, sum.Continues + g.Continues, sum.Spent + g.Spent, sum.Returned + g.Returned, sum.Seconds + g.Seconds}
		games[i], games[i].Seconds = g, 0
	}
	if sum != audits.use {
		t.Errorf("the games add up to %+v, in %+v", sum, audits)
	}
	return games
}

func TestSlowCoinsBuyTwoGamesAndAContinue(t *testing.T) {
	c := vmtest.Clean(t)
	c.Program = "club"
	c.Configure(paid + "[input.gpio]\nb = 0\nstart = 25\n[games.duel]\nseconds = 10\n[games.paddles]\ncredits = 2\nballs = 1\n")
	c.Sh("apt-get install -y " + packageNamed(t, "club", "club"))
	c.StartGame()
	c.WaitButtons()
	const start = input.B // on this board's lines

	insert(c, 5)
	waitCredits(c, 5)
	c.Keep("1-chooser", c.WaitText("choose a game"))
	c.Tap(input.Right)
	c.Keep("2-duel", c.WaitText("A throws fire."))
	c.Tap(start)
	waitInPlay(c, 1)
	c.WaitStatus("duel: attract mode; 4 credits")
	c.WaitFrames(arcade.Hz)

	c.Tap(input.Right, start)
	waitInPlay(c, 2)
	c.Press(input.Left) // away from the ball
	c.WaitStatus("offering a continue")
	c.Release(input.Left)
	c.WaitFrames(arcade.Hz)
	c.Keep("3-continue", c.Screenshot())
	c.Tap(start)
	waitInPlay(c, 4)
	c.Press(input.Left)
	c.WaitStatus("paddles: (game over|entering initials); 0 credits")
	c.Release(input.Left)
	c.WaitSaved("the end of the game", func(r books.Record) bool { return r.InPlay == 0 })
	if replay := c.Sh("kiosk-game-club replay --verify /var/lib/kiosk-games/club/game-000002.replay"); !strings.Contains(replay, `"continues": 1`) {
		t.Errorf("the replay is %s", replay)
	}
	if got := auditsByGame(t, c, "kiosk-game-club"); got != [3]use{{}, {Plays: 1, Spent: 1}, {Plays: 1, Continues: 1, Spent: 4}} {
		t.Errorf("the games have %+v", got)
	}
}

// clubAsKiosk returns the host's path of an update that brings two more games. flaw may be empty.
func clubAsKiosk(t *testing.T, v vmtest.Version, flaw string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "flawed")
	vmtest.Host(t, `CGO_ENABLED=0 GOARCH=arm64 go build -tags vm -ldflags "-s -w -X main.flaw=$2 -X main.several=yes" -o "$1" ./internal/testutil/vmtest/flawed`, program, flaw)
	return vmtest.PackageOf(t, v, program)
}

// onRelease2 returns a cabinet with that release, which it builds from the checkout's history.
func onRelease2(t *testing.T) *vmtest.Cabinet {
	t.Helper()
	vmtest.Host(t, `git archive 04e2f2e | tar -x -C "$1"; make -s -C "$1" deb DIST="$2" VERSION=0.2`, t.TempDir(), vmtest.Shared(t.Name()+"-old"))
	c := vmtest.Clean(t)
	c.Sh("dpkg -i /host/" + t.Name() + "-old/*.deb")
	return c
}

func TestSlowRelease2IsUpdatedToSeveralGames(t *testing.T) {
	c := onRelease2(t)
	score := putInService(t, c)

	t.Log("its own updater undoes a version that dies with three credits in play")
	setTrial(c, "1h")
	c.Configure("[games.duel]\ncredits = 3")
	startAgain(c, onCard(clubAsKiosk(t, "2.0", "exit")))
	waitTrial(c)
	insert(c, 2)
	waitCredits(c, 4)
	c.Tap(input.A)
	waitResult(c, "Version 2.0 was undone, because it crashed")
	expectRunning(t, c, "0.2")
	expectBooks(t, c, score, 4)
	if a := c.Saved().Audits; a.Refunds != 3 {
		t.Errorf("the audits are %+v", a)
	}

	t.Log("and keeps a good one, which has the scores under the second game")
	setTrial(c, "6s")
	startAgain(c, "rm /boot/firmware/*.deb; "+onCard(clubAsKiosk(t, "2.1", "")))
	waitResult(c, "Version 2.1 is installed.")
	expectBooks(t, c, score, 4)
	if scores := c.Sh("kiosk scores"); !strings.HasPrefix(scores, "HOLD 'EM OFF: Top ten, normal\n 1  OLD") {
		t.Errorf("the scores are:\n%s", scores)
	}
	auditsByGame(t, c, "kiosk")
}
