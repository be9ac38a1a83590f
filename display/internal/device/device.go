// Package device opens the kernel's device nodes for the screen drivers, behind an
// interface that tests can fake.
package device

import (
	"errors"
	"io/fs"
	"time"
	"unsafe"

	"github.com/kiosk/kiosk/internal/platform/fault"
)

// A Node is an open device. Ioctl and Read allocate nothing when they succeed,
// and may be called at the same time.
type Node interface {
	Ioctl(request uintptr, arg unsafe.Pointer) error
	// Set is an ioctl whose argument is a number.
	Set(request uintptr, value int) error
	// Map returns device memory, which is valid until Close.
	Map(offset int64, size int) ([]byte, error)
	// Read fails with [os.ErrDeadlineExceeded] if nothing comes in time.
	Read(p []byte, timeout time.Duration) (int, error)
	Close() error
}

// Opener is the type of [Open].
type Opener func(path string) (Node, error)

// Refusal explains why a screen's device could not be opened.
func Refusal(path string, err error) error {
	cure := "check that its driver has loaded"
	if errors.Is(err, fs.ErrPermission) {
		cure = `add this user to the group "video" and log in again`
	}
	return fault.Explain("cannot open "+path, err, cure)
}

// Foreign is a device that other code in this process has open, and will close.
type Foreign struct {
	Node
	Path string
}
