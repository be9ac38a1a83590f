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
		{1366, 768, display.Layout{Aspect: display.Aspect{16, 9}}, image.Rect(43, 24, 1323, 744)},
		{1024, 768, display.Layout{Aspect: display.Aspect{16, 9}}, image.Rect(32, 24, 992, 744)},
		{1920, 1080, display.Layout{Aspect: display.Aspect{4, 3}}, image.Rect(0, 135, 1920, 945)},
		{1024, 768, display.Layout{Aspect: display.Aspect{3, 4}, Rotate: 90}, image.Rect(332, 64, 692, 704)},
		{720, 1280, display.Layout{Aspect: display.Aspect{16, 9}, Rotate: 90}, image.Rect(0, 0, 720, 1280)},
		{240, 240, display.Layout{}, image.Rect(0, 52, 240, 187)},
	} {
		got := c.layout.Place(new(display.Canvas), display.Mode{Width: c.width, Height: c.height})
		if got != (display.View{Rect: c.want, Rotate: c.layout.Rotate}) || c.layout.Validate() != nil {
			t.Errorf("%+v on %dx%d: got %v, want %v", c.layout, c.width, c.height, got, c.want)
		}
	}
}

func TestInvalidLayouts(t *testing.T) {
	for _, l := range []display.Layout{{Rotate: 45}, {Rotate: -90}, {Rotate: 360}, {Margin: -1}, {Margin: 46}, {Aspect: display.Aspect{4, 0}}, {Aspect: display.Aspect{-4, -3}}} {
		if l.Validate() == nil {
			t.Errorf("%+v was accepted", l)
		}
	}
}

func TestThePictureIs16To9OnATube(t *testing.T) {
	for lines, want := range map[int]image.Rectangle{
		480: image.Rect(0, 60, 720, 420), 576: image.Rect(0, 72, 720, 504), 240: image.Rect(0, 30, 720, 210),
	} {
		tube := display.Mode{Width: 720, Height: lines, Aspect: display.Aspect{4, 3}}
		if got := (display.Layout{}).Place(new(display.Canvas), tube).Rect; got != want {
			t.Errorf("%d lines: got %v, want %v", lines, got, want)
		}
	}
}

func TestAGamesOwnSizeFillsItsScreen(t *testing.T) {
	hd := display.Mode{Width: 1920, Height: 1080}
	tube := func(width int) display.Mode {
		return display.Mode{Width: width, Height: 240, Aspect: display.Aspect{4, 3}}
	}
	for _, c := range []struct {
		canvas, want image.Point
		mode         display.Mode
		layout       display.Layout
	}{
		{image.Pt(240, 320), image.Pt(1440, 1080), hd, display.Layout{Rotate: 90}},
		{image.Pt(320, 240), image.Pt(1440, 1080), hd, display.Layout{}},
		{image.Pt(320, 240), image.Pt(1280, 960), hd, display.Layout{Margin: 1}},
		{image.Pt(225, 257), image.Pt(1233, 1080), hd, display.Layout{Rotate: 270}},
		{image.Pt(225, 257), image.Pt(900, 1028), hd, display.Layout{}},
		{image.Pt(640, 480), image.Pt(1280, 960), hd, display.Layout{}},
		{image.Pt(640, 480), image.Pt(426, 320), display.Mode{Width: 480, Height: 320}, display.Layout{}},
		{image.Pt(320, 240), image.Pt(1920, 240), tube(1920), display.Layout{}},
		{image.Pt(240, 320), image.Pt(2560, 240), tube(2560), display.Layout{Rotate: 90}},
		{image.Pt(320, 180), image.Pt(640, 180), tube(640), display.Layout{}},
		{image.Pt(256, 224), image.Pt(1536, 224), tube(1920), display.Layout{}},
		{image.Pt(320, 180), image.Pt(320, 180), tube(1920), display.Layout{Aspect: display.Aspect{8, 1}}},
	} {
		if got := c.layout.Place(display.NewCanvas(c.canvas.X, c.canvas.Y), c.mode).Rect.Size(); got != c.want {
			t.Errorf("%v on %+v with %+v is %v, want %v", c.canvas, c.mode, c.layout, got, c.want)
		}
	}
}

// An owner who turned the picture by hand, for a panel that the kernel knows of, must not get it turned twice.
func TestTheOwnersRotationReplacesThePanels(t *testing.T) {
	panel := display.Mode{Width: 720, Height: 1280, Rotate: 90}
	for owner, want := range map[display.Rotation]display.Rotation{0: 90, 90: 90, 270: 270} {
		got := display.Layout{Rotate: owner}.Place(new(display.Canvas), panel)
		if got != (display.View{Rect: image.Rect(0, 0, 720, 1280), Rotate: want}) {
			t.Errorf("with %d it is %+v", owner, got)
		}
	}
}

func TestParseAspect(t *testing.T) {
	for text, want := range map[string]string{
		"Auto": "auto", "4:3": "4:3", "16 / 9": "16:9", "376X301": "376:301", "3×4": "3:4",
		"": "", "0:0": "", "4:0": "", "1.33": "", "100:1": "", "-4:3": "", "4:3:2": "",
	} {
		if got, ok := display.ParseAspect(text); ok != (want != "") || ok && got.String() != want {
			t.Errorf("%q gave %v, %t", text, got, ok)
		}
	}
}
