package evdev

import "github.com/kiosk/kiosk/input"

// A stick counts as pushed past half of its travel, and as back inside 40%. The
// gap keeps a stick that rests near the edge of the dead zone from chattering.
const (
	pushPercent    = 50
	releasePercent = 40
)

// stickAxes are the axes that steer, and the keys at their two ends.
var stickAxes = [...]struct {
	code      uint16
	low, high input.Code
}{
	{absX, input.PadLeft, input.PadRight},
	{absY, input.PadUp, input.PadDown},
	{absHat0X, input.PadLeft, input.PadRight},
	{absHat0Y, input.PadUp, input.PadDown},
}

// axisInfo is the kernel's struct input_absinfo.
type axisInfo struct {
	Value, Min, Max int32
	_               [3]int32
}

// lean is which way an axis is pushed.
type lean int8

const (
	low lean = iota - 1
	centred
	high
)

// lean returns the way that the axis leans now, given the way it leant before. An
// axis that the device lacks has no range, and stays centred.
func (a axisInfo) lean(before lean) lean {
	span := int64(a.Max) - int64(a.Min)
	if span <= 0 {
		return centred
	}
	percent := (2*int64(a.Value) - int64(a.Min) - int64(a.Max)) * 100 / span
	switch {
	case percent > pushPercent, before == high && percent > releasePercent:
		return high
	case percent < -pushPercent, before == low && percent < -releasePercent:
		return low
	}
	return centred
}
