// Package kms shows the canvas through Linux's kernel mode setting, with no
// desktop and no C library. It flips between two buffers, so nothing tears.
package kms

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/drm"
	"github.com/kiosk/kiosk/display/video"
)

// Open takes over the preferred screen, or else the best that is connected. Its mode is
// the preferred one, else the one that video= forces on the kernel's command line, else a
// progressive one of at most 1080p near 60 Hz if it has one. It tries once and does not wait.
//
// The error matches [io/fs.ErrNotExist] if no card can drive a screen,
// [io/fs.ErrPermission] if this user may not open one, and [syscall.EBUSY] if
// another program has the screen.
//
// Present fails within a second of the kernel seeing the screen unplugged or
// changed.
func Open(want video.Preference) (display.Screen, error) { return drm.Linux.Open(want) }

// Output is a screen that [Probe] found. Its Card is the device's path, such as
// "/dev/dri/card1", and its Mode is a [display.Mode].
type Output = drm.Choice

// Probe reports what [Open] would choose. It changes nothing, leaves nothing
// open, and works while another program has the screen.
func Probe(want video.Preference) (Output, error) { return drm.Linux.Probe(want) }
