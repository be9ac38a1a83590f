package evdev

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// A stick counts as pushed past half of its travel, and as back inside 40%. The
// gap keeps a stick that rests near the edge of the dead zone from chattering.
const (
	pushPercent    = 50
	releasePercent = 40
	centrePercent  = 10
	// A stick tilts between these. A worn one rests off its centre, and falls short of its ends.
	leastTiltPercent, mostTiltPercent = 15, 95
)

// axisInfo is the kernel's struct input_absinfo.
type axisInfo struct {
	Value, Min, Max int32
	_               [3]int32
}

func (a axisInfo) percent() int64 { return a.share(100) }

// share is how far the axis is from its centre, where an end is whole. One that the device lacks has no range, and stays at 0.
func (a axisInfo) share(whole int64) int64 {
	span := int64(a.Max) - int64(a.Min)
	if span <= 0 {
		return 0
	}
	return (2*int64(a.Value) - int64(a.Min) - int64(a.Max)) * whole / span
}

// lean is which way an axis is pushed.
type lean int8

const (
	low lean = iota - 1
	centred
	high
)

// lean returns the way that the axis leans now, given the way it leant before.
func (a axisInfo) lean(before lean) lean {
	switch percent := a.percent(); {
	case percent > pushPercent, before == high && percent > releasePercent:
		return high
	case percent < -pushPercent, before == low && percent < -releasePercent:
		return low
	}
	return centred
}

// axis makes two switches of one axis.
type axis struct {
	axisInfo
	keys   [2]input.Code
	steers bool
	// idleEnd is the end at which it was found, if that is no push: a trigger rests
	// there, and until a pad's first report every axis reads 0.
	idleEnd lean
	pushed  lean
	moved   bool // since it was found; until then its value may be stale
}

func newAxis(number int, found axisInfo) axis {
	a := axis{axisInfo: found, keys: [2]input.Code{inputdev.AxisEnd(number, false), inputdev.AxisEnd(number, true)}}
	a.steers = a.keys[0] < keyCount
	if !a.steers || found.Value == 0 {
		a.idleEnd = found.lean(centred)
	}
	return a
}

// move takes in a value. A jump from an end to the centre shows a stick, since a trigger is squeezed.
func (a *axis) move(value int32) {
	moved, fromEnd := value != a.Value, a.Value == a.Min || a.Value == a.Max
	a.Value, a.moved = value, a.moved || moved
	if percent := a.percent(); moved && a.steers || fromEnd && max(percent, -percent) <= centrePercent {
		a.idleEnd = centred
	}
}

func (a *axis) push() lean {
	if now := a.lean(a.pushed); now != a.idleEnd {
		return now
	}
	return centred
}

// tilt returns how far the axis is towards one end, up to [input.MaxTilt].
func (a *axis) tilt(end lean) int8 {
	if !a.moved || end == a.idleEnd {
		return 0
	}
	const least, most = leastTiltPercent * 10, mostTiltPercent * 10
	travel := min(max(a.share(1000)*int64(end), least), most)
	return int8((travel - least) * input.MaxTilt / (most - least))
}

func (a *axis) key(end lean) input.Code {
	if end == low {
		return a.keys[0]
	}
	return a.keys[1]
}
