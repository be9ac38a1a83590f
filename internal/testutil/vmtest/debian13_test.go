//go:build vm

package vmtest_test

import (
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// TestSlowDebian13WithAReadOnlyRoot plays on a Pi 5's kind of system, and then
// follows the manual's recipe for a read-only root on the same card.
func TestSlowDebian13WithAReadOnlyRoot(t *testing.T) {
	c := vmtest.Clean(t, vmtest.Debian13)
	playOnDebian13(t, c)

	t.Log("the recipe")
	c.PlugStick()
	c.WaitStick()
	asOwner(c, fromManual(t, "(?s)## A read-only root.*?```sh\n(.*?)```"))
	overlay := fromManual(t, "change `overlayroot=tmpfs` to `(.*?)`")
	c.Cmdline = overlay
	c.Reboot()
	c.WaitStatus(`attract mode; 1 credit; screen `)
	if got := c.Sh("findmnt -n -o FSTYPE /; findmnt -n -o SOURCE /var/lib/kiosk"); got != "overlay\n/dev/sda1" {
		t.Fatalf("the root and the saves are on:\n%s", got)
	}
	expectStorage(t, c, "saves go to /var/lib/kiosk")
	c.Sh("touch /etc/forget-me; sync")
	c.WaitButtons()
	c.Coin()
	waitCredits(c, 2)
	c.Menu("Backup", "Export report and backup")
	c.WaitText("Exported.")
	c.CutPower()
	c.OnLaptop("mcopy c:kiosk-backup.zip c:kiosk-report.txt .; test -s kiosk-backup.zip; grep -F 1280x720 kiosk-report.txt")

	t.Log("a start with no stick, and then with it")
	c.LoseStick()
	c.Boot()
	c.Sh("test ! -e /etc/forget-me")
	if got := c.Sh("systemctl show -P ActiveState kiosk; systemctl show -P JobRunningTimeoutUSec /dev/disk/by-label/kiosk"); got != "inactive\ninfinity" {
		t.Errorf("want a game that waits for the stick with no limit, got %q", got)
	}
	c.Keep("no-stick", c.Screenshot())
	c.PlugStick()
	c.WaitStatus(`attract mode; 2 credits; screen `)

	t.Log("the overlay as raspi-config leaves it")
	c.Cmdline = "overlayroot=tmpfs"
	c.Reboot()
	c.WaitStatus(`attract mode.*; screen `)
	expectStorage(t, c, "/var/lib/kiosk is on an overlay, so saves will not last")
	c.WaitButtons()
	c.Menu("Health")
	c.Keep("health", c.WaitText("/var/lib/kiosk is on"))

	t.Log("the way to an update: no overlay, and kiosk-off as Notepad names it")
	c.CutPower()
	c.Cmdline = ""
	c.OnLaptop("echo | mcopy - c:kiosk-off.txt")
	c.Boot()
	expectOff(t, c)
	if got := c.Sh("findmnt -n -o FSTYPE /"); got != "ext4" {
		t.Errorf("the root is on %s", got)
	}
}

// playOnDebian13 leaves a paid cabinet with one credit.
func playOnDebian13(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	if got := c.Sh(". /etc/os-release; echo $VERSION_ID $(getconf PAGESIZE)"); got != "13 16384" {
		t.Fatalf("the release and its page size are %s", got)
	}
	t.Log(c.Sh("uname -r; systemctl --version | head -n 1"))
	c.Install(vmtest.Release)
	c.Configure(paid + longTimers)
	c.StartGame()
	waitPicture(c)
	c.WaitButtons()
	c.Coin()
	waitCredits(c, 1)
	from := len(c.Recording())
	c.Tap(input.A)
	c.WaitStatus("wave 1")
	c.Keep("playing", c.WaitText(scoreText(0)))
	c.Wait("sound", func() bool { return loud(c.Recording()[from:]) })
	c.WaitSaved("a game", func(r books.Record) bool { return r.InPlay == 1 })
	if failed := c.Sh("systemctl --failed -q"); failed != "" {
		t.Errorf("failed units: %s", failed)
	}
}

func expectStorage(t *testing.T, c *vmtest.Cabinet, want string) {
	t.Helper()
	// Its status also tells of other things, such as there being no keyboard.
	if out, _ := c.Try("kiosk doctor"); !strings.Contains(out, want) {
		t.Errorf("kiosk doctor should say %q:\n%s", want, out)
	}
}
