// Package asset reads a game's files for the loaders, within limits that are checked first.
package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
)

// MiB is a size of file.
type MiB int64

// Check fails if a file is missing, or over a limit. cure says how to make it smaller.
// It returns the name as an [fs.FS] wants it.
func Check(files fs.FS, name string, limit MiB, cure string) (string, error) {
	if name = path.Clean(name); !fs.ValidPath(name) {
		return name, errors.New("it is outside the game's files: move it in beside the others")
	}
	switch info, err := fs.Stat(files, name); {
	case errors.Is(err, fs.ErrNotExist):
		return name, fmt.Errorf("%w: give its whole path, such as assets/hero.png, with the same capitals, and check that a //go:embed line covers it", fs.ErrNotExist)
	case err != nil:
		return name, err
	case !info.Mode().IsRegular():
		return name, errors.New("it is a folder or a device: name a file")
	case info.Size() > int64(limit)<<20:
		return name, fmt.Errorf("it is larger than %d MiB: %s", limit, cure)
	}
	return name, nil
}

// Read returns the whole of a file that passes [Check]. An error leaves the name to the caller.
func Read(files fs.FS, name string, limit MiB, cure string) ([]byte, error) {
	name, err := Check(files, name, limit, cure)
	if err != nil {
		return nil, err
	}
	return fs.ReadFile(files, name)
}

// Named puts a file's name before *err, unless that is nil. Defer it.
func Named(name string, err *error) {
	if *err != nil {
		*err = fmt.Errorf("%s: %w", name, *err)
	}
}
