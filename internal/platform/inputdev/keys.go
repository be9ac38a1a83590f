package inputdev

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
)

// KeyCount is one more than the kernel's highest key code.
const KeyCount = 0x300

// A mouse's buttons.
const (
	MouseLeft input.Code = 272 + iota
	MouseRight
)

// IsHarmless reports whether a key is an ordinary keyboard's, and means nothing to the system, as SysRq and Power do.
func IsHarmless(code input.Code) bool {
	const lastConsole, sysRq = 84, 99
	return keyboardKeys[0].first <= code && code <= keyboardKeys[0].last && code != lastConsole && code != sysRq
}

// Event is the kernel's struct input_event.
type Event struct {
	Seconds, Microseconds int // each is a C long
	Type, Code            uint16
	Value                 int32
}

// KeySet has a bit for each key, as the kernel lays them out.
type KeySet [KeyCount / 8]byte

// Has reports whether a key is in the set.
func (s *KeySet) Has(code input.Code) bool { return code < KeyCount && s[code/8]>>(code%8)&1 == 1 }

// Add puts a key in the set.
func (s *KeySet) Add(code input.Code) { s[code/8] |= 1 << (code % 8) }

// parseKeys reads words in hexadecimal, the highest first. The kernel makes
// them as wide as this program's int.
func parseKeys(text string) (set KeySet) {
	words := strings.Fields(text)
	slices.Reverse(words)
	for code := range input.Code(min(len(words)*strconv.IntSize, KeyCount)) {
		word, _ := strconv.ParseUint(words[code/strconv.IntSize], 16, strconv.IntSize) // the kernel writes nothing else
		if word>>(code%strconv.IntSize)&1 == 1 {
			set.Add(code)
		}
	}
	return set
}

type codeRange struct{ first, last input.Code }

var (
	keyboardKeys = []codeRange{{1, 111}}                                                       // Esc to Delete
	padButtons   = []codeRange{{0x120, 0x13f}, {0x220, 0x223}, {0x2c0, 0x2e7}, {0x100, 0x109}} // pad, d-pad, extra, plain
	// Many a keyboard has a plain button, so only these show a player's controls.
	joystickButtons = padButtons[:3]
)

func (s *KeySet) hasAny(ranges []codeRange) bool {
	for _, r := range ranges {
		for code := r.first; code <= r.last; code++ {
			if s.Has(code) {
				return true
			}
		}
	}
	return false
}

// Axes is how many of the kernel's axes can be a switch. Those after the last hat are sensors.
const Axes = 0x18

// From the kernel's linux/input-event-codes.h.
const absX, absY, absHat0X, absHat0Y = 0x00, 0x01, 0x10, 0x11

// AxisEnd returns the code for one end of an axis. Those that steer with no settings
// have the d-pad's codes, and the others' follow the kernel's keys.
func AxisEnd(axis int, high bool) input.Code {
	code := input.Code(KeyCount + 2*axis)
	switch axis {
	case absX, absHat0X:
		code = input.PadLeft
	case absY, absHat0Y:
		code = input.PadUp
	}
	if high {
		code++
	}
	return code
}

// The relative axes that spin are X and Y, and then Z, a dial and a wheel, on which some spinners report.
// A wheel's finer axis is left out, or each turn would count twice.
const relY = 1

var spinAxes = []codeRange{{0, 2}, {7, 8}}

// SpinCode returns the code for turning one of the kernel's relative axes, if that axis spins.
func SpinCode(axis input.Code, forwards bool) (code input.Code, spins bool) {
	code = input.SpinLeft
	if axis == relY {
		code = input.SpinUp
	}
	if forwards {
		code++
	}
	return code, slices.ContainsFunc(spinAxes, func(r codeRange) bool { return r.first <= axis && axis <= r.last })
}
