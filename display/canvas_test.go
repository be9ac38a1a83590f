package display_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiosk/kiosk/display"
)

func TestTheLimitsOfSize(t *testing.T) {
	for _, size := range []image.Point{{}, {160, 144}, {144, 160}, {640, 480}, {480, 640}, {225, 257}, {640, 144}} {
		if err := display.CheckSize(size); err != nil {
			t.Error(err)
		}
	}
	for _, size := range []image.Point{{159, 144}, {160, 143}, {641, 480}, {481, 481}, {0, 240}, {-320, -180}, {1920, 1080}} {
		func() {
			defer func() {
				if text := fmt.Sprint(recover()); !strings.Contains(text, "160x144 to 640x480") || !strings.Contains(text, fmt.Sprintf("%dx%d", size.X, size.Y)) {
					t.Errorf("%v gave %s", size, text)
				}
			}()
			display.NewCanvas(size.X, size.Y)
		}()
	}
}

func TestResizeClearsOnlyWhenTheSizeChanges(t *testing.T) {
	var c display.Canvas
	c.Palette[1].R = 9
	c.Clear(1)
	before := c
	if c.Resize(display.Width, display.Height); c != before {
		t.Error("the same size changed the canvas")
	}
	c.Pix[300][5] = 1
	c.Resize(240, 320)
	want := display.NewCanvas(240, 320)
	if want.Palette = before.Palette; c != *want || c.Image().Rect != image.Rect(0, 0, 240, 320) {
		t.Error("a new size did not give a blank picture with the same palette")
	}
	if c.CopyFrom(&before); c != before {
		t.Error("the copy differs")
	}
}

// A picture of any size is the corner of the largest, and nothing is drawn beside it.
func TestDrawingIsClippedAtAnySize(t *testing.T) {
	sprite, err := display.ParseSprite(strings.Repeat("##.#####.#########.## ", 9), map[rune]display.Color{'#': 2})
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		w, h := rapid.IntRange(160, 620).Draw(t, "w"), rapid.IntRange(144, 460).Draw(t, "h")
		x, y := w+rapid.IntRange(-30, 3).Draw(t, "x"), h+rapid.IntRange(-12, 3).Draw(t, "y")
		style := display.Style{FlipX: rapid.Bool().Draw(t, "flip")}
		got, whole := display.NewCanvas(w, h), display.NewCanvas(640, 480)
		for _, c := range []*display.Canvas{got, whole} {
			c.Clear(1)
			c.Fill(x, y-40, 20, 50, 3)
			c.Line(x-50, y-9, x+50, y+9, 4)
			c.Line(x-9, y-50, x+9, y+50, 4)
			c.Ring(x, y, 15, 5)
			c.Text(x-20, y, "EDGE", display.Pen{Color: 6})
			c.Sprite(x, y, sprite, style)
		}
		want := display.NewCanvas(w, h)
		for row := range h {
			copy(want.Pix[row][:w], whole.Pix[row][:])
		}
		if *got != *want {
			t.Error("it is not the corner of the large picture")
		}
	})
}
