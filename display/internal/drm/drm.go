// Package drm drives Linux's graphics cards: it chooses a screen and a mode,
// flips pages there, and watches for the screen to go. Package kms is its public
// API, and the GPU screen uses all but the flipping.
package drm

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/device"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// System is where cards are found.
type System struct {
	dir   string
	open  device.Opener
	adopt func(dir string) []device.Foreign
}

// Linux is this machine's cards.
var Linux = System{dir: "/dev/dri", open: openPinned, adopt: device.Adopt}

// Choice is the best screen, and how to drive it.
type Choice struct {
	Card string
	Mode display.Mode
	// Name is the mode as it is usually named, with 60 for 59.94 Hz.
	Name video.Mode
	// Ambiguous says that a library which goes by Name would take a different mode.
	Ambiguous bool
	// Busy says why the screen cannot be had now, or is nil.
	Busy error

	connector uint32
}

// Probe reports what Open would choose, and leaves nothing open.
func (sys System) Probe(want video.Preference) (Choice, error) {
	o, err := sys.find(want)
	if err != nil {
		return Choice{}, err
	}
	choice := Choice{
		Card: o.card.path, Mode: o.describe(), Name: o.mode.named(), Ambiguous: o.ambiguous(),
		Busy: o.card.busy(), connector: o.id,
	}
	return choice, o.card.release()
}

// Open takes over the best screen. If it refuses the preferred mode, it gets the usual one.
func (sys System) Open(want video.Preference) (display.Screen, error) {
	s, err := sys.openAs(want)
	if err != nil && want.Mode != (video.Mode{}) {
		return sys.openAs(video.Preference{Port: want.Port})
	}
	return s, err
}

func (sys System) openAs(want video.Preference) (display.Screen, error) {
	o, err := sys.find(want)
	if err != nil {
		return nil, err
	}
	s := &screen{output: o}
	if err = o.card.busy(); err == nil {
		if err = s.start(); err == nil {
			return s, nil
		}
		err = fault.Explain(fmt.Sprintf("%s refused a %dx%d picture", o.port(), o.mode.width, o.mode.height), err, "try another screen, cable or socket")
	}
	_ = o.card.release() // the first error is the one that explains
	return nil, err
}

// busy returns nil if this handle is the card's master. That is whichever was
// opened while there was none, so waiting does not help: only a new open does.
func (c *card) busy() error {
	// Only the master may vouch for others, even for nobody.
	var nobody uint32
	if err := ioctl(c, ioctlAuthMagic, &nobody); !errors.Is(err, syscall.EACCES) {
		return nil
	}
	return &fault.Error{
		Reason: "another program has the screen on " + c.path,
		Cure:   "stop the desktop, the boot splash or the other copy of this program",
		Err:    syscall.EBUSY,
	}
}

// dropMaster stops being the card's master. The kernel refuses if we were not.
func (c *card) dropMaster() { _ = c.Ioctl(ioctlDropMaster, nil) }

// release drops master before it closes, because a child process that is between fork
// and exec would keep the handle master for a while.
func (c *card) release() error {
	c.dropMaster()
	return c.Close()
}
