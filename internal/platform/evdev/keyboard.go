package evdev

import (
	"sync"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/eventq"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// keyboard is the keys of one source. A key is down while anything holds it: a
// stick and a hat, or several devices if they are merged.
type keyboard struct {
	source  input.Source
	events  *eventq.Queue
	mu      sync.Mutex
	holders [keyCount + 2*inputdev.Axes]int
}

// change notes that one holder has taken or let go of a key.
func (k *keyboard) change(code input.Code, down, found bool, at time.Duration) {
	k.mu.Lock()
	defer k.mu.Unlock()
	wasDown := k.holders[code] > 0
	if down {
		k.holders[code]++
	} else {
		k.holders[code]--
	}
	if isDown := k.holders[code] > 0; isDown != wasDown {
		k.events.Push(input.Event{Switch: input.Switch{Source: k.source, Code: code}, Down: isDown, Found: found, At: at})
	}
}
