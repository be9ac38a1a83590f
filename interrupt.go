package kiosk

import "github.com/kiosk/kiosk/input"

const keyC, keyRightCtrl input.Code = 46, 97

// interruptKey watches a grabbed keyboard for Ctrl-C, which the console can no
// longer see. It is for a game started by hand, never for the service.
type interruptKey struct {
	input.Poller
	quit func()
	ctrl bool
}

func (k *interruptKey) Poll() (input.Event, bool) {
	e, ok := k.Poller.Poll()
	switch e.Switch.Code {
	case input.KeyLeftCtrl, keyRightCtrl:
		k.ctrl = e.Down
	case keyC:
		if e.Down && k.ctrl {
			k.quit()
		}
	default:
	}
	return e, ok
}
