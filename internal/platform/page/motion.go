package page

import "github.com/kiosk/kiosk/input"

// MotionEvent returns the event of what files/keys.js has sent beside its keys, if it is a possible one.
// A tilt has the code of the key that its direction presses.
func MotionEvent(motion input.Motion, code input.Code, amount uint8) (e input.Event, possible bool) {
	switch motion {
	case input.Tilted:
		possible = code < KeyCodes && amount <= input.MaxTilt
	case input.Spun:
		possible = input.SpinUp <= code && code <= input.SpinRight
	case input.Typed:
		possible = amount == '\b' || 'A' <= amount && amount <= 'Z'
	case input.Tapped, input.Paused:
		possible = true
	case input.Using:
		possible = input.Method(amount) <= input.ByTouch
	case input.Switched:
	}
	return input.Event{Switch: input.Switch{Source: input.Window, Code: code}, Motion: motion, Amount: int32(amount)}, possible
}
