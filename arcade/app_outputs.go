package arcade

import (
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
)

// Outputs implements host.Manager.
func (a *app) Outputs() gpioout.State {
	b := a.keeper.Books()
	pins := b.Settings().Outputs
	out := gpioout.State{Meter: pins[settings.CoinMeter], Pulses: a.metered + int64(b.Record().Meter.Due)}
	for id, pin := range pins {
		out.Wired = out.Wired.With(pin)
		if a.onScreen && a.isOn(id) {
			out.On = out.On.With(pin)
		}
	}
	return out
}

func (a *app) isOn(id settings.ID) bool {
	s, menu := a.view, a.session.menu
	switch testing, on := menu.TestingOutput(id); {
	case id == settings.CoinMeter:
		return false
	case id == settings.CoinEnable && s.notSaving:
		return menu.TestingCoins()
	case testing:
		return on
	case id == settings.CoinEnable:
		return menu.TestingCoins() || a.keeper.Books().WantsCoins() && a.session.anyPlayable
	case s.Stage == StageOperator:
		return false
	case id == settings.StartLamp && a.session.guestInPlay() != nil:
		return a.session.guestInPlay().Warns()
	case id == settings.StartLamp:
		return s.Stage.Attract() && s.CanStart() && s.tick%Hz < Hz/2
	}
	return a.session.game.lit[id]
}

// bookMeter takes the pulses that the meter has had off those that are due.
func (a *app) bookMeter() {
	if pulses := a.monitor.MeterPulses(); pulses != a.metered {
		a.keeper.Books().Metered(int(pulses - a.metered))
		a.metered = pulses
	}
}
