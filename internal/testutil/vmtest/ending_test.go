//go:build vm

package vmtest_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/holdem"
	"github.com/kiosk/kiosk/internal/testutil/legible"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
)

// shortDeal is a tournament deal that [loseGame] loses early. Others take up to twice as long.
const shortDeal = "[game]\ntournament_deal = 7\n"

// Player two's keys.
const p2Up, p2A, p2B, p2Start vmtest.Key = "r", "a", "s", "2"

// loseGame ends the game in play: any card, any pad, double speed and no shooting. Its
// hands alone earn a place in an empty top ten. A partner plays on the keyboard.
func loseGame(c *vmtest.Cabinet, paired bool) {
	for {
		switch c.WaitStatus("turn card|river card|place|charm|fight|game over|initials")[0] {
		case "game over", "initials":
			return
		case "fight":
			hurry(c)
		default:
			c.Tap(input.A)
			if paired {
				c.Type(p2A)
			}
		}
	}
}

// hurry asks for double speed when the panel offers it, and shows that somebody is there.
func hurry(c *vmtest.Cabinet) {
	switch shot := c.Screenshot(); {
	case legible.Shows(shot, "SPEED"):
		c.Tap(input.B)
	case legible.Shows(shot, "BOTH?"):
		c.Type(p2B)
	default:
		c.Tap(input.Up)
		c.WaitFrames(sim.Hz / 2)
	}
}

func waitInitials(c *vmtest.Cabinet) {
	c.WaitStatus("initials")
	c.WaitFrames(sim.Hz) // it ignores a player who is still firing
}

// best returns the highest score in any top ten, or the zero Score.
func best(r books.Record) (top books.Score) {
	for _, topTen := range r.TopTens {
		if topTen[0].Points > top.Points {
			top = topTen[0]
		}
	}
	return top
}

func hasBest(r books.Record, want books.Score) bool { return reflect.DeepEqual(best(r), want) }

func waitSigned(c *vmtest.Cabinet, names string) books.Record {
	return c.WaitSaved("the initials "+names, func(r books.Record) bool { return string(best(r).AppendNames(nil)) == names })
}

func TestScoreIsEnteredAndKept(t *testing.T) {
	c := vmtest.Start(t, shortDeal)
	c.Tap(input.A)
	loseGame(c, false)
	waitInitials(c)
	c.Tap(input.Up, input.Up, input.Up, input.A, input.A, input.Up)
	c.Keep("initials", c.Screenshot())

	c.StartGame() // SIGTERM, before the last A
	score := best(waitSigned(c, "CAB"))
	c.WaitButtons()
	c.Menu("Scores")
	c.Keep("top-ten", c.WaitText("CAB"))
	if out := c.Sh("kiosk scores --json"); !strings.Contains(out, `"CAB"`) || !strings.Contains(out, strconv.Itoa(score.Points)) {
		t.Errorf("kiosk scores lacks %+v: %s", score, out)
	}
}

// playPair has two players pay for the cabinet's first game, finish it and sign it.
func playPair(t *testing.T, c *vmtest.Cabinet) books.Score {
	t.Helper()
	c.PlugKeyboard()
	insert(c, 2)
	waitCredits(c, 2)
	c.Tap(input.A)
	c.WaitStatus(`wave 1.*; 1 credit`)
	c.Type(p2Start)
	c.WaitStatus(`wave 1.*; 0 credits`)
	c.Keep("pair", c.Screenshot())
	loseGame(c, true)
	waitInitials(c)
	c.Tap(input.Up, input.A, input.A, input.A)
	c.Type(p2Up, p2Up, p2A, p2A)
	c.Keep("pair-initials", c.Screenshot())
	c.Type(p2A)
	r := waitSigned(c, "AAA+BAA")
	c.PullKeyboard()

	game := c.Replay(1)
	if err := holdem.Title().Verify(game); err != nil || game.Result.Score != best(r).Points || !slices.Contains(vmtest.Held(game, 1), input.Of(input.A)) {
		t.Errorf("want a replay of %+v with player two's A; got %+v, %v", best(r), game.Result, err)
	}
	if r.Credits != 0 || r.InPlay != 0 || r.Audits.Plays != 2 || r.Audits.CreditsSpent != 2 {
		t.Errorf("want two plays that were paid for; got %+v", r)
	}
	return best(r)
}
