//go:build vm

package vmtest_test

import (
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// TestSlowGoingBack goes back to release 1 and forward again, with the manual's
// commands and a running game.
func TestSlowGoingBack(t *testing.T) {
	c := vmtest.Installed(t)
	old := vmtest.OldPackage(t)
	c.Sh("cp /usr/share/kiosk/kiosk.toml /boot/firmware")
	score := putInService(t, c)

	install := func(row, deb string, version vmtest.Version, credits string) {
		t.Helper()
		t.Log(row)
		command := fromManual(t, `\| `+row+" \\| `(.*?) \\./\\w+\\.deb`")
		c.PullScreen() // a game that draws would leave apt little of the only core
		asOwner(c, "yes | "+command+" "+deb)
		c.PlugScreen()
		c.WaitStatus("attract mode; " + credits + "; screen ")
		running := "/proc/" + c.Property("MainPID") + "/exe"
		c.Sh(running + " --version | grep -F " + string(version))
		if scores := c.Sh(running + " scores"); !strings.Contains(scores, score.Initials.String()) {
			t.Errorf("%s has lost the score:\n%s", version, scores)
		}
	}
	install("Go back", old, vmtest.Release1, "2 credits")
	waitPicture(c)
	c.Keep("release-1", c.Screenshot())
	if out, ok := c.Try("kiosk config check /boot/firmware/kiosk.toml"); ok || !strings.Contains(out, "input.gpio.p2") {
		t.Errorf("release 1 should name the lines that are new to it: %s", out)
	}
	c.WaitButtons()
	c.Coin()
	c.WaitStatus("3 credits")
	c.Tap(input.A)
	c.WaitStatus("wave 1.*; 2 credits")
	c.WaitSaved("a game", func(r books.Record) bool { return r.InPlay == 1 })

	// The game that this cuts short returns its credit.
	install("Update", c.Deb(vmtest.Release), vmtest.Release, "3 credits")
	if r := c.Saved(); !hasBest(r, score) || r.Audits.Coins != 3 || r.Audits.Refunds != 1 {
		t.Errorf("want the score %+v, three coins and a refund; got %+v", score, r)
	}
}
