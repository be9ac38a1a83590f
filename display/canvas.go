// Package display has the one picture that a game draws, a [Canvas] of palette
// colours, and the [Screen] interface through which it is shown.
//
// Drawing is clipped to the canvas and allocates nothing. Packages tiled, aseprite
// and typeface, within this one, load maps, animations and fonts.
package display

import (
	"cmp"
	"fmt"
	"image"
)

// The size of the canvas in pixels, unless a game chooses another: a quarter of 720p and a sixth of 1080p.
const (
	Width  = 320
	Height = 180
)

// MaxSide is the most pixels that a canvas has in either direction.
const MaxSide = 640

// Canvas is a picture with its palette. The zero value is black, 320x180 and
// ready to use, and assignment copies it.
type Canvas struct {
	extra image.Point // the size, less Width and Height

	// Pix has room for a picture of any size, which is in its top left corner. Take the
	// bounds of a loop from [Canvas.Size].
	Pix     [MaxSide][MaxSide]Color
	Palette Palette

	// Camera is the point of the game's world that is in the picture's top left corner. It
	// moves all drawing, so set it to zero again for a score that stays in place.
	Camera image.Point
	// Clip, unless it is the zero Rectangle, is the only part of the picture that drawing
	// changes. The Camera does not move it. See also [Canvas.ClipTo].
	Clip image.Rectangle
}

// ResetCamera sets the Camera and the Clip to zero, as they are when a game's Draw begins.
func (c *Canvas) ResetCamera() { c.Camera, c.Clip = image.Point{}, image.Rectangle{} }

// ClipTo narrows the Clip to its overlap with r. If there is none, nothing is drawn.
func (c *Canvas) ClipTo(r image.Rectangle) {
	c.Clip = cmp.Or(c.area().Intersect(r), image.Rect(1, 1, 1, 1))
}

// Visible returns the part of the world in which drawing shows.
func (c *Canvas) Visible() image.Rectangle { return c.area().Add(c.Camera) }

// area returns the pixels that drawing may change. It may be empty.
func (c *Canvas) area() image.Rectangle {
	w, h := c.Size()
	if c.Clip == (image.Rectangle{}) {
		return image.Rectangle{Max: image.Point{w, h}}
	}
	return image.Rectangle{image.Point{max(c.Clip.Min.X, 0), max(c.Clip.Min.Y, 0)}, image.Point{min(c.Clip.Max.X, w), min(c.Clip.Max.Y, h)}}
}

// CheckSize returns an error that gives the limits, unless a canvas can have
// that size. The zero size stands for 320x180.
func CheckSize(size image.Point) error {
	long, short := max(size.X, size.Y), min(size.X, size.Y)
	if size != (image.Point{}) && (long < 160 || long > MaxSide || short < 144 || short > 480) {
		return fmt.Errorf("the picture cannot be %dx%d: use a size from 160x144 to 640x480, or upright from 144x160 to 480x640", size.X, size.Y)
	}
	return nil
}

// NewCanvas returns a black canvas. It panics if [CheckSize] refuses the size.
func NewCanvas(w, h int) *Canvas {
	c := new(Canvas)
	c.Resize(w, h)
	return c
}

// Size returns the picture's width and height in pixels.
func (c *Canvas) Size() (w, h int) { return Width + c.extra.X, Height + c.extra.Y }

// Resize gives the picture another size, in colour 0, and keeps the palette. The size that
// it has already changes nothing. A game may call it in any frame, and the screen
// follows. It panics if [CheckSize] refuses the size.
func (c *Canvas) Resize(w, h int) {
	size := cmp.Or(image.Pt(w, h), image.Pt(Width, Height))
	if size == image.Pt(c.Size()) {
		return
	}
	if err := CheckSize(size); err != nil {
		panic("display: " + err.Error())
	}
	c.fill(image.Rectangle{Max: image.Pt(c.Size())}, 0)
	c.extra = size.Sub(image.Pt(Width, Height))
	c.fill(image.Rectangle{Max: size}, 0) // a game may have written beside the old picture
}

// CopyFrom makes c equal to another canvas, at less cost than assignment.
func (c *Canvas) CopyFrom(from *Canvas) {
	w, h := from.Size()
	c.Resize(w, h)
	c.Palette, c.Camera, c.Clip = from.Palette, from.Camera, from.Clip
	for y := range h {
		copy(c.Pix[y][:w], from.Pix[y][:w])
	}
}
