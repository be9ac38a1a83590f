//go:build vm

package vmtest_test

import (
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
)

// signal sends a signal to the game, and waits until systemd has started another.
func signal(c *vmtest.Cabinet, name string) {
	old := c.Property("MainPID")
	c.Sh("kill -" + name + " " + old)
	c.Wait("a new process", func() bool {
		pid := c.Property("MainPID")
		return pid != old && pid != "0"
	})
}

func TestKillReturnsTheCredit(t *testing.T) {
	c := vmtest.Start(t, paid)
	c.Coin()
	c.WaitStatus(`\b1 credit`)
	c.Tap(input.A)
	c.WaitSaved("a game", func(r books.Record) bool { return r.InPlay > 0 && r.Credits == 0 })
	signal(c, "KILL")
	waitPicture(c)
	if r := waitCredits(c, 1); r.Audits.Refunds != 1 || r.InPlay > 0 {
		t.Errorf("after the restart: %+v", r)
	}
}

func TestWatchdogEndsAHang(t *testing.T) {
	c := vmtest.Start(t, "")
	signal(c, "STOP")
	c.WaitLog("Watchdog timeout")
	waitPicture(c)
}

func TestTenKills(t *testing.T) {
	c := vmtest.Start(t, "")
	for range 10 {
		signal(c, "KILL")
	}
	waitPicture(c)
	if n := c.Property("NRestarts"); n != "10" {
		t.Errorf("%s restarts, want 10", n)
	}
	// A guest in slow motion cannot restart fast enough to meet a limit.
	if interval := c.Property("StartLimitIntervalUSec"); interval != "0" {
		t.Errorf("systemd would give up on restarts within %s", interval)
	}
}

func TestStopGivesTheConsoleBack(t *testing.T) {
	c := vmtest.Installed(t)
	for _, driver := range []string{"kms", "fbdev"} {
		c.Configure("[display]\ndriver = '" + driver + "'")
		c.StartGame()
		waitPicture(c)
		if user := c.Sh("stat -c %U /proc/" + c.Property("MainPID")); user != "kiosk" {
			t.Errorf("the game runs as %s", user)
		}
		c.Sh("systemctl stop kiosk")
		if result, status := c.Property("Result"), c.Property("ExecMainStatus"); result != "success" || status != "0" {
			t.Errorf("%s: the stop was %s, with status %s", driver, result, status)
		}
		waitConsole(c)
	}
}

func TestIdleCabinetWritesNothing(t *testing.T) {
	c := vmtest.Start(t, "")
	c.WaitFrames(2 * sim.Hz) // for the first save, and each device's first word
	traces := func() string { return c.Sh("ls -li --full-time /var/lib/kiosk") + "\n" + c.Log() }
	before := traces()
	c.WaitFrames(10 * sim.Hz)
	if after := traces(); after != before {
		t.Errorf("before:\n%s\nand then:\n%s", before, strings.TrimPrefix(after, before))
	}
}
