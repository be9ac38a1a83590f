package golden

import (
	"errors"
	"fmt"
	"image/color"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/testutil/flash"
)

// BurnIn looks for a lit pixel that never changes. The zero value is ready to use.
type BurnIn struct {
	frames int
	still  [display.MaxSide][display.MaxSide]color.RGBA // black where a pixel has changed
}

// See takes the next frame, with its palette.
func (b *BurnIn) See(c *display.Canvas) {
	w, h := c.Size()
	for y := range h {
		for x, index := range c.Pix[y][:w] {
			if b.frames == 0 {
				b.still[y][x] = c.Palette[index]
			} else if b.still[y][x] != c.Palette[index] {
				b.still[y][x] = color.RGBA{}
			}
		}
	}
	b.frames++
}

// Err names a pixel above 5% brightness that had one colour in every frame.
func (b *BurnIn) Err() error {
	if b.frames == 0 {
		return errors.New("no frame was seen")
	}
	for y := range b.still {
		for x, colour := range &b.still[y] {
			if flash.Luminance(colour) > 0.05 {
				return fmt.Errorf("(%d, %d) stays %v all the time", x, y, colour)
			}
		}
	}
	return nil
}
