package legible_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/blit"
	"github.com/kiosk/kiosk/internal/testutil/legible"
)

func TestOnlyWhatIsWrittenIsRead(t *testing.T) {
	var c display.Canvas
	c.Palette[1] = color.RGBA{R: 0xff}
	c.Text(30, 40, "WAVE 1", display.Pen{Color: 1, Size: 2})
	shot := image.NewRGBA(image.Rect(0, 0, 640, 360))
	blit.New(blit.Buffer{Pix: shot.Pix, Width: 640, Height: 360, Pitch: shot.Stride, Format: blit.ABGR8888}).Write(&c, display.View{Rect: shot.Rect})
	for text, want := range map[string]bool{"WAVE 1": true, "WAVE 2": false} {
		if got := legible.Shows(shot, text); got != want {
			t.Errorf("%q: %v, want %v", text, got, want)
		}
	}
}
