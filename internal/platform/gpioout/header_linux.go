package gpioout

import (
	"errors"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/host/v3/gpioioctl"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

func takePin(pin input.Code) (line, error) {
	chip, err := gpiochip.FindForPeriph()
	if err != nil {
		return nil, err
	}
	free, err := chip.FreeLine(pin)
	if err != nil {
		return nil, err
	}
	theirs, names := chip.InPeriph([]gpiochip.Line{free})
	if theirs == nil {
		return nil, undrivable(pin, errors.New("its line has no name of its own"))
	}
	// The pull-down holds the pin off if the kernel makes it an input again.
	set, err := theirs.LineSet(gpioioctl.LineOutput, gpio.NoEdge, gpio.PullDown, names...)
	if err != nil {
		return nil, undrivable(pin, err)
	}
	return set, nil
}
