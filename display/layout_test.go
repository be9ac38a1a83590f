package display_test

import (
	"image"
	"testing"

	"github.com/kiosk/kiosk/display"
)

func TestPlace(t *testing.T) {
	for _, c := range []struct {
		width, height int
		layout        display.Layout
		want          image.Rectangle
	}{
		{1920, 1080, display.Layout{}, image.Rect(0, 0, 1920, 1080)},
		{1280, 720, display.Layout{Rotate: 180}, image.Rect(0, 0, 1280, 720)},
		{1920, 1080, display.Layout{Margin: 5}, image.Rect(160, 90, 1760, 990)},
		{1920, 1080, display.Layout{Margin: 5, Fit: true}, image.Rect(96, 54, 1824, 1026)},
		{1920, 1080, display.Layout{Rotate: 90}, image.Rect(690, 60, 1230, 1020)},
		{1080, 1920, display.Layout{Rotate: 270}, image.Rect(0, 0, 1080, 1920)},
		{480, 320, display.Layout{}, image.Rect(80, 70, 400, 250)},
		{480, 320, display.Layout{Fit: true}, image.Rect(0, 25, 480, 295)},
		{800, 480, display.Layout{Fit: true}, image.Rect(0, 15, 800, 465)},
		{1024, 768, display.Layout{Fit: true}, image.Rect(0, 96, 1024, 672)},
		{1280, 1024, display.Layout{}, image.Rect(0, 152, 1280, 872)},
		{240, 240, display.Layout{}, image.Rect(0, 52, 240, 187)},
	} {
		got := c.layout.Place(display.Mode{Width: c.width, Height: c.height})
		if got != (display.View{Rect: c.want, Rotate: c.layout.Rotate}) || c.layout.Validate() != nil {
			t.Errorf("%+v on %dx%d: got %v, want %v", c.layout, c.width, c.height, got, c.want)
		}
	}
}

func TestInvalidLayouts(t *testing.T) {
	for _, l := range []display.Layout{{Rotate: 45}, {Rotate: -90}, {Rotate: 360}, {Margin: -1}, {Margin: 46}} {
		if l.Validate() == nil {
			t.Errorf("%+v was accepted", l)
		}
	}
}

func TestThePictureIs16To9OnATube(t *testing.T) {
	for lines, want := range map[int]image.Rectangle{
		480: image.Rect(0, 60, 720, 420), 576: image.Rect(0, 72, 720, 504), 240: image.Rect(0, 30, 720, 210),
	} {
		tube := display.Mode{Width: 720, Height: lines, PixelAspect: float64(4*lines) / (3 * 720)}
		if got := (display.Layout{}).Place(tube).Rect; got != want {
			t.Errorf("%d lines: got %v, want %v", lines, got, want)
		}
	}
}
