// Package evdev reads keyboards, keyboard encoders, USB encoders and pads.
//
// Keys and buttons are reported under their Linux codes. A stick, whether it is
// two axes or a hat, is reported as [input.PadUp] and its three fellows.
package evdev

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/evdev"
)

// Open starts reading every keyboard, encoder and pad in the background, and any
// that is plugged in later. It grabs them, so that no key reaches the console or
// a desktop, Ctrl-C included. The machine's power button is left to the system.
//
// A key is down while any device holds it, and unplugging a device releases its
// keys. One that is down when its device is opened is reported as Found, but
// for an axis that reads 0, as all do until a pad's first report.
// Events carry the kernel's timestamps, and reading them allocates nothing.
//
// report, which may be nil, is called from the device's goroutine after the first
// attempt and on each change, with nil when all is well. Its errors give the
// cure. They match [io/fs.ErrNotExist] when nothing is plugged in, and
// [io/fs.ErrPermission] when access is denied.
func Open(report func(error)) input.Device { return evdev.OpenMerged(report) }
