package host

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"slices"
	"syscall"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/fbdev"
	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/display/web"
	"github.com/kiosk/kiosk/internal/engine"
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

// usualAddress is tried first, so that a bookmark or a tunnel keeps working.
const usualAddress = "127.0.0.1:8080"

// Check says why this program cannot use a driver, if it cannot.
func (o Options) Check() error {
	switch {
	case o.Driver == Raylib && o.GPU == nil:
		return errors.New("this build has no raylib screen: the +gpu package has it (make deb-gpu, pi-gpu or run-gpu)")
	case o.Driver == Web && o.Service:
		return errors.New("the service opens no port: choose a real screen, or run kiosk by hand to play in a browser")
	}
	switch o.Driver {
	case "", Auto, Raylib, KMS, Fbdev, Web:
		return nil
	default:
		return fmt.Errorf("there is no screen called %q: use auto, raylib, kms, fbdev or web", o.Driver)
	}
}

// onDesktop reports whether the game is to leave the screen and keyboard to a desktop.
func (h *Host) onDesktop() bool {
	o := h.options
	takesOver := o.Service || o.Driver == KMS || o.Driver == Fbdev
	return !takesOver && (os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "")
}

func (h *Host) connect() error {
	o := h.options
	if err := o.Check(); err != nil {
		return err
	}
	browser := engine.Driver{Name: string(Web), Open: h.openWeb}
	driver := cmp.Or(o.Driver, Auto)
	if driver == Web {
		return h.Connect(browser)
	}
	drivers := hardware{o.GPU, kms.Open, fbdev.Open, os.DirFS("/sys/class/graphics")}.drivers(driver, h.onDesktop())
	err := h.Connect(drivers...)
	switch {
	case err == nil, o.Service:
		return nil
	case driver != Auto:
		return err
	case len(drivers) > 0:
		o.Log.Info("no screen of this machine's own is free, so the game is in the browser", "reason", err)
	}
	return h.Connect(browser)
}

// hardware is the ways to open a real screen.
type hardware struct {
	gpu, kms, fbdev func() (display.Screen, error)
	graphics        fs.FS // sysfs's list of framebuffers
}

// drivers returns those that a choice allows, best first.
func (hw hardware) drivers(choice Driver, desktop bool) []engine.Driver {
	var drivers []engine.Driver
	offer := func(name Driver, inAuto bool, open func() (display.Screen, error)) {
		if choice == name || choice == Auto && inAuto {
			drivers = append(drivers, engine.Driver{Name: string(name), Open: open})
		}
	}
	offer(Raylib, hw.gpu != nil, hw.gpu)
	offer(KMS, !desktop, hw.kms)
	offer(Fbdev, !desktop, func() (display.Screen, error) {
		if choice == Auto && onlyStandIns(hw.graphics) {
			return nil, errors.New("the framebuffer only stands in for that same card: mend the fault above, or choose fbdev by name")
		}
		return hw.fbdev()
	})
	return drivers
}

// onlyStandIns reports whether every framebuffer is a DRM card's emulation of
// one. Those open with no screen plugged in, and the game would run unseen.
func onlyStandIns(graphics fs.FS) bool {
	paths, _ := fs.Glob(graphics, "fb*/name") // the pattern is valid
	return len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool {
		name, err := fs.ReadFile(graphics, path)
		return err != nil || !bytes.Contains(name, []byte("drm"))
	})
}

func (h *Host) openWeb() (display.Screen, error) {
	o := h.options
	page := web.Options{Listen: cmp.Or(o.Listen, usualAddress), Title: o.Title, Sound: o.Sound}
	screen, err := web.Open(page)
	if o.Listen == "" && errors.Is(err, syscall.EADDRINUSE) {
		page.Listen = ""
		screen, err = web.Open(page)
	}
	if err != nil {
		return nil, err
	}
	address := screen.Addr().String()
	_, port, _ := net.SplitHostPort(address) // a listener's address always has a port
	fmt.Fprintf(o.Out, `Play at http://%s/
Keys: arrows move, Z is A, X is B, Enter starts, 5 is a coin. Ctrl-C here quits.
From another computer: ssh -L %s:%[1]s USER@THIS-MACHINE, then open http://localhost:%[2]s/
`, address, port)
	return screen, nil
}
