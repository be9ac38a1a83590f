package controls

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// MaxSpinners is how many can have settings of their own. Any more have the first one's.
const MaxSpinners = 4

// Spinner is how a spinner, trackball or mouse is set up. The zero value is the default.
type Spinner struct {
	Port      inputdev.Port // as in [Plan.Ports]
	Seat      input.Seat    // if the cabinet lacks it, the first
	Speed     Percent       // 0 means 100
	Direction Direction
	Axis      Axis
}

// Percent is the counts that a game gets for 100 of a device's.
type Percent int

// Direction says which of a device's axes are reversed.
type Direction string

// The directions.
const (
	Normal   Direction = "normal"
	Reversed Direction = "reversed"
	ReverseX Direction = "reverse-x"
	ReverseY Direction = "reverse-y"
)

// Axis says which of a device's axes are read. One alone is the game's X, so one
// interface can carry two spinners.
type Axis string

// The axes.
const (
	BothAxes Axis = "both"
	XAxis    Axis = "x"
	YAxis    Axis = "y"
)

// DefaultSpinners gives one to each seat.
func DefaultSpinners() (all [MaxSpinners]Spinner) {
	for i := range all {
		all[i].Seat = input.Seat(i)
	}
	return all
}

// way returns the direction that a spin code works, unless the spinner leaves that axis alone.
func (s Spinner) way(code input.Code) (b input.Button, reads bool) {
	b = input.Up + input.Button(code-input.SpinUp)
	isY := b < input.Left
	if s.Direction == Reversed || s.Direction == ReverseX && !isY || s.Direction == ReverseY && isY {
		b ^= 1 // its opposite
	}
	if s.Axis == YAxis && isY {
		return b + input.Left, true
	}
	return b, s.Axis != YAxis && (s.Axis != XAxis || !isY)
}

// SeatOf returns the seat that a spinner works.
func (n Needs) SeatOf(s Spinner) input.Seat {
	if s.Seat >= n.seats() {
		return 0
	}
	return s.Seat
}

func (p Plan) spinnersOf(d Device) (spinners []Spinner) {
	for i, has := range d.Spinners {
		if has {
			spinners = append(spinners, p.Spinners[i])
		}
	}
	return spinners
}

// mapSpinner gives a seat the turns of a device, and in a game that wants them its mouse buttons.
func (p Plan) mapSpinner(m input.Map, source input.Source, s Spinner) {
	seat := p.SeatOf(s)
	for code := input.SpinUp; code <= input.SpinRight; code++ {
		if b, reads := s.way(code); reads {
			m[input.Switch{Source: source, Code: code}] = seat.Button(b)
		}
	}
	for i, b := range p.Actions() {
		button := input.Switch{Source: source, Code: btnMouse + input.Code(i)}
		if _, taken := m[button]; p.Analog && !taken {
			m[button] = seat.Button(b)
		}
	}
}

func isMouseButton(code input.Code) bool { return btnMouse <= code && code < btnTrigger }

// SpinnerOf returns which of some spinners reads one way of turning the device, if any does.
func (d *Device) SpinnerOf(spinners *[MaxSpinners]Spinner, code input.Code) (n int, read bool) {
	for i, s := range spinners {
		if _, reads := s.way(code); reads && d.Spinners[i] {
			n, read = i, true
		}
	}
	return n, read
}
