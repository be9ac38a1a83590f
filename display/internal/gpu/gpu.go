// Package gpu is all of the raylib screen but the calls to raylib, which are in
// a module that needs cgo. What is decided here is tested without it.
package gpu

import (
	"time"

	"github.com/kiosk/kiosk/display"
)

// Library is the part of raylib that a screen needs.
type Library interface {
	// Start opens the screen or window, and reports whether that worked. If it
	// did not, no other method may be called.
	Start(want Mode, interlaced bool) bool
	// Mode returns what there is now, which need not be what was asked for.
	Mode() Mode
	// Compile makes the shader, and reports whether that worked.
	Compile(vertex, fragment string) bool
	// Upload replaces a texture with one of any size.
	Upload(t Texture, data []byte, width, height int)
	// Draw clears a screen of the given mode, and draws a square from 0 to 1 through the shader, with its uniform of that name.
	Draw(m Mode, frame []float32)
	// Swap shows what was drawn. It blocks until the vertical blank, if any.
	Swap()
	// PollEvents brings the keys up to date, and reports whether the user has
	// closed the window.
	PollEvents() (closed bool)
	// NextPress returns a key that went down in the last PollEvents, or 0.
	NextPress() Key
	IsDown(Key) bool
	// Stop closes a window. It is not for DRM: see [Console].
	Stop()
}

// Texture is one of the two that the shader reads.
type Texture uint8

// The textures.
const (
	Canvas  Texture = iota // one byte for each pixel
	Palette                // R, G, B and A bytes
)

// Mode is a screen as raylib describes it, with its rate rounded, or 0 if unknown.
type Mode struct{ Width, Height, Hz int }

func (m Mode) display() display.Mode {
	d := display.Mode{Width: m.Width, Height: m.Height, Shader: true}
	if m.Hz > 0 {
		d.Refresh = time.Second / time.Duration(m.Hz)
	}
	return d
}
