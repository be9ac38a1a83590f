package gpu

import (
	"errors"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/drm"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/platform/shader"
)

var errUnplugged = errors.New("no screen is connected")

// fake is raylib, faults included, and the machine under it.
type fake struct {
	t *testing.T

	// The machine.
	modes            []Mode // best first; none if the screen is unplugged
	dark             bool   // raylib looks at another card
	second, isolated bool   // the screen is in the second of two lit sockets; the first is off
	ambiguous        bool
	noMesa, noShader bool
	rival            bool // another program is master
	ambush           bool // another becomes master just after a probe
	instead          Mode // what raylib takes, if not what was asked for

	// raylib.
	starts         int
	ready          bool
	holds, master  bool // of its descriptor
	wasMaster      bool
	watched        bool
	mode           Mode
	compiled       bool
	textures       [2][]byte
	drawn, shown   shader.Frame
	polls          int
	typed          []stroke // since the last poll
	presses        []Key
	down           [350]bool
	closeRequested bool
}

type stroke struct {
	key  Key
	down bool
}

func (f *fake) Probe(video.Preference) (drm.Choice, error) {
	if len(f.modes) == 0 {
		return drm.Choice{}, errUnplugged
	}
	m := f.modes[0]
	choice := drm.Choice{Name: video.Mode{Hz: m.Hz}, Ambiguous: f.ambiguous, Mode: display.Mode{Width: m.Width, Height: m.Height, Refresh: truePeriod(m), Port: "HDMI-A-1"}}
	if f.rival || f.master {
		choice.Busy = syscall.EBUSY
	}
	f.rival = f.rival || f.ambush
	return choice, nil
}

// truePeriod is a thousandth over what the rounded rate suggests, as with 59.94 Hz.
func truePeriod(m Mode) time.Duration { return 1001 * time.Millisecond / time.Duration(m.Hz) }

func (f *fake) Isolate(video.Preference) (func(), error) {
	f.isolated = true
	return func() { f.isolated = false }, nil
}

func (f *fake) Supervise(drm.Choice) (drm.Watcher, error) {
	if !f.wasMaster || f.rival {
		return nil, errors.New("it did not get control")
	}
	f.master, f.watched = true, true
	return f, nil
}

func (f *fake) Err() error {
	if !slices.Contains(f.modes, f.mode) {
		return errUnplugged
	}
	return nil
}

func (f *fake) Close() error { f.watched = false; return nil }

func (f *fake) Reclaim() bool { f.master = false; return f.holds }

func (f *fake) Start(want Mode, _ bool) bool {
	if len(f.modes) > 0 && f.second && !f.isolated {
		f.t.Fatal("raylib took the first lit screen, which is the wrong one")
	}
	if f.starts++; f.holds {
		f.t.Fatal("raylib was started again, which crashes it")
	}
	if len(f.modes) == 0 || f.dark {
		return false
	}
	f.holds, f.master, f.wasMaster = true, !f.rival, !f.rival
	switch {
	case f.noMesa:
		return false // and leaks the card
	case f.instead != Mode{}:
		f.mode = f.instead
	case want.Hz == 0 || slices.Contains(f.modes, want):
		f.mode = want
	default:
		f.mode = f.modes[len(f.modes)-1]
	}
	f.ready = true
	return true
}

func (f *fake) use() {
	if !f.ready {
		f.t.Fatal("raylib was used without a window, which crashes it")
	}
}

func (f *fake) Mode() Mode          { f.use(); return f.mode }
func (f *fake) Swap()               { f.use(); f.shown = f.drawn }
func (f *fake) IsDown(key Key) bool { return f.down[key] }
func (f *fake) Stop()               { f.use(); f.ready = false }

func (f *fake) Compile(_, _ string) bool { f.use(); f.compiled = !f.noShader; return f.compiled }

func (f *fake) Draw(m Mode, frame []float32) {
	if f.drawn = shader.Frame(frame); m != f.Mode() || !f.compiled {
		f.t.Errorf("drew for %v on a screen of %v", m, f.mode)
	}
}

func (f *fake) PollEvents() bool {
	f.polls, f.presses = f.polls+1, nil
	for _, s := range f.typed {
		if f.down[s.key] = s.down; s.down {
			f.presses = append(f.presses, s.key)
		}
	}
	f.typed = nil
	return f.closeRequested
}

func (f *fake) NextPress() (key Key) {
	if len(f.presses) > 0 {
		key, f.presses = f.presses[0], f.presses[1:]
	}
	return key
}

func (f *fake) Upload(t Texture, data []byte, width, height int) {
	f.use()
	if f.textures[t] = append(f.textures[t][:0], data...); len(data) != [...]int{Canvas: 1, Palette: 4}[t]*width*height {
		f.t.Errorf("%d bytes are not %dx%d pixels", len(data), width, height)
	}
}
