// Package kiosk runs a game on an arcade cabinet, or in a browser where there
// is none.
//
// A game is two methods. [Run] finds a screen and keeps it, reads the GPIO
// buttons, keyboards and pads, calls Update at a fixed rate and Draw once a
// frame, and under systemd reports readiness and feeds the watchdog.
package kiosk

import (
	"cmp"
	"context"
	"log/slog"
	"os"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/gpio"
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
	// its pixels and palette from the frame before. alpha, from 0 to 1, is how
	// far to draw moving things from the previous tick towards the newest.
	// A panic in Draw costs one frame; if it keeps panicking, Run fails.
	Draw(c *display.Canvas, alpha float64)
}

// Options set up [Run]. The zero value is the best screen and the standard controls.
type Options struct {
	// Title is shown on the browser's page.
	Title string
	// Hz is the ticks a second; 0 means 60.
	Hz int

	// Display is "auto" or empty, "raylib", "kms", "fbdev" or "web". Auto takes
	// the first of those that works, and prints the web screen's address on
	// standard output.
	Display string
	// Listen is the web screen's loopback address; empty means port 8080, or any
	// free one if that is taken.
	Listen string
	// GPU opens the "raylib" screen: set it to Open of the module
	// github.com/kiosk/kiosk/display/raylib, and call Run from main.
	GPU func() (display.Screen, error)
	// Layout is how the canvas sits on the screen.
	Layout display.Layout
	// Overlay draws frame time, steps, drops and misses over the picture.
	Overlay bool

	// Controls says which switch works which button; nil means
	// [input.DefaultMap]. Only the GPIO pins in it are touched.
	Controls input.Map
	// Service is for a cabinet that nobody attends: wait for a real screen for
	// as long as it takes, open no port, and let no key end the program.
	Service bool
	// Log hears of screens and devices coming and going; nil means standard error.
	Log *slog.Logger
}

// Run plays the game until ctx ends, its window is closed or, unless
// [Options.Service] is set, Ctrl-C is pressed on a keyboard that it has taken
// from the console. Then it gives every device back and returns nil.
//
// It fails at once if the options are invalid or, unless Options.Service is
// set, the screen that they name does not open. Missing buttons are logged and
// are no error. A screen that is lost later is waited for.
func Run(ctx context.Context, o Options, game Game) error {
	if o.Controls == nil {
		o.Controls = input.DefaultMap()
	}
	if o.Log == nil {
		o.Log = host.NewLog(os.Stderr)
	}
	if err := o.Layout.Validate(); err != nil {
		return err
	}
	h, err := host.Open(host.Options{
		Title: o.Title, Hz: cmp.Or(o.Hz, 60), Driver: host.Driver(o.Display), Listen: o.Listen, GPU: o.GPU,
		Service: o.Service, Wiring: wiring(o.Controls), Log: o.Log, Out: os.Stdout,
	})
	if err != nil {
		return err
	}
	h.Arrange(o.Layout, o.Overlay)
	h.Remap(o.Controls)
	return h.Run(ctx, game)
}

func wiring(controls input.Map) gpio.Wiring {
	var w gpio.Wiring
	for s, button := range controls {
		if s.Source != input.GPIO {
			continue
		}
		w.Pins = append(w.Pins, s.Code)
		if button == input.Coin {
			w.Coin = max(w.Coin, s.Code) // any one, but the same each time
		}
	}
	return w
}
