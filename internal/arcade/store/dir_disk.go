//go:build !js

package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// minFree is the room, in bytes, below which a disk counts as full.
const minFree = 64 << 10

// make syncs each new folder into its parent, or a power cut could take it away
// with the first saves in it.
func (d Dir) make() error {
	if d.Existing() == d {
		return nil
	}
	parent := Dir(filepath.Dir(d.Path("")))
	if err := parent.make(); err != nil {
		return err
	}
	if err := os.Mkdir(string(d), 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return parent.Sync()
}

// List implements [FS].
func (d Dir) List() ([]string, error) {
	entries, err := os.ReadDir(string(d))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

// ReadFile implements [FS].
func (d Dir) ReadFile(name string, limit int) ([]byte, error) {
	f, err := os.Open(d.Path(name))
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // nothing was written
	return io.ReadAll(io.LimitReader(f, int64(limit)))
}

// Remove implements [FS].
func (d Dir) Remove(name string) error { return os.Remove(d.Path(name)) }
