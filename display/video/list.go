package video

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Sysfs is the folder that [Ports] and [Modes] read on a real machine.
const Sysfs = "/sys/class/drm"

// Ports returns, in order, those that have a screen or cannot tell.
func Ports(sysfs fs.FS) (ports []Port) {
	files, _ := fs.Glob(sysfs, "card*-*/status") // the pattern is valid
	for _, file := range files {
		status, err := fs.ReadFile(sysfs, file)
		_, name, _ := strings.Cut(path.Dir(file), "-")
		if port := Port(name); err == nil && !port.is("Writeback") && !strings.HasPrefix(string(status), "disconnected") {
			ports = append(ports, port)
		}
	}
	slices.Sort(ports)
	return ports
}

// Modes returns the sizes that a port's screen takes, in the kernel's order, which
// is the preferred one and then the largest. It waits while the kernel is reading that screen.
func Modes(sysfs fs.FS, port Port) (modes []Mode) {
	files, _ := fs.Glob(sysfs, "card*-"+string(port)+"/modes") // a port's name has no wildcard
	for _, file := range files {
		text, _ := fs.ReadFile(sysfs, file) // fails if the card has just gone
		for name := range strings.FieldsSeq(string(text)) {
			if m, ok := ParseMode(name); ok && !slices.Contains(modes, m) {
				modes = append(modes, m)
			}
		}
	}
	return modes
}
