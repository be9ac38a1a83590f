package gpio

import (
	"reflect"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"
	"periph.io/x/conn/v3/driver/driverreg"
	"periph.io/x/conn/v3/gpio"
	"periph.io/x/host/v3/gpioioctl"

	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// settle is how long a pull-up gets to charge a long wire before the first reading.
const settle = 2 * time.Millisecond

// header is the real board.
type header struct{}

func (header) now() time.Duration { return mono.Now() }

// find starts periph only once the chip can be opened: periph looks for chips
// once in a process, and does not say when it fails.
func (header) find() (gpiochip.Chip, error) {
	chip, err := gpiochip.Find()
	if err != nil {
		return chip, err
	}
	return chip, startPeriph()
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

func (header) request(chip gpiochip.Chip, lines []gpiochip.Line, coin bool) (gpiochip.Lines, error) {
	defer time.Sleep(settle)
	theirs, names := inPeriph(chip, lines)
	if coin || theirs == nil || !hasDescriptor {
		return chip.Request(lines) // periph's queue has room for only eight coins
	}
	set, err := theirs.LineSet(gpioioctl.LineInput, gpio.BothEdges, gpio.PullUp, names...)
	if err != nil {
		return nil, err
	}
	return periphLines{set, gpiochip.Edges(reflect.ValueOf(set).Elem().FieldByIndex(descriptorField.Index).Int())}, nil
}

// inPeriph returns periph's chip and its names for the lines, or nil if it cannot
// reach them. It asks for lines by name, so for one that is unnamed or shares its
// name it would take a different pin.
func inPeriph(chip gpiochip.Chip, lines []gpiochip.Line) (*gpioioctl.GPIOChip, []string) {
	i := slices.IndexFunc(gpioioctl.Chips, func(c *gpioioctl.GPIOChip) bool {
		return c.Name() == chip.Name && c.LineCount() == len(chip.Lines)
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

// descriptorField is where periph keeps a set's descriptor, which it does not export.
// It is not found in a release of periph that has moved it.
var descriptorField, hasDescriptor = reflect.TypeFor[gpioioctl.LineSet]().FieldByName("fd")

// periphLines takes edges from the descriptor itself. periph's WaitForEdge drops their
// timestamps, allocates, and waits in Go's poller, where real time is no help.
type periphLines struct {
	*gpioioctl.LineSet
	gpiochip.Edges
}

// Levels reads all lines at once and returns errors, where periph's single line
// reads as low, a press, when it fails.
func (l periphLines) Levels() (uint64, error) {
	levels, err := l.Read(0) // 0 is all lines
	return uint64(levels), err
}
