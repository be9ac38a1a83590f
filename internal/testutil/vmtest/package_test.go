//go:build vm

package vmtest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// TestPackage follows one card from plain Debian to plain Debian.
// A boot with kiosk-off is left to [TestSlowDebian13WithAReadOnlyRoot].
func TestPackage(t *testing.T) {
	c := vmtest.Clean(t)
	waitLogin(c)

	t.Log("install")
	c.Install(vmtest.Release)
	c.Sh("kiosk config example | cmp - /boot/firmware/kiosk.toml")

	t.Log("upgrade")
	score := plantScore(t, c)
	c.Configure(paid)
	c.StartGame()
	c.WaitButtons()
	c.Coin()
	waitCredits(c, 1)
	c.PullScreen() // a game that draws would leave dpkg little of the only core
	c.Install(vmtest.NextRelease)
	c.PlugScreen()
	waitPicture(c)
	c.WaitStatus(`\b1 credit`)
	c.Sh("/proc/" + c.Property("MainPID") + "/exe --version | grep -F " + string(vmtest.NextRelease))
	if r := c.Saved(); !hasBest(r, score) {
		t.Errorf("the upgrade left %+v, want %+v", best(r), score)
	}

	t.Log("export twice and shut down from the menu")
	c.WaitButtons()
	c.Menu("Backup", "Export report and backup")
	c.Keep("exported", c.WaitText("Exported."))
	c.Sh("cp /boot/firmware/kiosk-backup.zip /run/first.zip")
	c.Coin() // so that the two backups differ
	waitCredits(c, 2)
	c.Tap(input.A)
	c.WaitUntil("a second backup", "cd /boot/firmware; test -s kiosk-backup.zip; ! cmp -s kiosk-backup.zip /run/first.zip")
	c.WaitText("Exported.")
	c.Sh("cmp /boot/firmware/kiosk-backup.previous.zip /run/first.zip")
	c.Sh(`runuser -u kiosk -- grep -q '"coins":2,' /boot/firmware/.kiosk-audits.json`)
	c.Tap(input.B, input.B)
	c.Menu("Shut down", "Yes")
	if last := c.WaitOff(); !strings.Contains(last, "Power down") {
		t.Errorf("the kernel's last words were %q", last)
	}
	report := c.OnLaptop("mtype c:kiosk-report.txt")
	if !strings.Contains(report, "1280x720") {
		t.Errorf("the report does not describe the screen:\n%s", report)
	}

	if sheet := c.OnLaptop("mtype c:kiosk-audits.csv"); !strings.Contains(sheet, ",life,,,0.00,2,2,") {
		t.Errorf("the spreadsheet lacks the two coins:\n%s", sheet)
	}

	t.Log("reboot")
	c.Boot()
	waitPicture(c)
	c.Keep("first-boot", c.Screenshot())
	if state := c.Sh("systemctl show -P ActiveState getty@tty1; systemctl --failed -q"); state != "inactive" {
		t.Errorf("want no login prompt and no failed unit, got %q", state)
	}

	t.Log("kiosk-off, as Notepad names it")
	c.Sh("systemctl stop kiosk; touch /boot/firmware/kiosk-off.txt; systemctl start kiosk")
	expectOff(t, c)

	t.Log("a new card with the old boot partition")
	c.Sh("test -d /var/cache/kiosk; dpkg --purge kiosk; test ! -e /var/lib/kiosk; test ! -e /var/cache/kiosk; rm /boot/firmware/kiosk-off.txt")
	c.Install(vmtest.Release)
	c.Sh("grep -x 'free_play = false' /boot/firmware/kiosk.toml")
	c.StartGame()
	c.WaitSaved("the backup's score", func(r books.Record) bool { return hasBest(r, score) })
	waitPicture(c)

	t.Log("remove")
	c.Sh("dpkg --remove kiosk; test ! -e /usr/bin/kiosk; test ! -e /run/kiosk-helpers/export")
	waitLogin(c)
	c.Keep("removed", c.Screenshot())
	waitConsole(c)
	if r := c.Saved(); !hasBest(r, score) {
		t.Errorf("removal left %+v, want %+v", best(r), score)
	}
}

func expectOff(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	waitLogin(c)
	if state := c.Property("ActiveState"); state != "inactive" {
		t.Errorf("the game is %s", state)
	}
}

func waitLogin(c *vmtest.Cabinet) {
	c.WaitUntil("the login prompt", "systemctl is-active getty@tty1; grep -q 'cabinet login:' /dev/vcs1")
}

// plantScore stops the game and gives it a top score, in less time than playing takes.
func plantScore(t *testing.T, c *vmtest.Cabinet) books.Score {
	t.Helper()
	score := books.Score{Initials: books.Initials{'O', 'L', 'D'}, Points: 4321, Figures: view.Figures(5, poker.Flush)}
	r := books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{{Name: sim.Normal.String()}: {score}}}}
	s := store.NewStore(c.StateFolder(vmtest.Shared("planted")))
	_, err := s.Claim()
	if err = errors.Join(err, s.Save(r), s.Close()); err != nil {
		t.Fatal(err)
	}
	c.Sh("systemctl stop kiosk; rm -rf /var/lib/kiosk /var/cache/kiosk; install -d -o kiosk -g kiosk /var/lib/kiosk\n" +
		"install -o kiosk -g kiosk -m 644 /host/planted/* /var/lib/kiosk")
	return score
}

func TestUnitsAreSoundAndHardened(t *testing.T) {
	c := vmtest.Start(t, "")
	c.PullScreen() // a game that draws would leave systemd-analyze little of the only core
	const helpers = " kiosk-export@x.service kiosk-shutdown@x.service kiosk-launch@x.service"
	if out := c.Sh("systemd-analyze verify --man=no kiosk-guest@x.service kiosk-launch.socket kiosk-export.socket kiosk-shutdown.socket kiosk-off.service kiosk-update.service kiosk-metrics.timer kiosk-metrics.service kiosk.service" + helpers); out != "" {
		t.Errorf("systemd-analyze verify says: %s", out)
	}
	// The thresholds are in tenths.
	t.Log(c.Sh(`systemd-analyze security --threshold=19 kiosk.service kiosk-guest@x.service >/run/security
		systemd-analyze security --threshold=25` + helpers + " >>/run/security; grep Overall /run/security"))
	if got := c.Sh("stat -c '%a %U %G' /run/kiosk-helpers/*"); got != "660 root kiosk\n660 root kiosk" {
		t.Errorf("the helpers' sockets are:\n%s", got)
	}
}

func TestLintian(t *testing.T) {
	t.Parallel()
	t.Log(vmtest.Host(t, `lintian --allow-root --fail-on error,warning "$1"`, vmtest.Package(t, vmtest.Release)))
}
