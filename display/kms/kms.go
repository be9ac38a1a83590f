// Package kms shows the canvas through Linux's kernel mode setting, with no
// desktop and no C library. It flips between two buffers, so nothing tears.
package kms

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/drm"
)

// Open takes over the best connected screen, in the mode that video= forces on the
// kernel's command line, or else in a progressive one of at most 1080p near 60 Hz
// if it has one. It tries once and does not wait.
//
// The error matches [io/fs.ErrNotExist] if no card can drive a screen,
// [io/fs.ErrPermission] if this user may not open one, and [syscall.EBUSY] if
// another program has the screen.
//
// Present fails within a second of the kernel seeing the screen unplugged or
// changed.
func Open() (display.Screen, error) { return drm.Linux.Open() }

// Output is a screen and the card that drives it.
type Output struct {
	// Card is the device's path, such as "/dev/dri/card1".
	Card string
	Mode display.Mode
}

// Probe reports what [Open] would choose. It changes nothing, leaves nothing
// open, and works while another program has the screen.
func Probe() (Output, error) {
	choice, err := drm.Linux.Probe()
	return Output{Card: choice.Card, Mode: choice.Mode}, err
}
