//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"

	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"
)

// Lock implements [FS]. It locks the folder itself, so it works on a full or
// read-only disk and leaves nothing stale behind.
func (d Dir) Lock() (Lock, error) {
	if err := d.make(); err != nil {
		return nil, err
	}
	f, err := os.Open(string(d))
	if err != nil {
		return nil, err
	}
	if err = unix.Flock(int(f.Fd()), unix.LOCK_EX|unix.LOCK_NB); err == nil {
		return dirLock{f}, nil
	}
	_ = f.Close() // the first error says more
	if errors.Is(err, unix.EWOULDBLOCK) {
		return nil, ErrLocked
	}
	return nil, err
}

type dirLock struct{ *os.File }

func (l dirLock) Held() bool {
	locked, err1 := l.Stat()
	named, err2 := os.Stat(l.Name())
	return err1 == nil && err2 == nil && os.SameFile(locked, named)
}

// Writable implements [FS]. Denied permission comes last, since it is the one
// fault that another user may not have.
func (d Dir) Writable() error {
	dir := string(d.Existing()) + "/." // which fails for a file
	access := unix.Access(dir, unix.W_OK|unix.X_OK)
	if access != nil && !errors.Is(access, fs.ErrPermission) {
		return access
	}
	var disk unix.Statfs_t
	if err := unix.Statfs(dir, &disk); err != nil {
		return err
	}
	// Some file systems keep no counts, and give zero for both.
	if disk.Blocks > 0 && disk.Bavail*uint64(disk.Bsize) < minFree || disk.Files > 0 && disk.Ffree == 0 {
		return unix.ENOSPC
	}
	return access
}

// Replace implements [FS]. Anyone may read the file, so that kiosk scores needs no sudo.
func (d Dir) Replace(name string, data []byte) error {
	return renameio.WriteFile(d.Path(name), data, 0o644, renameio.WithTempDir(string(d)), renameio.IgnoreUmask())
}

// Rename implements [FS].
func (d Dir) Rename(from, to string) error { return os.Rename(d.Path(from), d.Path(to)) }

// Sync implements [FS].
func (d Dir) Sync() error {
	f, err := os.Open(string(d))
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}
