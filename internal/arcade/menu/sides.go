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
func (m *Menu) deviceOf(sw input.Switch) controls.Device {
	if i := slices.IndexFunc(m.plugged, func(d controls.Device) bool { return d.Source == sw.Source }); i >= 0 {
		return m.plugged[i]
	}
	return controls.Device{}
}

// twinsOf returns the other devices that have the same keys.
func (m *Menu) twinsOf(d controls.Device) (twins []controls.Device) {
	socket := func(d controls.Device) string { // one keyboard may have several nodes
		name, _, _ := strings.Cut(string(d.Port), "/")
		return name
	}
	for _, other := range m.plugged {
		if other != d && (d.Joystick && other.Joystick || d.Name != "" && d.Name == other.Name && socket(d) != socket(other)) {
			twins = append(twins, other)
		}
	}
	return twins
}

// portToLearn ties a key to its device only where it could be taken for its
// twin's. Any other device may be moved or replaced, and keep its keys.
func (m *Menu) portToLearn(sw input.Switch) inputdev.Port {
	d := m.deviceOf(sw)
	hasItToo := func(other controls.Device) bool { return other != d && other.Keys.Has(sw.Code) }
	if m.twinsOf(d) != nil && (m.books.Settings().Players > 1 || slices.ContainsFunc(m.plugged, hasItToo)) {
		return d.Port
	}
	return ""
}

// seatDevice returns the device that has the first control to be learnt at a seat, other than on a spinner, and whether any was.
func (m *Menu) seatDevice(l *learnControls, seat input.Seat) (d controls.Device, learnt bool) {
	for _, b := range l.controls {
		if sw := l.learnt[b]; b.IsPlayers() && b.Seat() == seat && sw != (input.Switch{}) {
			if d, learnt = m.deviceOf(sw), true; !d.Spinner || d.HasKeys() {
				break
			}
		}
	}
	return d, learnt
}

// learnSides gives each seat the device that has its stick, unless that has an earlier seat's too.
func (m *Menu) learnSides(l *learnControls) {
	s := &l.draft
	var taken []controls.Device
	var passed []input.Seat
	for seat := range input.Seat(s.Players) {
		d, learnt := m.seatDevice(l, seat)
		switch {
		case !learnt:
			passed = append(passed, seat)
		case seat == 0 && (!d.Joystick || m.twinsOf(d) == nil || s.Players == 1): // any device with no seat is theirs
			s.SeatPorts[seat] = controls.AutoPort
		case d.HasKeys() && !slices.Contains(taken, d):
			s.SeatPorts[seat] = d.Port
		case slices.ContainsFunc(taken, func(d controls.Device) bool { return d.Joystick }): // another pad must not move that one here
			s.SeatPorts[seat] = controls.NoPort
		default:
			s.SeatPorts[seat] = controls.AutoPort
		}
		taken = append(taken, d)
	}
	for _, seat := range passed {
		if i := slices.IndexFunc(taken, func(d controls.Device) bool { return d.Seated && d.Seat == seat }); i >= 0 {
			taken = append(taken, m.changeSides(s, seat, taken[i], taken))
		}
	}
}

// changeSides is for a seat that was passed over, and whose device another has been learnt on. It takes a twin that is left.
func (m *Menu) changeSides(s *settings.Settings, seat input.Seat, lost controls.Device, taken []controls.Device) controls.Device {
	for _, b := range settings.AllControls {
		if b.IsPlayers() && b.Seat() == seat && s.KeyPorts[b] == lost.Port {
			s.Assign(b, input.Switch{Source: input.Keys}, "")
		}
	}
	s.SeatPorts[seat] = controls.NoPort
	for _, twin := range m.twinsOf(lost) {
		if !slices.Contains(taken, twin) && (!twin.Seated || twin.Seat < seat) {
			s.SeatPorts[seat] = twin.Port
			return twin
		}
	}
	return controls.Device{}
}
