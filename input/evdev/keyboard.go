package evdev

import (
	"sync"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/eventq"
)

// keyboard merges all devices into one, on which a key is down while anything holds it.
type keyboard struct {
	mu      sync.Mutex
	holders [keyCount]int
	events  eventq.Queue
}

// Poll implements [input.Poller].
func (k *keyboard) Poll() (input.Event, bool) { return k.events.Poll() }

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
		k.events.Push(input.Event{Switch: input.Switch{Source: input.Keys, Code: code}, Down: isDown, Found: found, At: at})
	}
}
