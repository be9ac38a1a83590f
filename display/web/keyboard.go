package web

import (
	"sync"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/page"
)

// keyboard merges the pages' keys, so that a page that disconnects does not
// release a key that another page holds.
type keyboard struct {
	mu      sync.Mutex
	holders [len(heldKeys{})]int // how many pages hold each key
	events  eventq.Queue
}

// heldKeys is the keys that one page holds, by Linux key code.
type heldKeys [page.KeyCodes]bool

func (k *keyboard) set(h *heldKeys, code uint8, down bool) {
	if h[code] == down {
		return
	}
	h[code] = down
	k.mu.Lock()
	defer k.mu.Unlock()
	before := k.holders[code]
	if down {
		k.holders[code]++
	} else {
		k.holders[code]--
	}
	if before == 0 || k.holders[code] == 0 {
		key := input.Switch{Source: input.Window, Code: input.Code(code)}
		k.events.Push(input.Event{Switch: key, Down: down, At: mono.Now()})
	}
}

func (k *keyboard) release(h *heldKeys) {
	for code := range h {
		k.set(h, uint8(code), false)
	}
}
