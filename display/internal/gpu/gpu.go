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
	// Upload replaces the texture with R, G, B and A bytes, of any size.
	Upload(rgba []byte, width, height int)
	// Draw clears a screen of the given mode and draws the texture, unsmoothed.
	Draw(Mode, Quad)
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

// Mode is a screen as raylib describes it, with its rate rounded, or 0 if unknown.
type Mode struct{ Width, Height, Hz int }

func (m Mode) display() display.Mode {
	d := display.Mode{Width: m.Width, Height: m.Height}
	if m.Hz > 0 {
		d.Refresh = time.Second / time.Duration(m.Hz)
	}
	return d
}
