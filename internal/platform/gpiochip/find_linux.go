package gpiochip

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"unsafe"

	"golang.org/x/sys/unix"
)

// From the kernel's linux/gpio.h.
const (
	getChipInfo = 0x8044b401
	getLineInfo = 0xc100b405
	getLine     = 0xc250b407
	getValues   = 0xc010b40e

	flagUsed    = 1 << 0
	flagInput   = 1 << 2
	flagRising  = 1 << 4
	flagFalling = 1 << 5
	flagPullUp  = 1 << 8

	eventFalling = 2
)

// Find returns the chip behind the header: the one labelled as a Pi's, or else
// one with lines named GPIOn. Its errors give the cure.
func Find() (Chip, error) {
	paths, _ := filepath.Glob("/dev/gpiochip*") // fails only for a bad pattern
	return choose(paths, describe)
}

func describe(path string) (Chip, error) {
	fd, err := openChip(path)
	if errors.Is(err, fs.ErrPermission) && isPCChipset(path) {
		return Chip{}, fs.ErrNotExist
	}
	if err != nil {
		return Chip{}, err
	}
	defer unix.Close(fd) //nolint:errcheck // nothing was written

	var info unix.GPIOChipInfo
	if err := ioctl(fd, getChipInfo, &info); err != nil {
		return Chip{}, err
	}
	chip := Chip{Path: path, Name: unix.ByteSliceToString(info.Name[:]), Label: unix.ByteSliceToString(info.Label[:])}
	for offset := range info.Lines {
		line := unix.GPIOV2LineInfo{Offset: offset}
		if err := ioctl(fd, getLineInfo, &line); err != nil {
			return Chip{}, err
		}
		chip.Lines = append(chip.Lines, Line{
			Offset: int(offset),
			Name:   unix.ByteSliceToString(line.Name[:]),
			Busy:   line.Flags&flagUsed != 0,
			Owner:  unix.ByteSliceToString(line.Consumer[:]),
		})
	}
	return chip, nil
}

// isPCChipset reports whether the chip is part of a PC's chipset. Only root may
// open such a chip, and it has no pin header, so a permission error would mislead.
func isPCChipset(path string) bool {
	_, err := os.Stat("/sys/bus/gpio/devices/" + filepath.Base(path) + "/../firmware_node")
	return err == nil
}

func openChip(path string) (int, error) { return unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0) }

func ioctl[T any](fd int, request uintptr, arg *T) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(arg))); errno != 0 {
		return errno
	}
	return nil
}
