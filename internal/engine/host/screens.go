package host

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/fbinfo"
)

// Driver names a kind of screen, as the flag and the setting do.
type Driver string

// The drivers.
const (
	Auto   Driver = "auto"
	Raylib Driver = "raylib"
	KMS    Driver = "kms"
	Fbdev  Driver = "fbdev"
	Web    Driver = "web"
)

// CheckDisplay says why this program cannot use the screen that o names, if it cannot.
func (o Options) CheckDisplay() error {
	switch driver := o.driver(); {
	case driver == Raylib && o.GPU == nil:
		return errors.New("this build has no raylib screen: the +gpu package has it (make deb-gpu, pi-gpu or run-gpu)")
	case driver == Web && o.Service:
		return errors.New("the service opens no port: choose a real screen, or run kiosk by hand to play in a browser")
	case !slices.Contains([]Driver{Auto, Raylib, KMS, Fbdev, Web}, driver):
		return fmt.Errorf("there is no screen called %q: use auto, raylib, kms, fbdev or web", driver)
	}
	return nil
}

func (o Options) driver() Driver { return cmp.Or(Driver(o.Display), Auto) }

func (h *host) inBrowser() bool { return h.Status().Driver == string(Web) }

// onDesktop reports whether the game is to leave the screen and keyboard to a desktop.
func (h *host) onDesktop() bool {
	o := h.options
	takesOver := o.Service || o.driver() == KMS || o.driver() == Fbdev
	return h.machine.Desktop && !takesOver
}

// connect opens a screen. It fails only if there is none, and none to wait for.
func (h *host) connect() error {
	o := h.options
	if err := o.CheckDisplay(); err != nil {
		return err
	}
	browser := engine.Driver{Name: string(Web), Open: h.openWeb}
	if o.driver() == Web || runtime.GOOS == "js" {
		return h.Connect(browser)
	}
	drivers := h.drivers()
	err := h.Connect(drivers...)
	switch {
	case err == nil, o.Service:
		return nil
	case o.driver() != Auto:
		return err
	case len(drivers) > 0:
		o.Log.Info("no screen of this machine's own is free, so the game is in the browser", "reason", err)
	}
	return h.Connect(browser)
}

// drivers returns the real screens that the options allow, best first.
func (h *host) drivers() []engine.Driver {
	choice := h.options.driver()
	var drivers []engine.Driver
	offer := func(name Driver, inAuto bool, open func() (display.Screen, error)) {
		if choice == name || choice == Auto && inAuto {
			drivers = append(drivers, engine.Driver{Name: string(name), Open: func() (display.Screen, error) {
				screen, err := open()
				if err != nil {
					return nil, err
				}
				return h.untilBetter(name, screen), nil
			}})
		}
	}
	offer(Raylib, h.options.GPU != nil, h.options.GPU)
	offer(KMS, !h.onDesktop(), h.machine.OpenKMS)
	offer(Fbdev, !h.onDesktop(), func() (display.Screen, error) {
		// An emulated one opens with no screen plugged in, and the game would run unseen.
		if choice == Auto && fbinfo.AllEmulated(h.machine.Framebuffers) {
			return nil, errors.New("the framebuffer only stands in for that same card: mend the fault above, or choose fbdev by name")
		}
		return h.machine.OpenFbdev()
	})
	return drivers
}
