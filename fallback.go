package kiosk

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/platform/fbinfo"
	"github.com/kiosk/kiosk/internal/platform/job"
)

// The wait between looks for the right screen. It grows after each move, in case
// that screen is listed and yet cannot be opened.
const firstLook, slowestLook = 500 * time.Millisecond, time.Minute

var errBetterScreen = errors.New("it only stood in for a screen that has now appeared")

// fallbackScreen is a screen that will do until the right one appears. Drivers load in any order at boot.
type fallbackScreen struct {
	display.Screen
	appeared atomic.Bool
	stop     func()
}

// asFallback returns the screen itself, unless it is the firmware's or not at the preferred port.
func (r *run) asFallback(driver video.Driver, s display.Screen) display.Screen {
	port, preferred := video.Port(s.Mode().Port), r.devices.Picture.Port
	var better func(video.Port) bool
	switch {
	case port.IsFirmware() && port != preferred, driver == video.Fbdev && r.options.driver() == video.Auto && fbinfo.OnlyFirmware(r.machine.Framebuffers):
		better = func(p video.Port) bool { return !p.IsFirmware() }
	case port != "" && preferred != "" && port != preferred:
		better = func(p video.Port) bool { return p == preferred }
	default:
		r.lookEvery = 0
		return s
	}
	r.lookEvery = min(max(2*r.lookEvery, firstLook), slowestLook)
	waiting := &fallbackScreen{Screen: s}
	ports, every := r.machine.Ports, r.lookEvery
	waiting.stop = job.Start(context.Background(), func(ctx context.Context) {
		for !waiting.appeared.Load() && job.Sleep(ctx, every) {
			waiting.appeared.Store(slices.ContainsFunc(video.Ports(ports), better))
		}
	})
	return waiting
}

func (s *fallbackScreen) Load(c *display.Canvas, v display.View) error {
	if s.appeared.Load() {
		return errBetterScreen
	}
	return s.Screen.Load(c, v)
}

func (s *fallbackScreen) Close() error {
	s.stop()
	return s.Screen.Close()
}
