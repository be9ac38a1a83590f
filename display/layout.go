package display

import (
	"fmt"
	"image"
	"math"
)

// Rotation is a clockwise turn of the picture, in degrees: 0, 90, 180 or 270.
type Rotation int

// Layout is how the owner wants the canvas to sit on a screen. The zero value
// is upright, with no margin, at the largest whole scale.
type Layout struct {
	Rotate Rotation
	// Margin is the percentage of the screen left black at each edge, for
	// televisions that crop the picture.
	Margin int
	// Fit fills the screen even if that makes pixels of unequal size.
	Fit bool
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
	return nil
}

// View is where a canvas goes on one screen.
type View struct {
	// Rect is in screen pixels, after rotation. The rest of the screen is black.
	Rect   image.Rectangle
	Rotate Rotation
}

// Place centres the canvas on a screen, keeping its shape. A screen too small
// for a whole scale, or whose pixels are not square, is filled as with Fit. The
// layout must be valid.
func (l Layout) Place(m Mode) View {
	size := image.Pt(Width, Height)
	if l.Rotate == 90 || l.Rotate == 270 {
		size = image.Pt(Height, Width)
	}
	screen := image.Pt(m.Width, m.Height)
	room := screen.Sub(screen.Mul(l.Margin).Div(100).Mul(2))
	fit := l.Fit
	if m.PixelAspect > 0 {
		const fine = 1000 // keeps the shape through rounding
		size, fit = image.Pt(size.X*fine, int(math.Round(float64(size.Y*fine)*m.PixelAspect))), true
	}
	switch whole := min(room.X/size.X, room.Y/size.Y); {
	case whole >= 1 && !fit:
		size = size.Mul(whole)
	case room.X*size.Y < room.Y*size.X:
		size = size.Mul(room.X).Div(size.X)
	default:
		size = size.Mul(room.Y).Div(size.Y)
	}
	corner := screen.Sub(size).Div(2)
	return View{Rect: image.Rectangle{Min: corner, Max: corner.Add(size)}, Rotate: l.Rotate}
}
