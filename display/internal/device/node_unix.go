//go:build unix

package device

import (
	"errors"
	"os"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Open opens a device for reading and writing. Child processes do not inherit
// it, or a sound player would keep the screen after we had gone.
func Open(path string) (Node, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_CLOEXEC|unix.O_NOCTTY, 0)
	if err != nil {
		return nil, Refusal(path, err)
	}
	return &node{fd: fd}, nil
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
