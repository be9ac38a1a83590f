//go:build vm

package vmtest_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

const paid = "[cabinet]\nfree_play = false\n"

func insert(c *vmtest.Cabinet, coins int) {
	for range coins {
		c.Coin()
	}
}

func waitCredits(c *vmtest.Cabinet, credits int) books.Record {
	return c.WaitSaved(fmt.Sprint(credits, " credits"), func(r books.Record) bool { return r.Credits == credits })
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
	r := c.WaitSaved("a game", func(r books.Record) bool { return r.InPlay > 0 })
	if r.Audits.Coins != 20 || r.Credits != 19 || r.Audits.Restarts != 0 {
		t.Errorf("after 20 coins and one game: %+v", r)
	}
}

func TestCreditsOutlastAStartOnAFullDisk(t *testing.T) {
	c := vmtest.Start(t, paid)
	insert(c, 3)
	waitCredits(c, 3)

	defer c.Sh("rm -f /var/filler")
	c.Sh("systemctl stop kiosk; " + fillDisk)
	c.StartGame()
	c.WaitStatus("not saving")
	c.WaitLog("the disk is full")
	c.WaitButtons()

	c.Sh("rm /var/filler")
	c.Coin()
	if r := waitCredits(c, 4); r.Audits.Coins != 4 {
		t.Errorf("after four coins: %+v", r)
	}
	c.WaitStatus(`\b4 credits; screen `) // and no longer "not saving"
}
