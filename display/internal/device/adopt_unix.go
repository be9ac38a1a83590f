//go:build unix

package device

import (
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// Adopt finds the devices in dir that this process has open, and marks them so
// that child processes do not inherit them.
func Adopt(dir string) []Foreign {
	links, _ := filepath.Glob("/proc/self/fd/*") // the pattern is well formed
	var found []Foreign
	for _, link := range links {
		path, _ := os.Readlink(link) // one that has just been closed is in no directory
		if fd, err := strconv.Atoi(filepath.Base(link)); err == nil && filepath.Dir(path) == dir {
			unix.CloseOnExec(fd)
			found = append(found, Foreign{&node{fd: fd}, path})
		}
	}
	return found
}
