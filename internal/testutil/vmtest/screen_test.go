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
	"github.com/kiosk/kiosk/internal/testutil/testcard"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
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

// onScreen centres a picture on black at the largest whole scale.
func onScreen(src image.Image) *image.RGBA {
	size := src.Bounds().Size()
	return stretched(src, screen.Size(), size.Mul(min(screen.Dx()/size.X, screen.Dy()/size.Y)))
}

// stretched centres a picture on a black screen, at a size. It shares no code with the product's scaler.
func stretched(src image.Image, screen, size image.Point) *image.RGBA {
	dst, corner, from := image.NewRGBA(image.Rectangle{Max: screen}), screen.Sub(size).Div(2), src.Bounds().Size()
	draw.Draw(dst, dst.Rect, image.Black, image.Point{}, draw.Src)
	for y := range size.Y {
		for x := range size.X {
			dst.Set(corner.X+x, corner.Y+y, src.At((2*x+1)*from.X/(2*size.X), (2*y+1)*from.Y/(2*size.Y)))
		}
	}
	return dst
}

// card is a run of the test card, and how it should look.
type card struct {
	flags                string
	turned               int // degrees
	canvas, screen, size image.Point
}

func (k card) check(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	canvas := display.NewCanvas(k.canvas.X, k.canvas.Y)
	testcard.Draw(canvas, testcard.Last)
	flags := fmt.Sprintf("%s -width %d -height %d", k.flags, k.canvas.X, k.canvas.Y)
	name, want := strings.ReplaceAll(flags, " ", "")[1:], stretched(rotated(canvas.Image(), k.turned), k.screen, k.size)
	c.Spawn(name, onTTY1+" "+vmtest.GuestProgram(t, "../testcard/show")+" "+flags)
	c.Wait(name+" to equal the scaled canvas", func() bool { return bytes.Equal(c.Screenshot().Pix, want.Pix) })
	c.Keep(name, c.Screenshot())
	c.Sh("systemctl stop spawned-" + name)
}

func TestPixelForPixel(t *testing.T) {
	c, usual, hd := vmtest.Installed(t), image.Pt(display.Width, display.Height), image.Pt(1920, 1080)
	// No two in a row are alike, so a picture left over cannot pass.
	for _, driver := range []string{"kms", "fbdev"} {
		for turns := range 4 {
			size := [...]image.Point{{1280, 720}, {360, 640}}[turns%2]
			card{fmt.Sprintf("-display %s -rotate %d", driver, 90*turns), 90 * turns, usual, screen.Size(), size}.check(t, c)
		}
	}
	for _, k := range []card{
		{"-display fbdev", 0, image.Pt(225, 257), screen.Size(), image.Pt(450, 514)},
		{"-mode 1080p -rotate 90", 90, image.Pt(240, 320), hd, image.Pt(1440, 1080)},
		{"-mode 1080p", 0, image.Pt(320, 240), hd, image.Pt(1440, 1080)},
		{"-mode 1080p -rotate 270", 270, image.Pt(225, 257), hd, image.Pt(1233, 1080)},
	} {
		k.check(t, c)
	}
}

func TestSlowTubesAndPanels(t *testing.T) {
	c := vmtest.Clean(t, vmtest.KernelArgs("video=Virtual-1:1920x240MR")) // the kernel refuses its own timings without MR
	c.Install(vmtest.Release)
	c.Sh("systemctl stop getty@tty1")
	tube := image.Pt(1920, 240)
	for _, driver := range []string{"kms", "fbdev"} {
		card{"-display " + driver, 0, image.Pt(320, 240), tube, tube}.check(t, c)
		card{"-rotate 90 -display " + driver, 90, image.Pt(240, 320), tube, tube}.check(t, c)
	}

	c.Cmdline = "video=Virtual-1:720x1280,panel_orientation=right_side_up"
	c.Reboot()
	c.Sh("systemctl stop kiosk; echo The kernel has this way up. >/dev/tty1")
	c.Keep("console", c.Screenshot())
	panel := image.Pt(720, 1280)
	card{"-display kms", 90, image.Pt(320, 180), panel, panel}.check(t, c)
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
