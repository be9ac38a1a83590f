package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// ServiceDir returns the state folder of a program's installed service.
func ServiceDir(program string) Dir { return Dir(sysname.Game(program).StateDir()) }

// DefaultDir returns the folder that systemd gave the service, or else the
// user's own state folder for the program.
func DefaultDir(program string) Dir {
	// A shell that some other service started inherits that service's folder.
	if dir := os.Getenv("STATE_DIRECTORY"); filepath.Base(dir) == program {
		return Dir(dir)
	}
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return Dir(filepath.Join(dir, program))
	}
	if dir, err := os.UserConfigDir(); err == nil && (runtime.GOOS == "darwin" || runtime.GOOS == "windows") {
		return Dir(filepath.Join(dir, program))
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return ServiceDir(program)
	}
	return Dir(filepath.Join(home, ".local", "state", program))
}

// Dir is the [FS] of a real folder, which need not exist yet. In a browser it is a
// part of the site's local storage.
type Dir string

// Path implements [FS].
func (d Dir) Path(name string) string { return filepath.Join(string(d), name) }

// Existing returns the folder, or if it has yet to be made, the one that it will be made in.
func (d Dir) Existing() Dir {
	parent := Dir(filepath.Dir(d.Path("")))
	if _, err := os.Stat(string(d)); errors.Is(err, fs.ErrNotExist) && parent != d {
		return parent.Existing()
	}
	return d
}
