//go:build vm

package vmtest_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"regexp"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/legible"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/internal/testutil/vmtest/testcard"
	"github.com/kiosk/kiosk/sim"
)

var screen = image.Rect(0, 0, 1280, 720)

// rotated returns a picture rotated clockwise by a number of degrees.
func rotated(src image.Image, degrees int) image.Image {
	if degrees == 0 {
		return src
	}
	size := src.Bounds().Size()
	dst := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	for y := range size.Y {
		for x := range size.X {
			dst.Set(size.Y-1-y, x, src.At(x, y))
		}
	}
	return rotated(dst, degrees-90)
}

// onScreen centres a picture on black at the largest whole scale. It shares no
// code with the product's scaler.
func onScreen(src image.Image) *image.RGBA {
	size := src.Bounds().Size()
	scale := min(screen.Dx()/size.X, screen.Dy()/size.Y)
	corner := screen.Size().Sub(size.Mul(scale)).Div(2)
	dst := image.NewRGBA(screen)
	draw.Draw(dst, screen, image.Black, image.Point{}, draw.Src)
	for y := range size.Y * scale {
		for x := range size.X * scale {
			dst.Set(corner.X+x, corner.Y+y, src.At(x/scale, y/scale))
		}
	}
	return dst
}

func TestPixelForPixel(t *testing.T) {
	c := vmtest.Installed(t)
	vmtest.Host(t, `GOARCH=arm64 go build -tags vm -o "$1" ./internal/testutil/vmtest/testcard/show`, vmtest.Shared("testcard"))
	var canvas display.Canvas
	testcard.Draw(&canvas, testcard.Last)

	// No two in a row are alike, so a picture left over cannot pass.
	for _, driver := range []string{"kms", "fbdev"} {
		for _, degrees := range []int{0, 90, 180, 270} {
			name, want := fmt.Sprint(driver, "-", degrees), onScreen(rotated(canvas.Image(), degrees))
			c.Spawn(name, fmt.Sprintf("%s /host/testcard -display %s -rotate %d", onTTY1, driver, degrees))
			c.Wait(name+" to equal the scaled canvas", func() bool { return bytes.Equal(c.Screenshot().Pix, want.Pix) })
			c.Keep(name, c.Screenshot())
			c.Sh("systemctl stop spawned-" + name)
		}
	}
}

// onTTY1 runs a spawned program as the service runs: not root, and on tty1.
const onTTY1 = "-p User=kiosk -p TTYPath=/dev/tty1 -p StandardInput=tty-force -p StandardOutput=journal -p TTYReset=yes -p TTYVHangup=yes"

func TestServiceOnARotatedFramebuffer(t *testing.T) {
	c := vmtest.Start(t, "[cabinet]\nsetup = true\n[display]\ndriver = 'fbdev'\nrotate = 90")
	c.WaitStatus("screen fbdev")
	// On its side the canvas is 180x320, which fits twice over.
	c.Wait("the setup screen, on its side", func() bool {
		shot := c.Screenshot()
		c.Keep("rotated", shot)
		side := image.NewRGBA(image.Rect(0, 0, display.Height, display.Width))
		for y := range display.Width {
			for x := range display.Height {
				side.Set(x, y, shot.At(460+2*x, 40+2*y))
			}
		}
		return bytes.Equal(shot.Pix, onScreen(side).Pix) && legible.Shows(onScreen(rotated(side, 270)), setupBegun)
	})
}

func TestLateScreen(t *testing.T) {
	c := vmtest.Installed(t)
	c.PullScreen()
	c.Configure(paid)
	c.Sh("systemctl start kiosk") // returns on READY
	c.WaitStatus("waiting for a screen")
	pid := c.Property("MainPID")
	c.WaitButtons()
	c.Coin()
	c.WaitStatus(`\b1 credit.*waiting for a screen`)

	// The watchdog is fed meanwhile.
	fed := c.Property("WatchdogTimestampMonotonic")
	c.Wait("the watchdog's next feed", func() bool { return c.Property("WatchdogTimestampMonotonic") != fed })
	loggedOnce(t, c, "no screen is connected: plug one in")

	c.PlugScreen()
	c.WaitStatus("screen kms Virtual-1 1280x720")
	waitPicture(c)
	sameProcess(t, c, pid)
}

func TestUnplugInMidGame(t *testing.T) {
	c := vmtest.Start(t, longTimers)
	pid := c.Property("MainPID")
	c.Tap(input.A)
	waitChoice(c, 1, sim.Turn)
	c.Tap(input.A)
	waitChoice(c, 1, sim.River)
	c.PullScreen()
	c.WaitStatus("wave 1, river card.*waiting for a screen")
	c.PlugScreen()
	c.WaitStatus("wave 1, river card.*screen kms")
	c.Keep("back", c.WaitText(scoreText(0)))
	c.Tap(input.A)
	waitChoice(c, 1, sim.Place)
	sameProcess(t, c, pid)
}

func sameProcess(t *testing.T, c *vmtest.Cabinet, pid string) {
	t.Helper()
	if now := c.Property("MainPID"); now != pid {
		t.Errorf("the game was restarted: process %s became %s", pid, now)
	}
}

// waitPicture waits for attract mode to be on the screen, and moving.
func waitPicture(c *vmtest.Cabinet) {
	c.WaitStatus("attract mode.*; screen ")
	var first *image.RGBA
	c.Wait("the game's picture", func() bool {
		first = c.Screenshot()
		return colours(first) > 8 // the console has two
	})
	c.Wait("the picture to move", func() bool { return !bytes.Equal(c.Screenshot().Pix, first.Pix) })
}

func colours(shot *image.RGBA) int {
	seen := map[color.RGBA]bool{}
	for y := 0; y < screen.Dy(); y += vmtest.Scale {
		for x := 0; x < screen.Dx(); x += vmtest.Scale {
			seen[shot.RGBAAt(x, y)] = true
		}
	}
	return len(seen)
}

// waitConsole waits until what is written to tty1 shows on the screen.
func waitConsole(c *vmtest.Cabinet) {
	c.Wait("the console", func() bool {
		c.Sh(`printf '\033[41m\033[2J\033[0m' >/dev/tty1`)
		return c.Screenshot().RGBAAt(640, 360) == color.RGBA{R: 0xaa, A: 0xff}
	})
	c.Sh(`printf '\033[2J' >/dev/tty1`)
}

func loggedOnce(t *testing.T, c *vmtest.Cabinet, message string) {
	t.Helper()
	c.WaitLog(regexp.QuoteMeta(message))
	if log := c.Log(); strings.Count(log, message) != 1 {
		t.Errorf("the log should say %q once:\n%s", message, log)
	}
}
