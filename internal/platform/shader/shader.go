// Package shader has the one program with which a GPU draws the canvas, for raylib and for the page.
package shader

import (
	_ "embed" // for the source

	"github.com/kiosk/kiosk/display"
)

//go:embed picture.glsl
var source string

// Vertex returns its first stage, in GLSL ES 1.00.
func Vertex() string { return "#version 100\n#define VERTEX\n" + source }

// Fragment returns the second.
func Fragment() string { return "#version 100\n" + source }

// Frame is the uniform of that name, which picture.glsl describes.
type Frame [3 * 4]float32

// FrameOf places a canvas on a screen of some size.
func FrameOf(c *display.Canvas, v display.View, width, height int) (f Frame) {
	w, h := c.Size()
	for i, n := range [...]int{v.Rect.Min.X, v.Rect.Min.Y, v.Rect.Dx(), v.Rect.Dy(), width, height, w, h, int(v.Rotate / 90)} {
		f[i] = float32(n)
	}
	if v.Tube {
		f[9] = 1
	}
	return f
}
