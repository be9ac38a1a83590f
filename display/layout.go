package display

import (
	"cmp"
	"fmt"
	"image"
)

// Rotation is a clockwise turn of the picture, in degrees: 0, 90, 180 or 270.
type Rotation int

// Layout is how the owner wants the canvas to sit on a screen. The zero value
// is upright, with no margin.
type Layout struct {
	// Rotate and Aspect, unless they are zero, replace those of the screen's [Mode].
	Rotate Rotation
	Aspect Aspect
	// Margin is the percentage of the screen left black at each edge, for
	// televisions that crop the picture.
	Margin int
	// Fit always fills the screen, even if that makes pixels of unequal size on a screen with no shader.
	Fit bool
	// Tube asks for the look of one, with scanlines and a mask. See [Mode.Shader].
	Tube bool
}

// Validate returns an error unless Rotate is a quarter turn and Margin leaves
// room for a picture.
func (l Layout) Validate() error {
	if l.Rotate < 0 || l.Rotate > 270 || l.Rotate%90 != 0 {
		return fmt.Errorf("cannot rotate by %d degrees: use 0, 90, 180 or 270", l.Rotate)
	}
	if l.Margin < 0 || l.Margin > 45 {
		return fmt.Errorf("cannot leave a margin of %d%%: use 0 to 45", l.Margin)
	}
	if l.Aspect != (Aspect{}) && !l.Aspect.valid() {
		return fmt.Errorf("a screen cannot have the aspect %v: use one such as 4:3, from 1:%[2]d to %[2]d:1", l.Aspect, widestAspect)
	}
	return nil
}

// View is where a canvas goes on one screen.
type View struct {
	// Rect is in screen pixels, after rotation. The rest of the screen is black.
	Rect   image.Rectangle
	Rotate Rotation
	Tube   bool
}

// Place centres a canvas on a screen, as large as fits with its shape kept. The layout must be valid.
//
// Unless Fit is set, it rounds the scale down to a whole one, so that pixels are even: always
// if that loses a tenth at most, and also below a scale of 4, where uneven square pixels are plain to see.
func (l Layout) Place(c *Canvas, m Mode) View {
	rotate, size := cmp.Or(l.Rotate, m.Rotate), image.Pt(c.Size())
	if rotate%180 != 0 {
		size = image.Pt(size.Y, size.X)
	}
	screen := image.Pt(m.Width, m.Height)
	room := screen.Sub(screen.Mul(l.Margin).Div(100).Mul(2))
	pixel := cmp.Or(l.Aspect, m.Aspect).pixel(screen)

	// These are in screen pixels, at a scale of one line for each row.
	width, height := float64(size.X)/pixel, float64(size.Y)
	scale := min(float64(room.X)/width, float64(room.Y)/height)
	if whole := float64(floor(scale)); !l.Fit && whole >= 1 && (whole >= 0.9*scale || whole < 4 && pixel == 1) {
		scale = whole
	}
	size = image.Pt(floor(width*scale), floor(height*scale))
	corner := screen.Sub(size).Div(2)
	return View{Rect: image.Rectangle{Min: corner, Max: corner.Add(size)}, Rotate: rotate, Tube: l.Tube}
}

// floor allows for a division that has left a whole number a little short.
func floor(x float64) int { return int(x + 1e-6) }
