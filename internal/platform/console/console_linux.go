// Package console keeps keys from the text console that the service owns.
package console

import "golang.org/x/sys/unix"

// From the kernel's linux/kd.h.
const (
	getKeyboardMode, setKeyboardMode = 0x4b44, 0x4b45
	keyboardOff                      = 4
)

// Mute stops the console on standard input from hearing any keyboard. A grab alone
// comes too late for a keyboard that was just plugged in. It does nothing on any
// other standard input. If the program dies, systemd's TTYReset undoes it.
func Mute() (undo func()) {
	before, err := unix.IoctlGetInt(0, getKeyboardMode)
	if err != nil || unix.IoctlSetInt(0, setKeyboardMode, keyboardOff) != nil {
		return func() {}
	}
	return func() { _ = unix.IoctlSetInt(0, setKeyboardMode, before) } // it fails only after a hang-up
}
