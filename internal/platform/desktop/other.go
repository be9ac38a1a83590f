//go:build !windows

// Package desktop is for a program that is run on someone's own computer, perhaps by a double-click.
package desktop

import "os"

// Present reports whether there is an X11 or Wayland session.
func Present() bool { return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" }

// Browse does nothing, since whoever began the program has a terminal that shows the address.
func Browse(string) {}

// HoldWindow does nothing, since a terminal outlives its program.
func HoldWindow() {}
