//go:build vm

// Encoder runs in the guest, and is an encoder, pad or spinner made with uinput. Its arguments are
// its port, a FIFO whose lines are events (type, code and value), its bus, and its keys.
// It has axes 0 to 3, which run from 0 to 255 and read 0 until they are first moved.
// With a mouse's first button it is a spinner, and has the relative X and Y instead.
package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

// From the kernel's linux/uinput.h and input-event-codes.h.
const (
	create, setEvent, setKey, setAxis, setPhys = 0x5501, 0x40045564, 0x40045565, 0x40045567, 0x4008556c
	setRelative                                = 0x40045566
	evKey, evRel, evAbs, btnMouse              = 1, 2, 3, 272
)

// userDevice is struct uinput_user_dev.
type userDevice struct {
	Name                          [80]byte
	Bus, Vendor, Product, Version uint16
	_                             uint32
	Max, Min, _, _                [64]int32
}

type event struct {
	_          [16]byte
	Type, Code uint16
	Value      int32
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	uinput, err := os.OpenFile("/dev/uinput", os.O_WRONLY, 0)
	check(err)
	fd := int(uinput.Fd())
	var busAndKeys []int
	for _, arg := range os.Args[3:] {
		n, err := strconv.Atoi(arg)
		check(err)
		busAndKeys = append(busAndKeys, n)
	}
	has := map[uint][]int{setEvent: {evKey, evAbs}, setAxis: {0, 1, 2, 3}, setKey: busAndKeys[1:]}
	if busAndKeys[1] == btnMouse {
		has = map[uint][]int{setEvent: {evKey, evRel}, setRelative: {0, 1}, setKey: busAndKeys[1:]}
	}
	for request, values := range has {
		for _, value := range values {
			check(unix.IoctlSetInt(fd, request, value))
		}
	}
	check(setString(fd, setPhys, os.Args[1]+"/input0"))
	device := userDevice{Bus: uint16(busAndKeys[0]), Vendor: 0x79, Product: 6, Max: [64]int32{255, 255, 255, 255}}
	copy(device.Name[:], "Generic USB Joystick")
	check(binary.Write(uinput, binary.NativeEndian, device))
	check(unix.IoctlSetInt(fd, create, 0))

	check(unix.Mkfifo(os.Args[2], 0o600))
	commands, err := os.OpenFile(os.Args[2], os.O_RDWR, 0) // for writing too, so that it never ends
	check(err)
	for {
		var e event
		_, err := fmt.Fscan(commands, &e.Type, &e.Code, &e.Value)
		check(err)
		check(binary.Write(uinput, binary.NativeEndian, []event{e, {}})) // and its SYN_REPORT
	}
}

func setString(fd int, request uint, text string) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), uintptr(request), uintptr(unsafe.Pointer(unsafe.StringData(text+"\x00")))); errno != 0 {
		return errno
	}
	return nil
}
