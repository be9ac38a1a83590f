package cli

import (
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
)

// outputsOffCommand is run by the service after the game has ended, however it did.
type outputsOffCommand struct {
	configFlag
	stateFlag
}

func (c *outputsOffCommand) Run(e *env) error {
	var pins gpioout.Pins
	for _, pin := range (doctor.Subject{Schema: e.Schema, ConfigPath: c.Config, StateDir: c.own(e)}).Settings().Outputs {
		pins = pins.With(pin)
	}
	return gpioout.TurnOff(pins)
}
