package controls

import (
	"cmp"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Device is a device that is plugged in, with its place at the cabinet.
type Device struct {
	inputdev.Device
	// Seat is whose buttons its keys work. A device that has no seat works the first.
	Seat   input.Seat
	Seated bool
	// Spinners says which of [Plan.Spinners] are its settings.
	Spinners [MaxSpinners]bool

	movedFrom inputdev.Port // the empty port whose keys it has
	pressed   bool
}

func isJoystick(d Device) bool { return d.Joystick }
func isSpinner(d Device) bool  { return d.Spinner }

func ownDevice(seat input.Seat, devices []Device) (Device, bool) {
	if i := slices.IndexFunc(devices, func(d Device) bool { return d.Seated && d.Seat == seat }); i >= 0 {
		return devices[i], true
	}
	return Device{}, false
}

// A Seating gives each pad or encoder a seat, and each spinner its settings.
//
// Unless the plan names its port, a device gets nothing until it is used, since many a
// keyboard brings a joystick that never is. During a game, what a device has it keeps.
// The zero Seating has no devices.
type Seating struct {
	plan    Plan
	plugged []inputdev.Device
	devices []Device

	sticks, spinners roster
	moved            map[deviceID]inputdev.Port // of the joysticks that have been pressed
	fractions        map[input.Switch]int64     // hundredths of a count that no tick has had
}

// Devices returns them in the order of their ports. The slice is never changed.
func (s *Seating) Devices() []Device { return s.devices }

// Arrange places the devices, by a plan and by the use that has been made of them.
func (s *Seating) Arrange(p Plan, inGame bool) {
	devices := s.byPort()
	if !inGame || s.moved == nil {
		s.sticks.reset(devices)
		s.spinners.reset(devices)
		s.moved = map[deviceID]inputdev.Port{}
	}
	s.sticks.reserves, s.spinners.reserves = !p.Endless, !p.Endless
	s.followMovedPlugs(p, devices)
	s.sticks.place(devices, isJoystick, p.seatPorts(), func(d *Device, seat int) {
		if seat != noPlace {
			d.Seat, d.Seated = input.Seat(seat), true
		}
	})
	var ports []inputdev.Port
	for _, spinner := range p.Spinners {
		ports = append(ports, spinner.Port)
	}
	s.spinners.place(devices, isSpinner, ports, func(d *Device, n int) {
		if n = max(n, 0); ports[n] != NoPort {
			d.Spinners[n] = true
		}
	})
	s.plan, s.devices = p, devices
}

// followMovedPlugs gives the keys of each empty port to a joystick that is in no port with keys.
// Those that have been pressed are the likelier ones.
func (s *Seating) followMovedPlugs(p Plan, devices []Device) {
	wanted := p.keyPorts()
	var pressed, idle []int
	for i, d := range devices {
		switch from, known := s.moved[d.id()]; {
		case known:
			devices[i].movedFrom = from
		case !d.Joystick || slices.Contains(wanted, d.Port):
		case d.pressed:
			pressed = append(pressed, i)
		default:
			idle = append(idle, i)
		}
	}
	empty := slices.DeleteFunc(wanted, func(port inputdev.Port) bool { return deviceAt(port, devices) >= 0 })
	moved := append(pressed, idle...)[:min(len(pressed)+len(idle), len(empty))]
	for n, i := range slices.Sorted(slices.Values(moved)) {
		devices[i].movedFrom = empty[n]
	}
	for _, d := range devices {
		if d.pressed {
			s.moved[d.id()] = d.movedFrom
		}
	}
}

// Note takes in the devices that there are, and an event that one of them may have sent.
// It reports whether they must be arranged again before that event is fed.
func (s *Seating) Note(plugged []inputdev.Device, e input.Event) (changed bool) {
	if changed = !slices.Equal(plugged, s.plugged); changed {
		s.plugged = plugged
	}
	i := slices.IndexFunc(s.plugged, func(d inputdev.Device) bool { return d.Source == e.Switch.Source })
	if i < 0 || e.Motion != input.Spun && (!e.Down || e.Found) {
		return changed
	}
	d, r, isOfKind := Device{Device: s.plugged[i]}, &s.sticks, isJoystick
	if e.Motion == input.Spun || isMouseButton(e.Switch.Code) {
		r, isOfKind = &s.spinners, isSpinner
	}
	if !isOfKind(d) || r.isUsed(d) {
		return changed
	}
	r.use(d, only(s.byPort(), isOfKind))
	return true
}

func (s *Seating) byPort() []Device {
	devices := make([]Device, len(s.plugged))
	for i, d := range s.plugged {
		devices[i].Device = d
		devices[i].pressed = s.sticks.isUsed(devices[i])
	}
	slices.SortFunc(devices, func(a, b Device) int { return cmp.Compare(a.Port, b.Port) })
	return devices
}

// Adjust gives a spinner's counts its speed. It takes away the tilt of a joystick that has
// not been pressed, which would steer player one if it rested off its centre.
func (s *Seating) Adjust(e input.Event) input.Event {
	i := slices.IndexFunc(s.devices, func(d Device) bool { return d.Source == e.Switch.Source })
	switch {
	case i < 0:
	case e.Motion == input.Tilted && s.devices[i].Joystick && !s.devices[i].pressed:
		e.Amount = 0
	case e.Motion == input.Spun:
		if s.fractions == nil {
			s.fractions = map[input.Switch]int64{}
		}
		n, _ := s.devices[i].SpinnerOf(&s.plan.Spinners, e.Switch.Code) // what none reads works nothing
		hundredths := s.fractions[e.Switch] + int64(e.Amount)*int64(cmp.Or(s.plan.Spinners[n].Speed, 100))
		e.Amount, s.fractions[e.Switch] = int32(hundredths/100), hundredths%100
	}
	return e
}

// SeatIfPressed returns the seat that a device would have, if it were the first to be pressed.
func (p Plan) SeatIfPressed(d inputdev.Device, plugged []inputdev.Device) input.Seat {
	plugged = slices.Clone(plugged)
	for i := range plugged {
		if plugged[i].Source = 0; plugged[i].Port == d.Port {
			plugged[i].Source = input.Keys
		}
	}
	var s Seating
	s.Note(plugged, input.Event{Switch: input.Switch{Source: input.Keys}, Down: true})
	s.Arrange(p, false)
	return s.devices[slices.IndexFunc(s.devices, func(other Device) bool { return other.Port == d.Port })].Seat
}
