//go:build vm

package vmtest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/testutil/legible"
)

const (
	screenWidth, screenHeight = 1280, 720
	// Scale is how many screen pixels wide an upright canvas's pixel is.
	Scale = screenWidth / display.Width

	connector = "/sys/class/drm/card0-Virtual-1/status"
)

// WaitFrames waits for the guest to show n more frames: the clock that keeps
// pace with the game however slowly it runs. It sees only the usual screen, so
// a [Timed] cabinet sleeps for n refreshes of its own clock.
func (c *Cabinet) WaitFrames(n int) {
	c.t.Helper()
	if c.timed {
		c.Sh(sleep(time.Duration(n) * Refresh))
		return
	}
	goal := c.power.flips.Load() + int64(n)
	c.Wait(fmt.Sprint(n, " frames"), func() bool { return c.power.flips.Load() >= goal })
}

// PullScreen unplugs the screen's cable.
func (c *Cabinet) PullScreen() { c.t.Helper(); c.Sh("echo off >" + connector) }

// PlugScreen puts it back.
func (c *Cabinet) PlugScreen() { c.t.Helper(); c.Sh("echo detect >" + connector) }

// Screenshot returns what the guest's screen shows.
func (c *Cabinet) Screenshot() *image.RGBA {
	c.t.Helper()
	// PPM and not PNG, whose compression would hold the guest up.
	c.command("screendump", object{"filename": "screen.ppm"})
	ppm, err := os.ReadFile(c.path("screen.ppm"))
	c.must(err)
	var w, h int
	_, err = fmt.Fscanf(bytes.NewReader(ppm), "P6\n%d %d", &w, &h)
	c.must(err)
	shot, rgb := image.NewRGBA(image.Rect(0, 0, w, h)), ppm[len(ppm)-3*w*h:]
	for i := range w * h {
		shot.SetRGBA(i%w, i/w, color.RGBA{R: rgb[3*i], G: rgb[3*i+1], B: rgb[3*i+2], A: 0xff})
	}
	return shot
}

// Keep saves a picture in dist/vm, for a person to look at.
func (c *Cabinet) Keep(name string, picture image.Image) {
	c.t.Helper()
	path := filepath.Join(Checkout, "dist", "vm", c.t.Name(), name+".png")
	var file bytes.Buffer
	c.must(png.Encode(&file, picture))
	c.must(os.MkdirAll(filepath.Dir(path), 0o755))
	c.must(os.WriteFile(path, file.Bytes(), 0o644))
}

// WaitText waits until the screen shows some text, and returns that screen.
func (c *Cabinet) WaitText(text string) (shot *image.RGBA) {
	c.t.Helper()
	c.Wait(fmt.Sprintf("%q on the screen", text), func() bool {
		shot = c.Screenshot()
		return legible.Shows(shot, text)
	})
	return shot
}
