//go:build vm

package vmtest_test

import (
	"flag"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

var cuts = flag.Int("cuts", 2, "how many times TestPowerCuts cuts the power")

// saveWrites is about how many writes ext4 makes of one save.
const saveWrites = 5

// The first cut follows a score's save. Every cut comes at one of the writes of
// a coin's save, each in turn, and every second one in a paid game too.
func TestPowerCuts(t *testing.T) {
	c := vmtest.Start(t, paid)
	c.Sh("sync") // the package and the settings
	c.Coin()
	c.WaitStatus(`\b1 credit`)
	loseGame(c)
	score := best(c.WaitSaved("a score", func(r books.Record) bool { return best(r).Points > 0 }))

	owed := 0 // credits that were acknowledged
	for cut := range *cuts {
		insert(c, 2)
		owed += 2
		waitCredits(c, owed)
		if cut%2 == 1 {
			c.Tap(input.A)
			c.WaitSaved("a game", func(r books.Record) bool { return r.InPlay > 0 })
		}
		last := c.Writes() + 1 + 3*cut%saveWrites
		c.Coin() // may be kept or lost
		c.Wait("the save to be under way", func() bool { return c.Writes() >= last })
		c.CutPower()

		c.Boot()
		waitPicture(c)
		c.WaitButtons()
		r := c.WaitSaved("this boot", func(r books.Record) bool { return r.Audits.Restarts > cut })
		t.Logf("cut %d: %d credits acknowledged, %d found", cut+1, owed, r.Credits)
		a := r.Audits
		if r.Credits != owed && r.Credits != owed+1 || !hasBest(r, score) || r.InPlay > 0 ||
			a.Refunds != (cut+1)/2 || r.Credits != a.Coins-a.CreditsSpent+a.Refunds {
			t.Fatalf("want the score %+v and books that balance; got %+v", score, r)
		}
		owed = r.Credits
	}
}
