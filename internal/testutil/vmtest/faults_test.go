//go:build vm

package vmtest_test

import (
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
)

// playByKeyboard shows that the rest of a cabinet with no buttons still runs.
func playByKeyboard(c *vmtest.Cabinet) {
	c.PlugKeyboard()
	c.Type("ret")
	waitChoice(c, 1, sim.Turn)
	c.PullKeyboard()
}

func TestNoGPIOChip(t *testing.T) {
	c := vmtest.Installed(t)
	c.Sh("mv /dev/gpiochip0 /dev/absent")
	defer c.Sh("mv /dev/absent /dev/gpiochip0")
	c.StartGame()
	playByKeyboard(c)
	loggedOnce(t, c, "this machine has no GPIO header: use a USB keyboard")
}

func TestBusyLine(t *testing.T) {
	c := vmtest.Installed(t)
	c.Spawn("other", "gpiomon gpiochip0 2") // Left
	c.WaitUntil("another program to take its line", "gpioinfo | grep gpiomon")
	c.StartGame()
	c.Keep("notice", c.WaitText("gpiomon"))
	c.Tap(input.A)
	waitChoice(c, 1, sim.Turn)
	loggedOnce(t, c, `GPIO 22 is in use by \"gpiomon\"`)
	loggedOnce(t, c, "stop that program")
}

func TestDeniedButtons(t *testing.T) {
	c := vmtest.Installed(t)
	c.Sh("chmod 600 /dev/gpiochip0")
	c.StartGame()
	pid := c.Property("MainPID")
	playByKeyboard(c)
	loggedOnce(t, c, "no permission to use /dev/gpiochip0: add this user to the gpio group")

	// As when udev is late: the same process takes the buttons up.
	c.Sh("udevadm trigger --settle --subsystem-match=gpio")
	c.WaitButtons()
	c.Tap(input.Service)
	c.WaitStatus("operator menu")
	sameProcess(t, c, pid)
}

func TestDeniedScreen(t *testing.T) {
	c := vmtest.Installed(t)
	c.Sh("chmod 600 /dev/dri/card0 /dev/fb0; systemctl start kiosk")
	c.WaitStatus("waiting for a screen")
	loggedOnce(t, c, `/dev/dri/card0 (permission is refused): add this user to the group \"video\"`)
	c.Sh("chmod 660 /dev/dri/card0 /dev/fb0")
	waitPicture(c)
}
