package gpu

import (
	"io/fs"
	"slices"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

var errNoDesktop = &fault.Error{
	Reason: "raylib could not open a window",
	Cure:   "run this build on a desktop that has OpenGL 3.3, or use the one from make pi-gpu",
	Err:    fs.ErrNotExist,
}

// OpenWindow opens a window through a raylib that was built for a desktop. The
// screen is also an [input.Poller].
func OpenWindow(library Library) (display.Screen, error) {
	if !library.Start(Mode{Width: 4 * display.Width, Height: 4 * display.Height}, false) {
		return nil, errNoDesktop
	}
	painter, err := newPainter(library)
	if err != nil {
		library.Stop()
		return nil, err
	}
	return &window{painter: painter, held: make([]Key, 0, len(keyCodes))}, nil
}

type window struct {
	*painter
	polled bool // since the last frame
	closed bool
	held   []Key
	events eventq.Queue
}

func (w *window) Mode() display.Mode { return w.mode.display() }

func (w *window) Present() (time.Duration, error) {
	w.pump()
	if w.closed {
		return 0, display.ErrQuit
	}
	w.polled = false
	return w.swap(), nil
}

// Poll asks raylib only now, and not after the swap as its own loop does, so that
// a frame that starts late gets the latest keys.
func (w *window) Poll() (input.Event, bool) {
	w.pump()
	return w.events.Poll()
}

func (w *window) pump() {
	if w.polled {
		return
	}
	w.polled, w.closed, w.mode = true, w.library.PollEvents(), w.library.Mode()

	// Presses come from raylib's queue, which keeps a tap shorter than a frame.
	for key := w.library.NextPress(); key != 0; key = w.library.NextPress() {
		if _, known := keyCodes[key]; !known {
			continue
		}
		if slices.Contains(w.held, key) {
			w.report(key, false) // it must have been up in between
		} else {
			w.held = append(w.held, key)
		}
		w.report(key, true)
	}
	w.held = slices.DeleteFunc(w.held, func(key Key) bool {
		released := !w.library.IsDown(key)
		if released {
			w.report(key, false)
		}
		return released
	})
}

func (w *window) report(key Key, down bool) {
	w.events.Push(input.Event{Switch: input.Switch{Source: input.Window, Code: keyCodes[key]}, Down: down, At: mono.Now()})
}

func (w *window) Close() error {
	w.library.Stop()
	return nil
}
