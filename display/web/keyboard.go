package web

import (
	"sync"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/eventq"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// keyboard merges the pages' keys, so that one page's leaving does not release
// a key that another is holding.
type keyboard struct {
	mu      sync.Mutex
	holders [len(hand{})]int
	events  eventq.Queue
}

// hand is the keys that one page holds, by Linux key code.
type hand [256]bool

func (k *keyboard) set(h *hand, code uint8, down bool) {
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

func (k *keyboard) release(h *hand) {
	for code := range h {
		k.set(h, uint8(code), false)
	}
}
