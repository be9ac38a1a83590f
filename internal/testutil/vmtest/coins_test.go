//go:build vm

package vmtest_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

const paid = "[cabinet]\nfree_play = false\n"

func insert(c *vmtest.Cabinet, coins int) {
	for range coins {
		c.Coin()
	}
}

func waitCredits(c *vmtest.Cabinet, credits int) cabinet.Record {
	return c.WaitSaved(fmt.Sprint(credits, " credits"), func(r cabinet.Record) bool { return r.Credits == credits })
}

func TestCoins(t *testing.T) {
	c := vmtest.Start(t, paid)
	insert(c, 10)
	waitCredits(c, 10)
	c.Keep("ten", c.Screenshot())

	// Ten pulses and their gaps last twice the 200 ms that are asked for.
	c.Sh("kill -STOP " + c.Property("MainPID"))
	stopped := time.Now()
	insert(c, 10)
	c.Sh("kill -CONT " + c.Property("MainPID"))
	t.Logf("stopped for %v", time.Since(stopped))
	waitCredits(c, 20)

	// Whatever was counted late or twice would show by now.
	c.Tap(input.A)
	r := c.WaitSaved("a game", func(r cabinet.Record) bool { return r.InPlay })
	if r.Audits.Coins != 20 || r.Credits != 19 || r.Audits.Restarts != 0 {
		t.Errorf("after 20 coins and one game: %+v", r)
	}
}
