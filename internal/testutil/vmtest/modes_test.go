//go:build vm

package vmtest_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// TestSlowScreens follows one boot, from the firmware's framebuffer to a choice between two cards.
func TestSlowScreens(t *testing.T) {
	c := vmtest.Clean(t, vmtest.FirmwareScreen, vmtest.KernelArgs("video=Virtual-1:1024x600 video=Virtual-2:800x480"))
	c.Install(vmtest.Release)
	c.StartGame()
	pid := c.Property("MainPID")
	c.WaitStatus("screen fbdev 1280x720")
	c.Wait("the game on the firmware's framebuffer", func() bool { return colours(c.FirmwareScreenshot()) > 8 })

	t.Log("the real card, in its forced mode")
	c.LoadScreenDriver()
	left := c.FirmwareScreenshot()
	c.WaitStatus("screen kms Virtual-1 1024x600")
	c.WaitFrames(10)
	if !bytes.Equal(c.FirmwareScreenshot().Pix, left.Pix) {
		t.Error("the firmware's framebuffer was written after it had gone")
	}
	sameProcess(t, c, pid)

	t.Log("a port whose card comes late")
	c.Configure("[display]\nport = 'virtual-2'")
	c.StartGame()
	c.WaitStatus("screen kms Virtual-1 1024x600")
	c.Keep("no-such-port", c.WaitText("Virtual-2"))
	c.FitVKMS()
	c.WaitStatus("screen kms Virtual-2 800x480")

	t.Log("a mode from the file, and a port that is tried and not confirmed")
	c.Configure("[display]\nmode = '1280x720'")
	c.StartGame()
	c.WaitStatus("screen kms Virtual-1 1280x720")
	c.WaitButtons()
	player := soundPlayer(c)
	c.Menu("Screen", "Port")
	c.Keep("ports", c.WaitText("Virtual-2"))
	c.Tap(input.Up)
	c.Press(input.A)
	c.WaitStatus("screen kms Virtual-2 800x480")
	c.Release(input.A)
	c.WaitStatus("screen kms Virtual-1 1280x720")
	c.Keep("undone", c.WaitText("That was not confirmed"))
	if soundPlayer(c) == player {
		t.Error("the sound was not restarted with the screen")
	}

	t.Log("a mode that is confirmed")
	c.Tap(input.Down, input.A)
	c.Keep("modes", c.WaitText("1920x1080"))
	c.Tap(input.A) // auto
	c.WaitStatus("screen kms Virtual-1 1024x600")
	c.Keep("trial", c.Screenshot())
	c.Tap(input.Down, input.A)
	c.WaitSaved("the mode", func(r books.Record) bool { return r.Settings.Menu[settings.Mode].Value == "auto" })
}

func soundPlayer(c *vmtest.Cabinet) (pid string) {
	c.Wait("aplay", func() (running bool) {
		pid, running = c.Try("pidof aplay")
		return running
	})
	return pid
}

func TestSlowPinThatABusIsUsing(t *testing.T) {
	c := vmtest.Clean(t)
	c.Install(vmtest.Release)
	c.Sh("sync")
	c.CutPower()
	c.OnLaptop(`fdtput -p -t s board.dtb /header compatible brcm,bcm2711-gpio
		fdtput -p board.dtb /header/spi phandle 999; fdtput board.dtb /header/spi brcm,pins 9 10 11
		fdtput -p board.dtb /spi@0 pinctrl-0 999`)
	c.Boot()
	c.FitHeader()
	c.Configure("[input]\npreset = 'mk-arcade'")
	c.StartGame()
	loggedOnce(t, c, "GPIO 10 is in the settings, and is also set up for SPI")
	c.Keep("warning", c.WaitText("SPI"))
	if out, ok := c.Try("kiosk doctor"); ok || !strings.Contains(out, "set up for SPI") {
		t.Errorf("the doctor says:\n%s", out)
	}
}
