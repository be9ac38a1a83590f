package cli

import (
	"flag"

	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
)

// OutputsOff is run by the service after the game has ended, however it did.
func OutputsOff(f *flag.FlagSet) Action {
	config, state := ConfigFlag(f), StateFlag(f)
	return func(e *Env) error {
		var pins gpioout.Pins
		for _, pin := range (doctor.Subject{Schema: e.Schema, ConfigPath: *config, StateDir: state.Own(e)}).Settings().Outputs {
			pins = pins.With(pin)
		}
		return gpioout.TurnOff(pins)
	}
}
