//go:build vm

package vmtest_test

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// cardImage runs make image on the stand-in for Raspberry Pi OS.
func cardImage(t *testing.T, deb, with string, options ...vmtest.Option) string {
	t.Helper()
	return vmtest.Host(t, `printf 'Acquire::Check-Valid-Until "false";\nAcquire::Check-Date "false";\n' >"$3/apt.conf" # as for the guest itself
		APT_CONFIG=$3/apt.conf make -s image BASE="$1" DEB="$2" DIST="$3" WITH="$4" >"$3/log" 2>&1 || cat "$3/log"
		ls "$3"/*.img.xz`, vmtest.StandIn(t, options...), deb, t.TempDir(), with)
}

// letRestart waits out a start that ends in a restart.
func letRestart(c *vmtest.Cabinet) {
	c.SwitchOn()
	c.Run()
	c.WaitOff()
}

// waitWord waits for the first light on the screen, which must be the two lines that say to wait.
func waitWord(t *testing.T, c *vmtest.Cabinet) (shot *image.RGBA) {
	t.Helper()
	const lineHeight = 16
	var lines []int
	c.Wait("a word on the screen", func() bool {
		shot, lines = c.Screenshot(), nil
		for i := 0; i < len(shot.Pix) && shot.Rect.Dx() == 1280; i += 4 { // QEMU's own notice is narrower
			if shot.Pix[i] > 0 {
				lines = append(lines, i/shot.Stride/lineHeight)
			}
		}
		lines = slices.Compact(lines)
		return len(lines) > 1
	})
	if !slices.Equal(lines, []int{4, 6}) {
		t.Errorf("the screen has text on lines %v", lines)
	}
	return shot
}

// expectOnlyTheGame checks a first start that has ended, and whose passwords are those of these users.
func expectOnlyTheGame(t *testing.T, c *vmtest.Cabinet, users string) {
	t.Helper()
	// A unit of Type=idle has no job while its ExecStartPre runs, and the prompt's queues the game.
	const busy = "systemctl list-jobs --no-legend; systemctl list-units --no-legend --state=start-pre; systemctl list-jobs --no-legend"
	c.Wait("the first start to end", func() bool { return c.Sh(busy) == "" })
	c.WaitStatus("attract mode.*; screen ")
	got := c.Sh(`cat /sys/class/tty/tty0/active; systemctl show -P ActiveState getty@tty1; systemctl show -P ActiveState userconfig
		systemctl --failed -q; find /var/cache -maxdepth 1 -name '*.deb'; test $(df -m --output=size / | tail -n 1) -gt 3000
		grep -o -w -e quiet -e console=tty. /boot/firmware/cmdline.txt; grep -v '^[^:]*:[*!]' /etc/shadow | cut -d : -f 1`)
	if want := strings.TrimSpace("tty1\ninactive\ninactive\nconsole=tty3\nquiet\n" + users); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	c.Keep("game", c.Screenshot())
}

// What Imager writes for a user and SSH, in short. The hash is no password's.
const (
	firstRun = `#!/bin/sh
/usr/lib/userconf-pi/userconf owner '$5$salt$hash'
systemctl enable ssh
rm /boot/firmware/firstrun.sh
sed -i 's| systemd.run.*||' /boot/firmware/cmdline.txt
`
	runFirst = " systemd.run=/boot/firmware/firstrun.sh systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
	userData = `#cloud-config
hostname: arcade
user: {name: owner, lock_passwd: false, passwd: "$5$salt$hash"}
runcmd: [[systemctl, enable, --now, ssh]]
`
)

func TestSlowCardOnDebian12(t *testing.T) {
	t.Parallel()
	card := cardImage(t, vmtest.Package(t, vmtest.Release), "")

	t.Run("the stand-in alone stops at its dialog", func(t *testing.T) {
		t.Parallel()
		c := vmtest.Flashed(t, vmtest.StandIn(t))
		letRestart(c)
		c.SwitchOn()
		c.Run()
		c.Wait("the dialog's coloured background", func() bool {
			corner := c.Screenshot().RGBAAt(600, 20)
			return corner.B > corner.G
		})
		c.Keep("dialog", c.Screenshot())
	})

	t.Run("nothing typed, a cut, and an update", func(t *testing.T) {
		t.Parallel()
		c := vmtest.Flashed(t, card)
		c.OnLaptop(`printf '%s' "$1" | mcopy -o - c:kiosk.toml`, paid)
		letRestart(c)
		c.SwitchOn()
		c.Run()
		c.Keep("setting-up", waitWord(t, c))
		last := c.Writes() + 20
		c.Wait("dpkg to be at work", func() bool { return c.Writes() >= last })
		c.CutPower()
		c.Boot()
		expectOnlyTheGame(t, c, "")
		c.Sh("! systemctl -q is-active ssh")
		waitPicture(c)
		c.WaitButtons()
		c.Coin()
		waitCredits(c, 1)
		c.CutPower()

		c.OnLaptop(`mcopy "$1" c:`, vmtest.Package(t, vmtest.NextRelease))
		c.Boot()
		waitTrial(c)
		c.WaitFrames(2 * 60 * books.Hz) // or the trial's whole length would not fit in one wait
		waitResult(c, "Version 1.0.1 is installed.")
		expectRunning(t, c, vmtest.NextRelease)
		waitCredits(c, 1)

		t.Log("a user is added by file, and the game comes back")
		c.ShutDown()
		c.OnLaptop(`echo 'late:$5$salt$hash' | mcopy - c:userconf.txt`)
		c.Boot()
		expectOnlyTheGame(t, c, "late")
		c.Sh("systemctl stop kiosk; touch /boot/firmware/kiosk-off.txt; systemctl start kiosk")
		expectOff(t, c)
	})

	t.Run("with Imager's settings", func(t *testing.T) {
		t.Parallel()
		c := vmtest.Flashed(t, card)
		c.OnLaptop(`printf '%s' "$1" | mcopy - c:firstrun.sh
			echo "$(mtype c:cmdline.txt)$2" | mcopy -o - c:cmdline.txt`, firstRun, runFirst)
		letRestart(c)
		letRestart(c)
		c.Boot()
		expectOnlyTheGame(t, c, "owner")
		c.Sh("systemctl is-active ssh")
	})
}

// gawk needs libraries before it is even unpacked, which only apt can put in order.
func TestSlowCardWithMorePackages(t *testing.T) {
	t.Parallel()
	card := cardImage(t, vmtest.Package(t, vmtest.Release), "gawk,jq")
	for name, cuts := range map[string][]int{"whole": nil, "with cuts": {15, 40, 70, 110, 160}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := vmtest.Flashed(t, card)
			letRestart(c)
			for _, writes := range cuts {
				c.SwitchOn()
				c.Run()
				waitWord(t, c)
				last := c.Writes() + writes
				c.Wait("apt to be at work", func() bool { return c.Writes() >= last })
				c.CutPower()
			}
			c.Boot()
			expectOnlyTheGame(t, c, "")
			got := c.Sh(`jq -n 1+1; gawk 'BEGIN { print 3 }'; dpkg --audit; dpkg --verify gawk jq libjq1 libonig5 libmpfr6; find /var/cache -name cabinet-install; ls /sys/class/net`)
			if got != "2\n3\nlo" {
				t.Errorf("the packages, what is left over and the network are:\n%s", got)
			}
		})
	}
}

// This card has a stranger's game, and a package from that release's own sources.
func TestSlowCardOnDebian13(t *testing.T) {
	t.Parallel()
	card := cardImage(t, vmtest.Shared(filepath.Base(packageOutside(t, "duel"))), "jq", vmtest.Debian13)
	flash := func(t *testing.T) *vmtest.Cabinet {
		t.Helper()
		t.Parallel()
		c := vmtest.Flashed(t, card, vmtest.Debian13)
		c.Program = "duel"
		return c
	}

	t.Run("nothing typed, and a visitor's stick", func(t *testing.T) {
		c := flash(t)
		c.OnLaptop(`mkfs.vfat -n CIDATA -C stick.img 16384
			echo 'instance-id: visitor' | mcopy -i stick.img - ::meta-data
			printf '%s' "$1" | mcopy -i stick.img - ::vendor-data
			printf '%s' "$1" | mcopy -i stick.img - ::user-data`, userData)
		c.SwitchOn()
		c.PlugStick()
		c.Resume()
		expectOnlyTheGame(t, c, "")
		c.Sh(`test "$(blkid -s LABEL -o value /dev/sda)" = CIDATA; ! grep /dev/sda /var/log/cloud-init.log`)
	})

	t.Run("with Imager's settings", func(t *testing.T) {
		c := flash(t)
		c.OnLaptop(`printf '%s' "$1" | mcopy -o - c:user-data
			echo 'instance-id: imager-1' | mcopy -o - c:meta-data
			echo "$(mtype c:cmdline.txt) ds=nocloud;i=imager-1" | mcopy -o - c:cmdline.txt`, userData)
		c.Boot()
		expectOnlyTheGame(t, c, "owner")
		c.Sh("systemctl is-active ssh; grep -x arcade /etc/hostname; jq -n 1")
	})
}

// The kernel itself notes each write to the console and each page flip, from its start.
// It never halts, or its clock would leap ahead while the host reads the disk.
const tracedBoot = "nohlt trace_options=nooverwrite kprobe_event=p,con_write;p,drm:drm_mode_page_flip_ioctl"

func TestSlowOurPictureComesBeforeTheBasesLoginPrompt(t *testing.T) {
	t.Parallel()
	c := vmtest.Flashed(t, vmtest.StandIn(t, vmtest.Debian13), vmtest.Debian13)
	c.OnLaptop(`echo 'owner:$5$salt$hash' | mcopy - c:userconf.txt`)
	c.Boot()
	secondsTo := func(event, line string) float64 {
		c.ShutDown()
		c.BootTimed(tracedBoot)
		defer c.Reboot() // that clock is slow
		return decode[float64](t, c.Sh(`sleep 1; mountpoint -q /sys/kernel/tracing || mount -t tracefs none /sys/kernel/tracing
			grep '`+event+`' /sys/kernel/tracing/trace | sed -n '`+line+`p' | grep -o ' [0-9.]*: ' | tr -d ' :'`))
	}
	c.Wait("the first start to end", func() bool { return c.Sh("systemctl list-jobs --no-legend") == "" })
	prompt := secondsTo("agetty-.*con_write", "$")
	c.Install(vmtest.Release)
	picture := secondsTo("page_flip", "1")
	if t.Logf("from the kernel's start: %.2f s to a login prompt, and %.2f s to our picture, which is %.2f of that", prompt, picture, picture/prompt); picture >= prompt {
		t.Error("the prompt comes first")
	}
}
