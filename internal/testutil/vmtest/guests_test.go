//go:build vm

package vmtest_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/legible"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// The board's own chip has no line for Start, so it takes B's.
const hosting, startLine = paid + "[input.gpio]\nb = 0\nstart = 25\n", input.B

// waitPlays waits for the end of a guest's go, and returns its books.
func waitPlays(c *vmtest.Cabinet, guest settings.GameKey, plays int) books.Record {
	return c.WaitSaved(fmt.Sprint("the end of go ", plays), func(r books.Record) bool { return r.Uses[guest].Plays == plays && r.InPlay == 0 })
}

// waitHandover waits until the guest's own program runs.
func waitHandover(c *vmtest.Cabinet) {
	c.WaitStatus("; screen lent to a guest")
	c.WaitUntil("the guest's program", "grep -qs KIOSK_GUEST=1 /proc/$(systemctl show -P MainPID 'kiosk-guest@*' | sort -n | tail -n 1)/environ || pidof cage")
}

const snoop = `exec 3>&1 >$HOME/found 2>&1
cannot() { ! ("$@") >/dev/null 2>&1 || echo "it can $*"; }
id -un; cat $HOME/goes; echo another go >>$HOME/goes
ls /sys/class/net
for place in /var/lib/kiosk /var/cache/kiosk /var/lib/kiosk-guests /run/kiosk /run/kiosk-helpers /run/kiosk-guest /run/dbus /dev/log \
	/boot/firmware /run/game/../other /run/game/../kiosk.toml; do cannot ls -L $place; done
for place in /run/game /etc /usr /opt /var /boot /dev; do cannot touch $place/new; done
for device in /dev/gpiochip0 /dev/uinput /dev/tty0 /dev/tty1 /dev/vda /dev/loop0; do cannot eval ": >$device"; done
cannot systemctl is-system-running
for node in /sys/class/input/event*; do [ ! -r /dev/input/${node##*/} ] || cat $node/device/name; done
echo kiosk: score 1200 >&3`

// expectConfined plays two guests that try the doors, beside a real keyboard.
func expectConfined(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	c.PutScript("one", "[keys]\na = space", snoop)
	c.PutScript("other", "", snoop)
	c.Configure(paid + "game_order = one other")
	c.StartGame()
	c.WaitButtons()
	c.PlugKeyboard()
	defer c.PullKeyboard()
	for _, turn := range []struct {
		guest settings.GameKey
		plays int
		want  string
	}{
		{"one", 1, "kiosk_one\ncat: /home/guest/goes: No such file or directory\nlo\nCabinet pad\nCabinet keyboard"},
		{"one", 2, "kiosk_one\nanother go\nlo\nCabinet pad\nCabinet keyboard"},
		{"other", 1, "kiosk_other\ncat: /home/guest/goes: No such file or directory\nlo\nCabinet pad"},
	} {
		c.Buy(string(turn.guest))
		r := waitPlays(c, turn.guest, turn.plays)
		if got := c.InHome(string(turn.guest), "found"); got != turn.want {
			t.Errorf("%s found:\n%s\nwant:\n%s", turn.guest, got, turn.want)
		}
		if scores := r.TopTens[books.TopTenID{Game: turn.guest}]; len(scores) != turn.plays || scores[0].Points != 1200 || r.Credits != 0 {
			t.Errorf("the scores are %v, with %d credits", scores, r.Credits)
		}
		c.StartGame() // past the initials
		c.WaitButtons()
	}
}

func TestAGuestIsConfined(t *testing.T) { expectConfined(t, vmtest.Installed(t)) }

func TestSlowAGuestIsConfinedOnDebian13(t *testing.T) {
	c := vmtest.Clean(t, vmtest.Debian13)
	c.Install(vmtest.Release)
	expectConfined(t, c)
}

func TestSlowACabinetWithNoGuestsGainsNothing(t *testing.T) {
	c := vmtest.Clean(t)
	c.Install(vmtest.Release)
	c.StartGame()
	const look = "modprobe uinput; udevadm settle; stat -c '%a %G' /dev/uinput; ls /run/kiosk-helpers; dpkg-query -Wf '${Depends}' kiosk"
	if got := c.Sh(look); got != "600 root\nexport\nshutdown\nalsa-utils, systemd, udev" {
		t.Errorf("with no guests there is:\n%s", got)
	}
	c.PutScript("one", "", "")
	c.StartGame()
	if got := c.Sh(look); !strings.HasPrefix(got, "660 kiosk\nexport\nlaunch\n") {
		t.Errorf("with one there is:\n%s", got)
	}
}

// pinkAt returns how far across the screen the player of a test's guest is, from 0 to 1, or -1.
func pinkAt(shot *image.RGBA) float64 {
	for i := 0; i < len(shot.Pix); i += 4 {
		if (color.RGBA{R: shot.Pix[i], G: shot.Pix[i+1], B: shot.Pix[i+2]}) == (color.RGBA{R: 255, B: 102}) {
			return float64(i%shot.Stride) / float64(shot.Stride)
		}
	}
	return -1
}

// hasConsoleText looks for the kernel's grey. It leaves out the middle, where QEMU says so when there is no signal.
func hasConsoleText(shot *image.RGBA) bool {
	grey, middle := 0, shot.Rect.Dy()/2
	for pixel := range slices.Chunk(slices.Concat(shot.Pix[:(middle-16)*shot.Stride], shot.Pix[(middle+16)*shot.Stride:]), 4) {
		if pixel[0] == 0xaa && pixel[1] == 0xaa && pixel[2] == 0xaa {
			grey++
		}
	}
	return grey > 20
}

// watch takes screenshots until one is as wanted. None may show the console.
func watch(t *testing.T, c *vmtest.Cabinet, name string, wanted func(*image.RGBA) bool) {
	t.Helper()
	c.Wait(name, func() bool {
		shot := c.Screenshot()
		if hasConsoleText(shot) {
			c.Keep("console", shot)
			t.Fatalf("the console shows before %s", name)
		}
		if !wanted(shot) {
			return false
		}
		c.Keep(name, shot)
		return true
	})
}

func TestSlowGuestsOfThreeKinds(t *testing.T) {
	t.Parallel()
	c := vmtest.Flashed(t, cardImage(t, vmtest.Package(t, vmtest.Release), "love,cage,xwayland"))
	example := vmtest.Host(t, "cd examples/moonjam; pwd")
	c.OnLaptop(`mkdir -p games/Square
		cp -R "$2" games; cp -R "$2" games/caged; sed -i 's/^name.*/name = CAGED\nwindow = true/' games/caged/game.toml
		cp "$3" games/Square/square; echo 'run = square' >games/Square/game.toml
		mcopy -s games c:
		printf '%s' "$1" | mcopy -o - c:kiosk.toml`,
		hosting+"[display]\nmode = 640x480\n", example, vmtest.Shared(strings.TrimPrefix(vmtest.GuestProgram(t, "guest/square"), "/host/")))
	letRestart(c)
	c.SwitchOn()
	c.Run()
	for range 3 { // the packages take longer than one wait on a busy host
		start := c.Writes()
		c.Wait("apt to be at work", func() bool { return c.Writes() >= start+200 })
	}
	c.Resume()
	c.WaitStatus("attract mode.*; screen ")
	c.WaitButtons()
	c.Sh("kiosk games; echo This text must never show. >/dev/tty1")

	for _, guest := range []settings.GameKey{"moonjam", "caged", "square"} {
		name := string(guest)
		c.Buy(name)
		c.Keep(name+"-1-loading", c.WaitText("hold Start"))
		watch(t, c, name+"-2-playing", func(shot *image.RGBA) bool { return 0 < pinkAt(shot) && pinkAt(shot) < 0.25 })
		c.Press(input.Right)
		watch(t, c, name+"-3-steered", func(shot *image.RGBA) bool { return pinkAt(shot) > 0.9 })
		c.Release(input.Right)
		leave := map[bool]input.Button{true: input.A, false: startLine}[guest == "square"]
		c.Press(leave)
		watch(t, c, name+"-4-over", func(shot *image.RGBA) bool { return legible.Shows(shot, "You made the top ten!") })
		c.Release(leave)
		c.WaitStatus("entering initials")
		c.WaitFrames(arcade.Hz)
		c.Tap(input.Up, input.A, input.A, input.A)
		c.WaitStatus("attract mode")
		c.Keep(name+"-5-top-ten", c.Screenshot())
		r := waitPlays(c, guest, 1)
		if scores := r.TopTens[books.TopTenID{Game: guest}]; len(scores) != 1 || scores[0].Points < 100 || scores[0].Initials == books.Anonymous {
			t.Errorf("%s has the scores %v", name, scores)
		}
	}
	c.Buy("kiosk")
	c.WaitStatus("kiosk: wave 1.*; 0 credits; screen ")
	c.Keep("then-holdem", c.Screenshot())
	if a := c.Saved().Audits; a.Coins != 4 || a.Plays != 4 || a.Refunds != 0 {
		t.Errorf("the audits are %+v", a)
	}
	c.Sh("systemctl stop kiosk; echo This text may show. >/dev/tty1")
	c.Wait("the console to come back", func() bool { return hasConsoleText(c.Screenshot()) })
}
