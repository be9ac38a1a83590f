package fake

import (
	"slices"
	"time"

	"github.com/kiosk/kiosk/input"
)

// Switches is a device whose events are scheduled ahead and arrive on time.
type Switches struct {
	Clock  *Clock
	events []input.Event
}

// Add schedules an event.
func (s *Switches) Add(e input.Event) {
	i := len(s.events)
	for i > 0 && s.events[i-1].At > e.At {
		i--
	}
	s.events = slices.Insert(s.events, i, e)
}

// Pulse schedules a switch to close at the given time and open after width.
func (s *Switches) Pulse(sw input.Switch, at, width time.Duration) {
	s.Add(input.Event{Switch: sw, Down: true, At: at})
	s.Add(input.Event{Switch: sw, At: at + width})
}

// Next returns the switch of the next event, or the zero Switch.
func (s *Switches) Next() input.Switch {
	if len(s.events) == 0 {
		return input.Switch{}
	}
	return s.events[0].Switch
}

// Await sleeps until a time, or the next event.
func (s *Switches) Await(until time.Duration) {
	if len(s.events) > 0 {
		until = min(until, s.events[0].At)
	}
	s.Clock.SleepUntil(until)
}

// Poll implements [input.Poller].
func (s *Switches) Poll() (input.Event, bool) {
	if len(s.events) == 0 || s.events[0].At > s.Clock.Now() {
		return input.Event{}, false
	}
	e := s.events[0]
	s.events = s.events[1:]
	return e, true
}

// Pin returns the GPIO switch that works b in the default wiring.
func Pin(b input.Button) input.Switch {
	for sw, button := range input.DefaultMap() {
		if button == b && sw.Source == input.GPIO {
			return sw
		}
	}
	return input.Switch{}
}
