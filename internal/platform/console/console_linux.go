// Package console keeps keys from the text console that the service owns, and its text off the screen.
package console

import "golang.org/x/sys/unix"

// From the kernel's linux/kd.h.
const (
	getKeyboardMode, setKeyboardMode, keyboardOff = 0x4b44, 0x4b45, 4
	setMode, textMode, graphicsMode               = 0x4b3a, 0, 1
)

// Mute stops the console on standard input from hearing any keyboard. A grab alone
// comes too late for a keyboard that was just plugged in. It does nothing on any
// other standard input. If the program dies, systemd's TTYReset undoes it. Either undoes [Blank] too.
func Mute() (undo func()) {
	before, err := unix.IoctlGetInt(0, getKeyboardMode)
	if err != nil || unix.IoctlSetInt(0, setKeyboardMode, keyboardOff) != nil {
		return func() {}
	}
	return func() { // these fail only after a hang-up
		_ = unix.IoctlSetInt(0, setKeyboardMode, before)
		_ = unix.IoctlSetInt(0, setMode, textMode)
	}
}

// Blank leaves the console black and still, since the kernel shows it whenever no program has the screen.
func Blank() {
	if _, err := unix.IoctlGetInt(0, getKeyboardMode); err == nil {
		_, _ = unix.Write(0, []byte("\033[H\033[2J"))
		_ = unix.IoctlSetInt(0, setMode, graphicsMode) // which takes the cursor away
	}
}
