package store

import (
	"cmp"
	"os"
	"syscall"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
	"golang.org/x/sys/windows"
)

// Lock implements [FS]. Windows cannot lock a folder, so it locks a file in it.
func (d Dir) Lock() (Lock, error) {
	if err := d.make(); err != nil {
		return nil, err
	}
	lock := flock.New(d.Path("kiosk.lock"))
	if locked, err := lock.TryLock(); !locked {
		return nil, cmp.Or(err, ErrLocked)
	}
	return fileLock{lock}, nil
}

type fileLock struct{ *flock.Flock }

// Held is true until Close, since Windows lets nobody delete or rename an open file.
func (l fileLock) Held() bool { return l.Locked() }

// Writable implements [FS]. Only a write shows whether permission is denied.
func (d Dir) Writable() error {
	dir, err := windows.UTF16PtrFromString(string(d.Existing()))
	if err != nil {
		return err
	}
	var free uint64
	if err = windows.GetDiskFreeSpaceEx(dir, &free, nil, nil); err == nil && free < minFree {
		return syscall.ENOSPC
	}
	return err
}

// Replace implements [FS]. It does not use atomic.WriteFile, which hides an error's
// cause, and leaves a name that could be a user's own copy.
func (d Dir) Replace(name string, data []byte) error {
	file, err := os.CreateTemp(string(d), "."+name)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = atomic.ReplaceFile(file.Name(), d.Path(name))
	}
	if err != nil {
		_ = os.Remove(file.Name()) // or else the next start does
	}
	return err
}

// Rename implements [FS].
func (d Dir) Rename(from, to string) error { return atomic.ReplaceFile(d.Path(from), d.Path(to)) }

// Sync implements [FS]. Each rename has already been written through to the disk.
func (Dir) Sync() error { return nil }
