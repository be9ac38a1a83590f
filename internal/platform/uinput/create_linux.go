package uinput

import (
	"cmp"
	"io"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// From the kernel's linux/uinput.h.
const (
	create, setUp, setUpAxis         = 0x5501, 0x405c5503, 0x401c5504
	allowType, allowKey, allowMotion = 0x40045564, 0x40045565, 0x40045566
	setPort                          = 0x4000556c | unsafe.Sizeof(uintptr(0))<<16
	getName, nameSize                = 0x8000552c | nameSize<<16, 32
)

type setup struct {
	id   [4]uint16
	name [80]byte
	_    uint32
}

type axisSetup struct {
	code        uint16
	_           int32
	least, most int32
	_           [3]int32
}

// Create is the kernel's [Maker].
func Create(d Device) (io.WriteCloser, string, error) {
	const path = "/dev/uinput"
	fd, err := unix.Open(path, unix.O_WRONLY|unix.O_CLOEXEC, 0) // not through Go's poller, since a write never waits
	if err != nil {
		return nil, "", &os.PathError{Op: "open", Path: path, Err: err}
	}
	allow := func(request uint, code int) { err = cmp.Or(err, unix.IoctlSetInt(fd, request, code)) }
	call := func(request uintptr, arg unsafe.Pointer) {
		if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(arg)); errno != 0 && err == nil {
			err = errno
		}
	}
	allow(allowType, evKey)
	for _, code := range d.Keys {
		allow(allowKey, int(code))
	}
	for code, ends := range d.Axes {
		allow(allowType, evAbs)
		call(setUpAxis, unsafe.Pointer(&axisSetup{code: code, least: ends[0], most: ends[1]}))
	}
	if d.Mouse {
		allow(allowType, evRel)
		allow(allowMotion, axisX)
		allow(allowMotion, axisY)
	}
	s, name := setup{id: d.ID}, [nameSize]byte{}
	copy(s.name[:len(s.name)-1], d.Name)
	call(setPort, unsafe.Pointer(unsafe.StringData(d.Port+"\x00")))
	call(setUp, unsafe.Pointer(&s))
	call(create, nil)
	call(getName, unsafe.Pointer(&name))
	node := os.NewFile(uintptr(fd), path)
	if err != nil {
		_ = node.Close() // the first error says more
		return nil, "", err
	}
	return node, unix.ByteSliceToString(name[:]), nil
}
