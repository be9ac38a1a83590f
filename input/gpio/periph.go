package gpio

import (
	"errors"
	"os"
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

func (header) request(chip gpiochip.Chip, lines []gpiochip.Line, timed bool) (gpiochip.Lines, error) {
	defer time.Sleep(settle)
	theirs, names := inPeriph(chip, lines)
	if timed || theirs == nil {
		return chip.Request(lines) // periph drops the kernel's timestamps
	}
	set, err := theirs.LineSet(gpioioctl.LineInput, gpio.BothEdges, gpio.PullUp, names...)
	if err != nil {
		return nil, err
	}
	return pump(set, mono.Now), nil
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

// lineSet is the part of [gpioioctl.LineSet] in use. It reads all lines at once
// and returns errors, where a single line reads as low, a press, when it fails.
type lineSet interface {
	WaitForEdge(timeout time.Duration) (offset int, edge gpio.Edge, err error)
	Read(mask gpio.GPIOValue) (gpio.GPIOValue, error)
	Halt() error
	Close() error
}

// pumpedLines waits for periph's edges in a goroutine of its own. Each call of
// WaitForEdge allocates, even one that times out, so short waits are done here.
type pumpedLines struct {
	set     lineSet
	edges   chan gpiochip.Edge // closed when the pump ends
	err     error              // why it ended
	timer   *time.Timer
	closing chan struct{}
}

func pump(set lineSet, now func() time.Duration) *pumpedLines {
	l := &pumpedLines{set: set, edges: make(chan gpiochip.Edge), timer: time.NewTimer(0), closing: make(chan struct{})}
	// The first wait sets a field that Halt reads, so it cannot be in the pump.
	// It has no time to take an edge, and the next one meets any error again.
	_, _, _ = set.WaitForEdge(-time.Second)
	go func() {
		defer close(l.edges)
		for l.err == nil {
			// Finite, since periph's 0 and -1 each mean what its documents say of the other.
			offset, edge, err := set.WaitForEdge(time.Hour)
			select {
			case <-l.closing:
				return
			default:
			}
			if err == nil {
				l.edges <- gpiochip.Edge{Offset: offset, Closed: edge == gpio.FallingEdge, At: now()}
			} else if !errors.Is(err, os.ErrDeadlineExceeded) {
				l.err = err
			}
		}
	}()
	return l
}

func (l *pumpedLines) Wait(timeout time.Duration) (gpiochip.Edge, bool, error) {
	l.timer.Reset(timeout)
	select {
	case edge, ok := <-l.edges:
		if !ok {
			return edge, false, l.err
		}
		return edge, true, nil
	case <-l.timer.C:
		return gpiochip.Edge{}, false, nil
	}
}

func (l *pumpedLines) Levels() (uint64, error) {
	levels, err := l.set.Read(0) // 0 is all lines
	return uint64(levels), err
}

// Close ends the pump first: a wait on a closed set would take descriptor 0.
func (l *pumpedLines) Close() error {
	close(l.closing)
	for {
		_ = l.set.Halt() // lost if it falls between two waits, so it is repeated
		l.timer.Reset(time.Millisecond)
		select {
		case _, pumping := <-l.edges:
			if !pumping {
				return l.set.Close()
			}
		case <-l.timer.C:
		}
	}
}
