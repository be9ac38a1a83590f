package tab

import (
	"errors"
	"io"
	"syscall/js"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/page"
)

const (
	samplesPerSecond = 48000
	// longestSound is the most that one frame makes. After a stall the rest is left out.
	longestSound = 100 * time.Millisecond
)

// errHidden has the engine open the screen again, which discards the time between.
var errHidden = errors.New("its tab was hidden")

// Page returns what the page's site.js offers to the game.
func Page() js.Value { return js.Global().Get("kiosk") }

// Bytes copies data for the page.
func Bytes(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Screen is a [display.Screen] and an [input.Poller] of [input.Window] keys.
type Screen struct {
	eventq.Queue
	onKey, onMotion, onFrame js.Func
	frames                   chan frame
	rate                     rate
	shownAt                  time.Duration

	shown   page.Picture
	message []byte

	sound   io.Reader
	samples []byte
	played  int64 // samples, on the clock of the frames
}

type frame struct {
	at        time.Duration
	wasHidden bool
}

// Open takes over the page. sound may be nil.
func Open(sound io.Reader) (*Screen, error) {
	if Page().IsUndefined() {
		return nil, errors.New("this program needs the page that kiosk-site makes for it")
	}
	s := &Screen{
		frames: make(chan frame, 1), rate: rate{refresh: usualRefresh},
		sound: sound, samples: make([]byte, 2*sampleAt(longestSound)),
	}
	s.onKey = js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.Push(input.Event{Switch: input.Switch{Source: input.Window, Code: input.Code(args[0].Int())}, Down: args[1].Bool(), At: mono.Now()})
		return nil
	})
	s.onMotion = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if e, possible := page.MotionEvent(input.Motion(args[0].Int()), input.Code(args[1].Int()), uint8(args[2].Int())); possible {
			s.Push(e)
		}
		return nil
	})
	s.onFrame = js.FuncOf(func(_ js.Value, args []js.Value) any {
		late := time.Duration(args[0].Float() * float64(time.Millisecond))
		s.frames <- frame{mono.Now() - late, args[1].Bool()}
		return nil
	})
	Page().Call("open", s.onKey, s.onMotion)
	return s, nil
}

// SetLegend is as for the web screen, and shows at once.
func (*Screen) SetLegend(m input.Map, labels map[input.Button]string) {
	Page().Call("setLegend", page.Legend(m, labels))
}

// Mode implements [display.Screen]. The page does the scaling.
func (s *Screen) Mode() display.Mode {
	w, h := s.shown.Size()
	return display.Mode{Width: w, Height: h, Refresh: s.rate.refresh, Shader: true}
}

// Load implements [display.Screen].
func (s *Screen) Load(c *display.Canvas, v display.View) error {
	s.message = s.shown.Update(s.message[:0], c, v)
	Page().Call("show", Bytes(s.message))
	return nil
}

// Present gives the thread back to the browser until its next frame. A hidden tab has none.
func (s *Screen) Present() (time.Duration, error) {
	s.playUntil(s.shownAt)
	Page().Call("awaitFrame", s.onFrame)
	f := <-s.frames
	if f.wasHidden {
		return 0, errHidden
	}
	s.rate.observe(f.at - s.shownAt)
	s.shownAt = f.at
	return f.at, nil
}

func (s *Screen) playUntil(t time.Duration) {
	due := s.samples[:2*min(max(sampleAt(t)-s.played, 0), sampleAt(longestSound))]
	s.played = sampleAt(t)
	if s.sound == nil || len(due) == 0 {
		return
	}
	if _, err := io.ReadFull(s.sound, due); err == nil {
		Page().Call("play", Bytes(due))
	}
}

func sampleAt(t time.Duration) int64 { return t.Microseconds() * samplesPerSecond / 1e6 }

// Close implements [display.Screen].
func (s *Screen) Close() error {
	Page().Call("close")
	s.onKey.Release()
	s.onMotion.Release()
	s.onFrame.Release()
	return nil
}
