package kiosk

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// remap applies the controls to the devices that are plugged in.
func (r *run) remap() {
	d := r.devices
	r.InvertCoins(d.CoinNormallyClosed) // first, since learning may change both
	r.Remap(d.Controls.Map(r.plugged), d.LongHold)
	if r.page != nil {
		r.page.SetLegend(d.Controls.Map(nil), r.options.Legend)
	}
}

// mappedKeys gives a new device its buttons before its first event is fed.
type mappedKeys struct{ *run }

func (k mappedKeys) Poll() (input.Event, bool) {
	e, ok := k.keyboards.Poll()
	if now := k.keyboards.Devices(); !slices.Equal(now, k.plugged) {
		k.plugged = now
		k.remap()
	}
	return e, ok
}

func (r *run) Plugged() []inputdev.Device { return r.plugged }

func wiring(d *host.Devices) gpio.Wiring {
	w := gpio.Wiring{Pins: slices.Clone(d.ExtraPins)}
	for s, button := range d.Controls.Map(nil) {
		if s.Source != input.GPIO {
			continue
		}
		w.Pins = append(w.Pins, s.Code)
		if controls.IsCoin(button) {
			w.Coins = append(w.Coins, s.Code)
		}
	}
	return w
}

// plan returns the controls that the options ask for, and logs any that can never work.
func (o Options) plan() controls.Plan {
	p := controls.Plan{Switches: o.Controls, TwoPlayers: o.Players == 2}
	if p.Switches == nil {
		p.Switches, p.Adaptable = input.DefaultMap(), true
	}
	inOrder := func(a, b input.Switch) int {
		return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Code, b.Code))
	}
	for _, s := range slices.SortedFunc(maps.Keys(p.Switches), inOrder) {
		b, exists := p.Switches.Button(s)
		switch {
		case !exists:
			o.Log.Warn("ignoring a switch in Options.Controls, since its button does not exist", "button", int(b), "source", s.Source, "code", s.Code,
				"cure", "use input.Up to input.Service, input.Coin2, or input.P2 plus one of Up to Start")
		case b >= input.P2 && !p.TwoPlayers:
			o.Log.Warn("ignoring a switch in Options.Controls, since it is player two's", "button", b, "source", s.Source, "code", s.Code,
				"cure", "set Options.Players to 2")
		}
	}
	return p
}
