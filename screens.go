package kiosk

import (
	"cmp"
	"errors"
	"runtime"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/fbinfo"
)

func (o Options) driver() video.Driver { return cmp.Or(video.Driver(o.Display), video.Auto) }

func (r *run) inBrowser() bool { return r.Status().Driver == string(video.Web) }

// onDesktop reports whether the game is to leave the screen and keyboard to a desktop.
func (r *run) onDesktop() bool {
	o := r.options
	takesOver := o.Service || o.driver() == video.KMS || o.driver() == video.Fbdev
	return r.machine.Desktop && !takesOver
}

// connect opens a screen. It fails only if there is none, and none to wait for.
func (r *run) connect() error {
	o := r.options
	if err := o.driver().Check(o.GPU != nil, o.Service); err != nil {
		return err
	}
	browser := engine.Driver{Name: string(video.Web), Open: r.openWeb}
	if o.driver() == video.Web || runtime.GOOS == "js" {
		return r.Connect(browser)
	}
	drivers := r.drivers()
	err := r.Connect(drivers...)
	switch {
	case err == nil, o.Service:
		return nil
	case o.driver() != video.Auto:
		return err
	case len(drivers) > 0:
		o.Log.Info("no screen of this machine's own is free, so the game is in the browser", "reason", err)
	}
	return r.Connect(browser)
}

// drivers returns the real screens that the options allow, best first.
func (r *run) drivers() []engine.Driver {
	choice := r.options.driver()
	var drivers []engine.Driver
	offer := func(name video.Driver, inAuto bool, open func(video.Preference) (display.Screen, error)) {
		if choice == name || choice == video.Auto && inAuto {
			drivers = append(drivers, engine.Driver{Name: string(name), Open: func() (display.Screen, error) {
				screen, err := open(r.devices.Picture)
				if err != nil {
					return nil, err
				}
				return r.asFallback(name, screen), nil
			}})
		}
	}
	offer(video.Raylib, r.options.GPU != nil, r.options.GPU)
	offer(video.KMS, !r.onDesktop(), r.machine.OpenKMS)
	offer(video.Fbdev, !r.onDesktop(), func(video.Preference) (display.Screen, error) {
		// An emulated one opens with no screen plugged in, and the game would run unseen.
		if choice == video.Auto && fbinfo.AllEmulated(r.machine.Framebuffers) {
			return nil, errors.New("the framebuffer only stands in for that same card: mend the fault above, or choose fbdev by name")
		}
		return r.machine.OpenFbdev()
	})
	return drivers
}
