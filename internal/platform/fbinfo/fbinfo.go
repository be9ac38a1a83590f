// Package fbinfo tells a framebuffer that has its own driver, such as an SPI
// panel's, from one that a DRM card only emulates, and from the firmware's.
package fbinfo

import (
	"bytes"
	"io/fs"
	"slices"
)

// Sysfs is the folder that [AllEmulated] reads on a real machine.
const Sysfs = "/sys/class/graphics"

// Emulated reports whether the framebuffer of that name is a DRM card's.
func Emulated(name []byte) bool { return bytes.Contains(name, []byte("drm")) }

// AllEmulated reports whether there are framebuffers, and all are emulated.
func AllEmulated(sysfs fs.FS) bool { return all(sysfs, Emulated) }

// OnlyFirmware reports whether the only framebuffer is the one that the firmware
// left, which goes when a card's driver loads.
func OnlyFirmware(sysfs fs.FS) bool {
	return all(sysfs, func(name []byte) bool { return string(bytes.TrimSpace(name)) == "simple" })
}

func all(sysfs fs.FS, named func([]byte) bool) bool {
	paths, _ := fs.Glob(sysfs, "fb*/name") // the pattern is valid
	return len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool {
		name, err := fs.ReadFile(sysfs, path)
		return err != nil || !named(name)
	})
}
