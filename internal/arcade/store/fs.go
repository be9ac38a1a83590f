package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"
)

// FS is one flat folder. Changes to it may be lost in a power cut, each as a
// whole and in any order, until Sync returns.
type FS interface {
	// Path returns where a file is, for messages. The name "" is the folder.
	Path(name string) string
	// Lock makes the folder if need be, and locks it until the result is closed
	// or the process ends. It returns [ErrLocked] if it is locked already.
	Lock() (Lock, error)
	// Writable returns why a write would fail, if it would. It writes nothing.
	Writable() error
	List() ([]string, error)
	// ReadFile returns no more than the first limit bytes.
	ReadFile(name string, limit int) ([]byte, error)
	// Replace gives a name to data once all of it is on the disk. If it is
	// interrupted it may leave a file whose name is a dot, name and digits.
	Replace(name string, data []byte) error
	Rename(from, to string) error
	Remove(name string) error
	Sync() error
}

// Lock is a folder's lock.
type Lock interface {
	// Held is false once the folder has been deleted or replaced.
	Held() bool
	Close() error
}

// ErrLocked says that another process writes to the folder.
var ErrLocked = errors.New("another kiosk is using it")

// minFree is the room, in bytes, below which a disk counts as full.
const minFree = 64 << 10

// ServiceDir returns the state folder of a program's installed service.
func ServiceDir(program string) Dir { return Dir("/var/lib/" + program) }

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
	home, err := os.UserHomeDir()
	switch {
	case err != nil:
		return ServiceDir(program)
	case runtime.GOOS == "darwin":
		return Dir(filepath.Join(home, "Library", "Application Support", program))
	}
	return Dir(filepath.Join(home, ".local", "state", program))
}

// Dir is the [FS] of a real folder, which need not exist yet.
type Dir string

// Path implements [FS].
func (d Dir) Path(name string) string { return filepath.Join(string(d), name) }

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

// Existing returns the folder, or if it has yet to be made, the one that it will be made in.
func (d Dir) Existing() Dir {
	parent := Dir(filepath.Dir(d.Path("")))
	if _, err := os.Stat(string(d)); errors.Is(err, fs.ErrNotExist) && parent != d {
		return parent.Existing()
	}
	return d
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

// Replace implements [FS]. Anyone may read the file, so that kiosk scores needs no sudo.
func (d Dir) Replace(name string, data []byte) error {
	return renameio.WriteFile(d.Path(name), data, 0o644, renameio.WithTempDir(string(d)), renameio.IgnoreUmask())
}

// Rename implements [FS].
func (d Dir) Rename(from, to string) error { return os.Rename(d.Path(from), d.Path(to)) }

// Remove implements [FS].
func (d Dir) Remove(name string) error { return os.Remove(d.Path(name)) }

// Sync implements [FS].
func (d Dir) Sync() error {
	f, err := os.Open(string(d))
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}
