package gpio

import (
	"reflect"
	"time"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/host/v3/gpioioctl"

	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

// settle is how long a pull-up gets to charge a long wire before the first reading.
const settle = 2 * time.Millisecond

func (header) find() (gpiochip.Chip, error) { return gpiochip.FindForPeriph() }

func (header) request(chip gpiochip.Chip, lines []gpiochip.Line, coin bool) (gpiochip.Lines, error) {
	defer time.Sleep(settle)
	theirs, names := chip.InPeriph(lines)
	if coin || theirs == nil || !hasDescriptor {
		return chip.Request(lines) // periph's queue has room for only eight coins
	}
	set, err := theirs.LineSet(gpioioctl.LineInput, gpio.BothEdges, gpio.PullUp, names...)
	if err != nil {
		return nil, err
	}
	return periphLines{set, gpiochip.Edges(reflect.ValueOf(set).Elem().FieldByIndex(descriptorField.Index).Int())}, nil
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
