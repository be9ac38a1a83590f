package cli

import (
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
)

// OutputsOff is run by the service after the game has ended, however it did.
type OutputsOff struct {
	ConfigFlag
	StateFlag
}

// Run runs the command.
func (c *OutputsOff) Run(e *Env) error {
	var pins gpioout.Pins
	for _, pin := range (doctor.Subject{Schema: e.Schema, ConfigPath: c.Config, StateDir: c.Own(e)}).Settings().Outputs {
		pins = pins.With(pin)
	}
	return gpioout.TurnOff(pins)
}
