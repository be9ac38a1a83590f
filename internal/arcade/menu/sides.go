package menu

import (
	"slices"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// deviceOf returns the zero Device for a pin, or a window's key.
func (m *Menu) deviceOf(sw input.Switch) inputdev.Device {
	if i := slices.IndexFunc(m.plugged, func(d inputdev.Device) bool { return d.Source == sw.Source }); i >= 0 {
		return m.plugged[i]
	}
	return inputdev.Device{}
}

// twinOf returns another device that has the same keys, if there is one.
func (m *Menu) twinOf(d inputdev.Device) (inputdev.Device, bool) {
	socket := func(d inputdev.Device) string { // one keyboard may have several nodes
		name, _, _ := strings.Cut(string(d.Port), "/")
		return name
	}
	for _, other := range m.plugged {
		if other != d && (d.Joystick && other.Joystick || d.Name != "" && d.Name == other.Name && socket(d) != socket(other)) {
			return other, true
		}
	}
	return inputdev.Device{}, false
}

// portToLearn ties a key to its device only where it could be taken for its
// twin's. Any other device may be moved or replaced, and keep its keys.
func (m *Menu) portToLearn(sw input.Switch) inputdev.Port {
	d := m.deviceOf(sw)
	hasItToo := func(other inputdev.Device) bool { return other != d && other.Keys.Has(sw.Code) }
	if _, twinned := m.twinOf(d); twinned && (m.books.Settings().Players == 2 || slices.ContainsFunc(m.plugged, hasItToo)) {
		return d.Port
	}
	return ""
}

// learnSides gives player two the device that has their stick, unless it has player one's too.
func (m *Menu) learnSides(l *learnControls) {
	s, p2Up := &l.draft, l.learnt[input.P2+input.Up]
	one, two := m.deviceOf(l.learnt[input.Up]), m.deviceOf(p2Up)
	switch passedOver := p2Up == (input.Switch{}); {
	case passedOver && (one.Source == 0 || one != s.Plan().P2Device(m.plugged)):
	case passedOver: // player one has moved to their side, so they take the other
		s.P2Port = controls.NoPort
		if other, twinned := m.twinOf(one); twinned {
			s.P2Port = other.Port
		}
		for _, b := range settings.Controls(2) {
			if b >= input.P2 && s.KeyPorts[b] == one.Port {
				s.Assign(b, input.Switch{Source: input.Keys}, "")
			}
		}
	case two.Source != 0 && two != one:
		s.P2Port = two.Port
	case one.Joystick: // another pad must not turn it into the second
		s.P2Port = controls.NoPort
	default:
		s.P2Port = controls.AutoPort
	}
}
