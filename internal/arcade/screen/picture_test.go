package screen

import (
	"image"
	"image/color"
	"testing"

	"github.com/kiosk/kiosk/internal/platform/quantise"
)

func TestAPictureOfManyColoursKeepsThemAllRoughly(t *testing.T) {
	from := image.NewRGBA(image.Rect(0, 0, 128, 72))
	for i := range 128 * 72 {
		x, y := i%128, i/128
		if from.SetRGBA(x, y, color.RGBA{uint8(2 * x), uint8(3 * y), uint8(255 - 2*x), 0xff}); x < 3 && y < 3 {
			from.Set(x, y, color.White)
		}
	}
	p := Shrink(from, image.Pt(320, 180))
	for i, entry := range p.pix {
		if want := from.RGBAAt(i%128, i/128); quantise.Distance(p.palette[entry], want) > 40*40 {
			t.Fatalf("%v has become %v", want, p.palette[entry])
		}
	}
}

func TestAPictureOfAnyShapeHasAPixel(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {5000, 1}, {1, 5000}} {
		if p := Shrink(image.NewGray(image.Rectangle{Max: size}), image.Pt(320, 180)); len(p.pix) == 0 {
			t.Error(size)
		}
	}
}
