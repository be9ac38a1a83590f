package kiosk

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// remap applies the controls to the devices that are plugged in.
func (r *run) remap() {
	d := r.devices
	r.seating.Arrange(d.Controls, r.manager.InGame())
	r.InvertCoins(d.CoinNormallyClosed) // first, since learning may change both
	r.Remap(d.Controls.Map(r.seating.Devices()), d.LongHold)
	r.showLegend()
}

func (r *run) showLegend() {
	if d := r.devices; r.page != nil {
		r.page.SetLegend(d.InUse.Narrow(d.Controls.Map(nil)), d.Legend)
	}
}

// followGame makes the changes of seat that had to wait for a game to end.
func (r *run) followGame() {
	if r.reseatDue && !r.manager.InGame() {
		r.reseatDue = false
		r.remap()
	}
}

// mappedKeys gives a device its seat and its buttons before its event is fed.
type mappedKeys struct{ *run }

func (k mappedKeys) Poll() (input.Event, bool) {
	e, ok := k.keyboards.Poll()
	if k.seating.Note(k.keyboards.Devices(), e) {
		k.reseatDue = k.manager.InGame()
		k.remap()
	}
	return k.seating.Adjust(e), ok
}

func (r *run) Plugged() []controls.Device { return r.seating.Devices() }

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
func (o Options) plan(needs controls.Needs) controls.Plan {
	p := controls.Plan{Needs: needs, Switches: o.Controls, Spinners: controls.DefaultSpinners(), Endless: true}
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
				"cure", "use input.Up to input.F, input.Coin2, or input.P2, P3 or P4 plus a player's button")
		case int(b.Seat()) >= p.Players:
			o.Log.Warn("ignoring a switch in Options.Controls, since the game lacks its player", "button", b, "source", s.Source, "code", s.Code,
				"cure", fmt.Sprint("set Options.Players to ", int(b.Seat())+1))
		case !p.Has(b):
			o.Log.Warn("ignoring a switch in Options.Controls, since the game lacks its button", "button", b, "source", s.Source, "code", s.Code,
				"cure", "raise Options.Buttons")
		}
	}
	return p
}
