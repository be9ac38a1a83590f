// Package golden checks what a cabinet shows and plays: screens against the
// pictures in a package's testdata, burn-in, and the level and pitch of sound.
package golden

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiosk/kiosk/display"
)

var update = flag.Bool("update", false, "rewrite the golden images, and the guide's copies in docs/img")

// Check fails the test if the canvas differs from testdata/name.png. With the
// flag -update it first rewrites that file.
func Check(t *testing.T, name string, c *display.Canvas) {
	t.Helper()
	CheckImage(t, name, c.Image())
}

// CheckImage is [Check] for any picture.
func CheckImage(t *testing.T, name string, got image.Image) {
	t.Helper()
	path := filepath.Join("testdata", name+".png")
	if *update {
		writePNG(t, path, got)
	}
	if area := difference(got, readPNG(t, path)); !area.Empty() {
		t.Errorf("differs from %s within %v; if that is meant, run this test with -update", path, area)
	}
}

// Publish writes the guide's enlarged copy of a screen, if the flag -update is set.
func Publish(t *testing.T, path string, c *display.Canvas) {
	t.Helper()
	if *update {
		writePNG(t, path, enlarged(c.Image(), 3))
	}
}

// difference returns the smallest rectangle around the pixels that differ.
func difference(a, b image.Image) (area image.Rectangle) {
	if a.Bounds() != b.Bounds() {
		return a.Bounds()
	}
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if color.RGBAModel.Convert(a.At(x, y)) != color.RGBAModel.Convert(b.At(x, y)) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func enlarged(img *image.Paletted, zoom int) *image.Paletted {
	big := image.NewPaletted(image.Rectangle{Max: img.Rect.Max.Mul(zoom)}, img.Palette)
	for i := range big.Pix {
		big.Pix[i] = img.ColorIndexAt(i%big.Stride/zoom, i/big.Stride/zoom)
	}
	return big
}

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// writePNG leaves a file that already shows the picture, so that only real changes reach git.
func writePNG(t *testing.T, path string, img image.Image) {
	t.Helper()
	if _, err := os.Stat(path); err == nil && difference(img, readPNG(t, path)).Empty() {
		return
	}
	var data bytes.Buffer
	if err := errors.Join(png.Encode(&data, img), os.WriteFile(path, data.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}
