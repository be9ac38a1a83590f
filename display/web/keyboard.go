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
	holders [page.KeyCodes]int // how many pages hold each key
	events  eventq.Queue
}

// pageState is the keys that one page holds and tilts towards, by Linux key code.
type pageState struct {
	held, tilted [page.KeyCodes]bool
	paused       bool
}

func (k *keyboard) set(h *pageState, code uint8, down bool) {
	if h.held[code] == down {
		return
	}
	h.held[code] = down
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

func (k *keyboard) move(h *pageState, e input.Event) {
	if e.Motion == input.Tilted {
		h.tilted[e.Switch.Code] = e.Amount != 0
	}
	if e.Motion == input.Paused {
		h.paused = e.Amount != 0
	}
	k.events.Push(e)
}

func (k *keyboard) release(h *pageState) {
	if h.paused {
		goOn, _ := page.MotionEvent(input.Paused, 0, 0)
		k.move(h, goOn)
	}
	for code, tilted := range h.tilted {
		k.set(h, uint8(code), false)
		if tilted {
			upright, _ := page.MotionEvent(input.Tilted, input.Code(code), 0)
			k.move(h, upright)
		}
	}
}
