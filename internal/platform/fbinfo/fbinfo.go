// Package fbinfo tells a framebuffer that has its own driver, such as an SPI
// panel's, from one that a DRM card only emulates.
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
func AllEmulated(sysfs fs.FS) bool {
	paths, _ := fs.Glob(sysfs, "fb*/name") // the pattern is valid
	return len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool {
		name, err := fs.ReadFile(sysfs, path)
		return err != nil || !Emulated(name)
	})
}
