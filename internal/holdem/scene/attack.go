package scene

import (
	"image"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

// attackStyles gives each unit an attack of its own, so that a strong hand is known at a glance.
var attackStyles = [sim.Crown + 1]struct {
	arc    int     // the height of its flight
	tail   float64 // the share of the flight that it trails behind it
	volley int     // missiles after the first, each on a higher arc
	falls  bool    // it comes out of the sky
}{
	sim.Slinger:  {arc: 4, tail: 0.25},
	sim.Twins:    {tail: 0.25},
	sim.Quartet:  {tail: 0.25},
	sim.Mortar:   {arc: 16, tail: 0.25},
	sim.Ballista: {tail: 0.7},
	sim.Fountain: {arc: 10, volley: 2},
	sim.Keep:     {arc: 24, tail: 0.15},
	sim.Battery:  {arc: -9, tail: 0.2, volley: 3},
	sim.Comet:    {tail: 0.6, falls: true},
	sim.Crown:    {arc: -6, tail: 1, volley: 2},
}

// missile flies for the first part of its life and bursts for the rest. A
// splash is a ring, never a disc, to keep within the flash limit.
func (f *frame) missile(e *effect, t float64) {
	const lands = 0.45
	ramp, style := art.Suits[e.unit.Suit], attackStyles[e.unit.Kind]
	if t >= lands {
		t = subrange(t, lands, 1)
		f.centre(e.at, f.art.Impact.Once(t), ramp.Style)
		if e.unit.Splash > 0 {
			f.c.Ring(e.at.X, e.at.Y, scale(e.unit.Splash, 0.5+easeOut(t)/2), ifElse(t < 0.5, ramp.Light, ramp.Middle))
		}
		return
	}
	t /= lands
	from := ifElse(style.falls, image.Pt(e.at.X-24, skyTop), e.from)
	for n := range style.volley + 1 {
		arc := style.arc + 6*n
		at, tail := alongArc(from, e.at, arc, t), alongArc(from, e.at, arc, max(t-style.tail, 0))
		f.c.Line(tail.X, tail.Y, at.X, at.Y, ifElse(e.unit.Kind == sim.Crown, art.Gold, ramp.Light))
		f.centre(at, f.art.Missiles[e.unit.Kind], ramp.Style)
	}
}

// shot is a tracer, and a hitmark or dust. The tail stays at the house at first, or the shot would pass for a unit's.
func (f *frame) shot(e *effect, t float64) {
	if gone := subrange(t, 0.4, 0.6); gone < 1 {
		tail := between(e.from, e.at, gone)
		f.c.Line(tail.X, tail.Y+1, e.at.X, e.at.Y+1, e.ramp.Dark)
		f.c.Line(tail.X, tail.Y, e.at.X, e.at.Y, e.ramp.Light)
	}
	if e.amount > 0 {
		f.centre(e.at, f.art.Hitmark, display.Style{})
	} else {
		f.centre(e.at, f.art.Impact.Once(t), art.Faded.Style)
	}
}
