//go:build vm

package vmtest_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// inService returns a cabinet of its own on [vmtest.Release], and its top score.
func inService(t *testing.T) (*vmtest.Cabinet, books.Score) {
	t.Helper()
	c := vmtest.Clean(t)
	c.Install(vmtest.Release)
	return c, putInService(t, c)
}

// putInService starts the game with a top score, a setting from the menu and two credits.
func putInService(t *testing.T, c *vmtest.Cabinet) books.Score {
	t.Helper()
	score := plantScore(t, c)
	c.StartGame()
	c.WaitButtons()
	c.Menu("Coins", "Free play") // so that a credit is counted only while the menu's setting holds
	c.WaitSaved("the setting", func(r books.Record) bool { return len(r.Settings.Menu) > 0 })
	insert(c, 2)
	waitCredits(c, 2)
	return score
}

// setTrial sets how long a new version must stay up.
func setTrial(c *vmtest.Cabinet, length string) {
	c.Sh(`mkdir -p /etc/systemd/system/kiosk-update.service.d
		printf '[Service]\nEnvironment=OPTIONS=-trial=` + length + `\n' >/etc/systemd/system/kiosk-update.service.d/trial.conf
		systemctl daemon-reload`)
}

// startAgain is to the updater what a restart is, in less time.
func startAgain(c *vmtest.Cabinet, meanwhile string) {
	c.Sh("systemctl stop kiosk kiosk-update; rm -f /boot/firmware/kiosk-update.txt\n" + meanwhile + "\nsystemctl start --no-block kiosk")
}

// onCard is the command that copies a package from the host to the boot partition.
func onCard(deb string) string {
	return "cp /host/" + strings.TrimPrefix(deb, vmtest.Shared("")) + " /boot/firmware"
}

// waitResult waits until the updater has ended with some text in its file.
func waitResult(c *vmtest.Cabinet, text string) {
	c.Wait("kiosk-update.txt to say "+text, func() bool {
		result, _ := c.Try("test $(systemctl show -P SubState kiosk-update) = exited; cat /boot/firmware/kiosk-update.txt")
		return strings.Contains(result, text)
	})
}

func waitTrial(c *vmtest.Cabinet) {
	c.WaitUntil("the trial", "grep -q 'on trial' /boot/firmware/kiosk-update.txt")
	waitPicture(c)
	c.WaitButtons()
}

// expectRunning checks that a version plays, and that no update is left half done.
func expectRunning(t *testing.T, c *vmtest.Cabinet, v vmtest.Version) {
	t.Helper()
	waitPicture(c)
	c.Sh("/proc/" + c.Property("MainPID") + "/exe --version | grep -F " + string(v))
	state := c.Sh(`dpkg-query -W -f '${Version} ${Status}' kiosk; dpkg --verify kiosk; systemctl --failed -q
		find /var/lib/kiosk-update/work /etc/systemd/system -name kiosk-update.service -o -name work 2>/dev/null || true`)
	if state != string(v)+" install ok installed" {
		t.Errorf("want version %s and nothing left over, got:\n%s", v, state)
	}
}

func expectBooks(t *testing.T, c *vmtest.Cabinet, score books.Score, coins int) {
	t.Helper()
	r := waitCredits(c, coins)
	if a := r.Audits; !hasBest(r, score) || len(r.Settings.Menu) == 0 || r.InPlay > 0 || a.Coins != coins || a.CreditsSpent != a.Refunds {
		t.Errorf("want the score %+v, the setting, and a credit for each of %d coins; got %+v", score, coins, r)
	}
}

// undoFlawed lets a player pay and run into a new version's flaw. The cabinet has two credits at first.
func undoFlawed(t *testing.T, c *vmtest.Cabinet, score books.Score, flaw, because string, before vmtest.Version) {
	t.Helper()
	program := filepath.Join(t.TempDir(), "flawed")
	vmtest.Host(t, `CGO_ENABLED=0 GOARCH=arm64 go build -tags vm -ldflags "-s -w -X main.flaw=$2" -o "$1" ./internal/testutil/vmtest/flawed`, program, flaw)
	setTrial(c, "1h")
	startAgain(c, onCard(vmtest.PackageOf(t, "2.0", program)))
	waitTrial(c)
	c.Coin()
	waitCredits(c, 3)
	c.Tap(input.A)
	waitResult(c, "Version 2.0 was undone, because "+because)
	c.Keep("undone", c.WaitText("Version 2.0 was undone"))
	expectRunning(t, c, before)
	expectBooks(t, c, score, 3)
}

func TestUpdate(t *testing.T) {
	c, score := inService(t)
	setTrial(c, "6s")
	c.ShutDown()
	c.OnLaptop(`mcopy "$1" c:`, vmtest.Package(t, vmtest.NextRelease))
	c.Boot()
	waitResult(c, "Version 1.0.1 is installed.")
	expectRunning(t, c, vmtest.NextRelease)
	expectBooks(t, c, score, 2)

	undoFlawed(t, c, score, "crash", "it crashed", vmtest.NextRelease)

	t.Log("it is not tried again")
	installs := func() string { return c.Sh("grep -c ' upgrade kiosk' /var/log/dpkg.log") }
	before := installs()
	startAgain(c, "")
	waitResult(c, "Version 2.0 was undone")
	if after := installs(); after != before {
		t.Errorf("dpkg has upgraded the game %s times, and had %s", after, before)
	}
}

func TestSlowUpdateThatHangs(t *testing.T) {
	c, score := inService(t)
	undoFlawed(t, c, score, "hang", "it hung", vmtest.Release)
	c.WaitButtons()
	c.Menu("Health")
	c.Keep("health", c.WaitText("Version 2.0 was"))

	t.Log("a newer version is still welcome, and says that it is coming")
	setTrial(c, "6s")
	startAgain(c, onCard(vmtest.Package(t, "2.1")))
	c.WaitUntil("a word on the screen", "grep -q 'Updating to version 2.1' /dev/vcs1")
	c.Keep("updating", c.Screenshot())
	c.Keep("updated", c.WaitText("Updated to version 2.1"))
	waitResult(c, "Version 2.1 is installed.")
	expectRunning(t, c, "2.1")
	expectBooks(t, c, score, 3)
}

func TestSlowUpdateThatComesDuringATrial(t *testing.T) {
	c, score := inService(t)
	setTrial(c, "1h")
	startAgain(c, onCard(vmtest.Package(t, vmtest.NextRelease)))
	waitTrial(c)
	c.Coin()
	waitCredits(c, 3)
	setTrial(c, "6s")
	c.ShutDown()
	c.OnLaptop(`mcopy "$1" c:`, vmtest.Package(t, "2.1"))
	c.Boot()
	waitResult(c, "Version 2.1 is installed.")
	c.Sh("journalctl -b -t updater | grep 'from version 1.0.0 to 2.1'")
	expectRunning(t, c, "2.1")
	expectBooks(t, c, score, 3)
}

func TestSlowUpdatesThatAreRefused(t *testing.T) {
	c, score := inService(t)
	next := c.Deb(vmtest.NextRelease)
	forPC := vmtest.Host(t, `go run ./cmd/kiosk-deb -out "$1" -version 3 -arch amd64 cmd/kiosk`, vmtest.Shared("pc"))
	needy := vmtest.Host(t, `go run ./cmd/kiosk-deb -out "$1" -version 3 -depends 'libc6 (>= 2), libegl1' cmd/kiosk`, vmtest.Shared("needy"))
	older := vmtest.Host(t, `go run ./cmd/kiosk-deb -out "$1" -version 0.9 cmd/kiosk`, vmtest.Shared("older"))
	system := func() string {
		return c.Sh("md5sum /usr/bin/kiosk /var/lib/dpkg/status; find /etc/systemd/system /var/lib -maxdepth 2 -name 'kiosk-update*'")
	}
	before := system()
	for _, test := range []struct{ setup, because string }{
		{"head -c -100 " + next + " >/boot/firmware/new.deb", "new.deb was not installed, because it is cut short or damaged"},
		{"echo hello >'/boot/firmware/NEW (1).DEB'", "NEW (1).DEB was not installed, because it is cut short or damaged"},
		{"cp " + packageOutside(t, "grab") + " /boot/firmware", "it is kiosk-game-grab, and this cabinet runs kiosk"},
		{onCard(forPC), "it is for amd64"},
		{onCard(needy), "it needs libegl1:"},
		{onCard(older), "version 1.0.0 is newer"},
		{"cp " + next + " /boot/firmware; fallocate -l $(($(df -B1 --output=avail / | tail -n 1) - 9000000)) /filler", "the card is full"},
	} {
		startAgain(c, "rm -f /boot/firmware/*.deb /boot/firmware/*.DEB\n"+test.setup)
		waitResult(c, test.because)
		if after := system(); after != before {
			t.Errorf("%s, but before there was\n%s\nand now\n%s", test.because, before, after)
		}
	}
	c.Keep("full", c.WaitText("was not installed"))

	t.Log("a stick in the boot partition's place")
	c.Sh("rm /filler")
	c.PlugStick()
	c.WaitStick()
	startAgain(c, "mkfs.ext4 -q /dev/sda1; mount /dev/sda1 /boot/firmware; cp "+next+" /boot/firmware")
	waitResult(c, "is on a USB stick")
	expectRunning(t, c, vmtest.Release)
	expectBooks(t, c, score, 2)

	t.Log("a read-only root")
	c.Cmdline = "overlayroot=tmpfs:recurse=0"
	c.Reboot()
	waitResult(c, "the system is read-only")
	if after := system(); after != before {
		t.Errorf("before there was\n%s\nand now\n%s", before, after)
	}
}
