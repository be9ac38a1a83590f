// Package device is the door through which screens reach the kernel's device
// nodes, so that a test can put a fake kernel behind it.
package device

import (
	"errors"
	"io/fs"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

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

// Open opens a device for reading and writing. Child processes do not inherit
// it, or a sound player would keep the screen after we had gone.
func Open(path string) (Node, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_CLOEXEC|unix.O_NOCTTY, 0)
	if err != nil {
		return nil, Refusal(path, err)
	}
	return &node{fd: fd}, nil
}

// Refusal explains why a screen's device could not be opened.
func Refusal(path string, err error) error {
	cure := "check that its driver has loaded"
	if errors.Is(err, fs.ErrPermission) {
		cure = `add this user to the group "video" and log in again`
	}
	return &fault.Error{Reason: "cannot open " + path + " (" + err.Error() + ")", Cure: cure, Err: err}
}

type node struct {
	fd   int
	maps [][]byte
}

func (n *node) Ioctl(request uintptr, arg unsafe.Pointer) error {
	for {
		switch _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(n.fd), request, uintptr(arg)); errno {
		case 0:
			return nil
		case unix.EINTR, unix.EAGAIN: // DRM asks for a restart with either
		default:
			return errno
		}
	}
}

func (n *node) Set(request uintptr, value int) error {
	return unix.IoctlSetInt(n.fd, uint(request), value)
}

func (n *node) Map(offset int64, size int) ([]byte, error) {
	memory, err := unix.Mmap(n.fd, offset, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err == nil {
		n.maps = append(n.maps, memory)
	}
	return memory, err
}

func (n *node) Read(p []byte, timeout time.Duration) (int, error) {
	fds := [...]unix.PollFd{{Fd: int32(n.fd), Events: unix.POLLIN}}
	for deadline := time.Now().Add(timeout); ; timeout = max(time.Until(deadline), 0) {
		switch ready, err := unix.Poll(fds[:], int(timeout.Milliseconds())); {
		case errors.Is(err, unix.EINTR):
		case err != nil:
			return 0, err
		case ready == 0:
			return 0, os.ErrDeadlineExceeded
		default:
			return unix.Read(n.fd, p)
		}
	}
}

// Close unmaps first, because a mapping keeps the device open.
func (n *node) Close() error {
	var errs []error
	for _, memory := range n.maps {
		errs = append(errs, unix.Munmap(memory))
	}
	return errors.Join(append(errs, unix.Close(n.fd))...)
}
