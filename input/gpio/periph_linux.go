package gpio

import (
	"errors"
	"os"
	"time"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/host/v3/gpioioctl"

	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// settle is how long a pull-up gets to charge a long wire before the first reading.
const settle = 2 * time.Millisecond

func (header) find() (gpiochip.Chip, error) { return gpiochip.FindForPeriph() }

func (header) request(chip gpiochip.Chip, lines []gpiochip.Line, coin bool) (gpiochip.Lines, error) {
	defer time.Sleep(settle)
	theirs, names := chip.InPeriph(lines)
	if coin || theirs == nil {
		return chip.Request(lines) // periph drops the timestamps, and its queue has room for only eight coins
	}
	set, err := theirs.LineSet(gpioioctl.LineInput, gpio.BothEdges, gpio.PullUp, names...)
	return periphLines{set}, err
}

type periphLines struct{ *gpioioctl.LineSet }

// Wait stamps an edge with the time at which it is read.
func (l periphLines) Wait(timeout time.Duration) (gpiochip.Edge, bool, error) {
	offset, edge, err := l.WaitForEdge(timeout)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return gpiochip.Edge{}, false, nil
	}
	return gpiochip.Edge{Offset: offset, Closed: edge == gpio.FallingEdge, At: mono.Now()}, err == nil, err
}

// Levels reads all lines at once and returns errors, where periph's single line
// reads as low, a press, when it fails.
func (l periphLines) Levels() (uint64, error) {
	levels, err := l.Read(0) // 0 is all lines
	return uint64(levels), err
}
