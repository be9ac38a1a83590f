package display

import (
	"errors"
	"time"
)

// Mode describes what a screen shows now.
type Mode struct {
	Width, Height int
	// Refresh is the time between vertical blanks, or 0 if the screen has none
	// to wait for. The engine paces such a screen by timer.
	Refresh time.Duration
	// Port names the socket as the kernel does, such as "HDMI-A-1", if known.
	Port string
	// Blanking is the part of Refresh in which no picture is sent, if known. A frame
	// that comes in that time may have to wait for the next refresh.
	Blanking time.Duration
	// Aspect is the screen's physical aspect ratio, if the driver knows that its pixels are not
	// square, as on a tube.
	Aspect Aspect
	// Rotate is the turn that puts a picture upright, on a panel that is built in another way up.
	Rotate Rotation
	// Shader says that a GPU draws the canvas. Only then are its pixels even at any scale, and does [View.Tube] work.
	Shader bool
}

// A Screen shows canvases. All its methods are called from the goroutine that
// opened it. After any error it is closed and a new one is opened, which is all
// the hot-plugging that a screen needs.
//
// A screen that comes with a keyboard also implements [input.Poller].
type Screen interface {
	// Mode is read every frame. It may change, as when a window is resized.
	Mode() Mode
	// Load prepares the next frame from c, placed as v says, without waiting
	// for the screen. It does not keep c, whose size may differ from the last frame's.
	Load(c *Canvas, v View) error
	// Present shows the loaded frame and returns the time at which it appeared,
	// on CLOCK_MONOTONIC. It blocks until the vertical blank if there is one.
	Present() (time.Duration, error)
	// Close gives the screen back to whoever had it before.
	Close() error
}

// ErrQuit is what a [Screen] returns when the user has closed its window. It
// ends the program, where other errors lead to a new screen.
var ErrQuit = errors.New("the window was closed")
