//go:build vm

package vmtest_test

import (
	"flag"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

var cuts = flag.Int("cuts", 2, "how many times the power is cut in TestPowerCuts, and in each update of TestSlowUpdateCuts")

// saveWrites is about how many writes ext4 makes of one save.
const saveWrites = 5

// The board has few lines, so the one that is Service elsewhere is player two's Start here.
const twoSeats = "[input]\nplayers = 2\n[input.gpio]\nservice = 0\nstart = 0\n[input.gpio.p2]\nstart = 16\n"

// The first cut follows the save of a pair's score, and is in their next game. Every
// cut comes at one of the writes of a coin's save, each in turn: in a pair's game, then
// in attract mode, then in one player's game, and then in attract mode again.
func TestPowerCuts(t *testing.T) {
	c := vmtest.Start(t, paid+shortDeal+twoSeats)
	c.Sh("sync") // the package and the settings
	score := playPair(t, c)

	owed, refunds := 0, 0 // in credits: those that were acknowledged, and those that were returned
	for cut := range *cuts {
		insert(c, 2)
		owed += 2
		waitCredits(c, owed)
		if players := [...]int{2, 0, 1, 0}[cut%4]; players > 0 {
			c.Tap([...]input.Button{1: input.A, 2: input.Service}[players])
			waitInPlay(c, players)
			refunds += players
		}
		last := c.Writes() + 1 + 3*cut%saveWrites
		c.Coin() // may be kept or lost
		c.Wait("the save to be under way", func() bool { return c.Writes() >= last })
		c.CutPower()

		c.Boot()
		waitPicture(c)
		c.WaitButtons()
		r := c.WaitSaved("this boot", func(r books.Record) bool { return r.Audits.Restarts > cut })
		t.Logf("cut %d: %d credits acknowledged, %d found, %d returned in all", cut+1, owed, r.Credits, r.Audits.Refunds)
		a := r.Audits
		if r.Credits != owed && r.Credits != owed+1 || !hasBest(r, score) || r.InPlay > 0 ||
			a.Refunds != refunds || r.Credits != a.Coins-a.CreditsSpent+a.Refunds {
			t.Fatalf("want the score %+v and books that balance; got %+v", score, r)
		}
		owed = r.Credits
	}
}
