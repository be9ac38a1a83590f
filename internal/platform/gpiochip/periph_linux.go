package gpiochip

import (
	"slices"
	"sync"

	"golang.org/x/sys/unix"
	"periph.io/x/conn/v3/driver/driverreg"
	"periph.io/x/host/v3/gpioioctl"
)

// FindForPeriph is [Find], and starts periph only once the chip can be opened: periph
// looks for chips once in a process, and does not say when it fails.
func FindForPeriph() (Chip, error) {
	chip, err := Find()
	if err != nil {
		return chip, err
	}
	if err := startPeriph(); err != nil {
		return chip, explain(chip.Path, err)
	}
	return chip, nil
}

// startPeriph loads periph's ioctl driver alone. Its host.Init would add drivers
// that map the chip's registers.
var startPeriph = sync.OnceValue(func() error {
	defer guardStdin()()
	_, err := driverreg.Init()
	return err
})

// guardStdin returns what puts descriptor 0 back. periph closes it when two paths
// lead to one chip, and the next file opened would become standard input.
func guardStdin() (restore func()) {
	spare, err := unix.FcntlInt(0, unix.F_DUPFD_CLOEXEC, 3)
	if err != nil {
		return func() {} // it is not open now either
	}
	return func() {
		// This takes the lowest free number, so unlike dup2 it can replace nothing.
		if fd, err := unix.Dup(spare); err == nil && fd != 0 {
			_ = unix.Close(fd) // nothing was written
		}
		_ = unix.Close(spare)
	}
}

// InPeriph returns periph's chip and its names for the lines, or nil if it cannot
// reach them. It asks for lines by name, so for one that is unnamed or shares its
// name it would take a different pin.
func (c Chip) InPeriph(lines []Line) (*gpioioctl.GPIOChip, []string) {
	i := slices.IndexFunc(gpioioctl.Chips, func(theirs *gpioioctl.GPIOChip) bool {
		return theirs.Name() == c.Name && theirs.LineCount() == len(c.Lines)
	})
	if i < 0 {
		return nil, nil
	}
	theirs := gpioioctl.Chips[i]
	var names []string
	for _, line := range lines {
		name := theirs.ByNumber(line.Offset).Name()
		if theirs.ByName(name).Number() != line.Offset {
			return nil, nil
		}
		names = append(names, name)
	}
	return theirs, names
}
