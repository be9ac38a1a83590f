package evdev

import (
	"errors"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// From the kernel's linux/input.h.
const (
	getKeys  = 0x80004518 | uintptr(len(inputdev.KeySet{}))<<16 // EVIOCGKEY
	getAxis  = 0x80184540                                       // EVIOCGABS, plus the axis
	grab     = 0x40044590                                       // EVIOCGRAB
	revoke   = 0x40044591                                       // EVIOCREVOKE
	setClock = 0x400445a0                                       // EVIOCSCLOCKID
)

// fileNode is a real node. A read waits in the kernel and not in Go's poller, which
// would need an ordinary thread to wake a real-time one.
type fileNode struct{ *os.File }

func openNode(device inputdev.Device) (node, error) {
	fd, err := unix.Open(device.Path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	n := fileNode{os.NewFile(uintptr(fd), device.Path)}
	// Events are stamped with the date until this is asked.
	clock := int32(unix.CLOCK_MONOTONIC)
	err = n.ioctl(setClock, unsafe.Pointer(&clock))
	if err == nil && !device.Shared {
		err = n.ioctl(grab, unsafe.Pointer(&clock)) // any address but nil means "take"; closing lets go
	}
	if err != nil {
		_ = n.Close() // the first error says more
		return nil, err
	}
	return n, nil
}

// Close revokes the node first, which ends a read.
func (n fileNode) Close() error {
	_ = n.ioctl(revoke, nil) // an unplugged one refuses, and its read has ended
	return n.File.Close()
}

func (n fileNode) read(batch []inputdev.Event) (int, error) {
	const size = int(unsafe.Sizeof(inputdev.Event{}))
	bytes, err := n.Read(unsafe.Slice((*byte)(unsafe.Pointer(&batch[0])), len(batch)*size))
	return bytes / size, err
}

func (n fileNode) keys() (inputdev.KeySet, error) {
	var keys inputdev.KeySet
	err := n.ioctl(getKeys, unsafe.Pointer(&keys))
	return keys, err
}

func (n fileNode) axis(code uint16) (axisInfo, error) {
	var info axisInfo
	err := n.ioctl(getAxis+uintptr(code), unsafe.Pointer(&info))
	if errors.Is(err, unix.EINVAL) { // the device has no axes at all
		return axisInfo{}, nil
	}
	return info, err
}

func (n fileNode) ioctl(request uintptr, arg unsafe.Pointer) error {
	conn, err := n.SyscallConn()
	if err != nil {
		return err
	}
	var errno unix.Errno
	err = conn.Control(func(fd uintptr) { _, _, errno = unix.Syscall(unix.SYS_IOCTL, fd, request, uintptr(arg)) })
	if errno != 0 {
		return errno
	}
	return err
}
