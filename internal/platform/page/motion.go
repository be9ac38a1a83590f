package page

import "github.com/kiosk/kiosk/input"

// MotionEvent returns the event of a tilt or a spin that files/keys.js has sent, if it is a possible one.
// A tilt has the code of the key that its direction presses.
func MotionEvent(motion input.Motion, code input.Code, amount uint8) (e input.Event, possible bool) {
	e = input.Event{Switch: input.Switch{Source: input.Window, Code: code}, Motion: motion, Amount: int32(amount)}
	return e, motion == input.Tilted && code < KeyCodes && amount <= input.MaxTilt || motion == input.Spun && input.SpinUp <= code && code <= input.SpinRight
}
