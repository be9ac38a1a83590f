// Package kiosk runs a game on an arcade cabinet, or in a browser where there
// is none.
//
// A game is two methods. [Run] finds a screen and keeps it, reads the GPIO
// buttons, keyboards and pads, calls Update at a fixed rate and Draw once a
// frame, plays sound, and under systemd reports readiness and feeds the watchdog.
//
// For credits, top tens, saves and an operator menu as well, use package arcade.
package kiosk

import (
	"image"
	"io"
	"log/slog"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// Game is what [Run] runs. Its methods are called from Run's goroutine, never
// at once.
//
// A Game that also has a method Speed() float64 chooses how fast its ticks run,
// from 1/64 to 64 times [Options.Hz].
type Game interface {
	// Update advances the game by one tick. If the machine cannot keep up, ticks
	// come slower; they are never longer. While there is no screen, none come.
	// A panic in Update is not caught.
	Update(in input.State)
	// Draw paints one frame, possibly before the first Update. The canvas keeps
	// its size, pixels and palette from the frame before, but not its camera or clip.
	// alpha, from 0 to 1, is how far to draw moving things from the previous tick
	// towards the newest. A panic in Draw costs one frame; if it keeps panicking, Run fails.
	Draw(c *display.Canvas, alpha float64)
}

// Options set up [Run]. The zero value is the best screen and the standard controls.
type Options struct {
	// Title is shown on the browser's page.
	Title string
	// Hz is the ticks a second; 0 means 60.
	Hz int
	// Size is the canvas's, in pixels: from 160x144 to 640x480, either way up. Zero
	// means 320x180. Draw may change it, with [display.Canvas.Resize].
	Size image.Point

	// Display is "auto" or empty, "raylib", "kms", "fbdev" or "web". Auto takes
	// the first of those that works, and prints the web screen's address on
	// standard output.
	Display string
	// Listen is the web screen's loopback address; empty means port 8080, or any
	// free one if that is taken.
	Listen string
	// GPU opens the "raylib" screen: set it to Open of the module
	// github.com/kiosk/kiosk/display/raylib, and call Run from main.
	GPU func(video.Preference) (display.Screen, error)
	// Picture is the port and mode to use, if the screen has them.
	Picture video.Preference
	// Layout is how the canvas sits on the screen.
	Layout display.Layout
	// Overlay draws frame time, steps, drops and misses over the picture.
	Overlay bool

	// Sound, if not nil, is played on the machine's loudspeaker, or in the browser.
	// It is an endless stream of 48 kHz mono 16-bit little-endian samples that never
	// blocks, as the Mixer of package audio is.
	Sound io.Reader
	// SoundOutput is the name of a sound card, or "off". Empty or "auto" is the best
	// card that plays, usually the HDMI port that has the picture. The browser ignores it.
	SoundOutput string

	// Controls says which switch works which button; nil means
	// [input.DefaultMap], adapted to the layout of each pad. Only the GPIO pins in it
	// are touched.
	Controls input.Map
	// Players is 1 to 4; 0 means 1. The other players' controls come in [input.State.P2]
	// to P4. They are worked by any switch that Controls gives to their seat, by MAME's
	// keys unless Controls uses them, and by a pad or encoder each. That takes a free
	// seat when it is first pressed, and twins sit in the order of their USB ports.
	Players int
	// Buttons is how many each player has beside Start, from A up to F: 1 to 6, and 0 means 2.
	Buttons int
	// Analog fills in each player's Tilt and Spin, as [input.Player] describes.
	Analog bool
	// LongHold is the buttons that may be held for any time. Any other is taken for
	// stuck after a minute, and is ignored until it is let go.
	LongHold input.Buttons
	// Legend says on the browser's page what each button does, such as "Jump" for
	// [input.A]. A label for [input.Up] and no other direction is the whole stick's. A
	// button with no label is not shown, and nil means plain labels for all.
	Legend map[input.Button]string

	// Service is for a cabinet that nobody attends: wait for a real screen for
	// as long as it takes, open no port, let no key end the program or reach the
	// console, and take real-time scheduling for the frame loop if that is allowed.
	// The service in a game's package turns it on, by setting KIOSK_SERVICE=1.
	Service bool
	// Log hears of screens and devices coming and going; nil means standard error.
	Log *slog.Logger

	// Manager is for package arcade, whose operator changes the devices while the game runs.
	// It replaces Picture, Layout, Overlay, SoundOutput, Controls, Players, Buttons, Analog and LongHold.
	Manager host.Manager
	// Machine replaces the hardware, in this module's tests.
	Machine *host.Machine
}
