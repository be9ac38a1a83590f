package store

import (
	"errors"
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
