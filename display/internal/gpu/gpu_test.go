package gpu

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"syscall"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/shader"
)

var hd, tall = Mode{1280, 720, 75}, Mode{1280, 1024, 60}

var canvas = func() (c display.Canvas) {
	c.Pix[179][319], c.Palette[7] = 7, color.RGBA{R: 1, G: 2, B: 3}
	return c
}()

func frame(s display.Screen) (time.Duration, error) {
	if err := s.Load(&canvas, display.Layout{}.Place(&canvas, s.Mode())); err != nil {
		return 0, err
	}
	return s.Present()
}

func mustShow(t *testing.T, s display.Screen, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	before := mono.Now()
	if at, err := frame(s); err != nil || at < before || at > mono.Now() {
		t.Fatalf("a frame begun at %v gave %v, %v", before, at, err)
	}
	if n := testing.AllocsPerRun(3, func() { _, _ = frame(s) }); n != 0 {
		t.Errorf("a frame made %v allocations", n)
	}
}

func TestALateScreenThatComesAndGoes(t *testing.T) {
	f := &fake{t: t}
	c := Console{Library: f, Cards: f}
	for range 3 {
		if _, err := c.Open(video.Preference{}); !errors.Is(err, errUnplugged) {
			t.Fatalf("no screen gave %v", err)
		}
		f.modes = []Mode{hd, tall}
		s, err := c.Open(video.Preference{})
		mustShow(t, s, err)
		if s.Mode() != (display.Mode{Width: 1280, Height: 720, Refresh: truePeriod(hd), Port: "HDMI-A-1", Shader: true}) || !f.master {
			t.Errorf("mode %+v; master: %v", s.Mode(), f.master)
		}
		if !bytes.HasSuffix(f.textures[Canvas], []byte{0, 7}) || !bytes.HasPrefix(f.textures[Palette][4*7:], []byte{1, 2, 3, 0xff}) ||
			f.shown != (shader.Frame{0, 0, 1280, 720, 1280, 720, 320, 180}) {
			t.Errorf("the wrong picture is shown, at %v", f.shown)
		}
		if _, keys := s.(input.Poller); keys || f.polls > 0 {
			t.Error("a cabinet must not take keys from raylib")
		}
		f.modes = nil
		if _, err := frame(s); !errors.Is(err, errUnplugged) {
			t.Errorf("unplugging gave %v", err)
		}
		if err := s.Close(); err != nil || f.master || f.watched {
			t.Errorf("Close gave %v, or kept the card", err)
		}

		f.modes = []Mode{{800, 480, 60}}
		if _, err := c.Open(video.Preference{}); !errors.Is(err, errMoved) || f.master {
			t.Errorf("a screen of another size gave %v; the fallback can have it: %v", err, !f.master)
		}
		f.modes = nil
	}
}

func TestAFailedOpenLeavesTheCardForTheFallback(t *testing.T) {
	for name, c := range map[string]struct {
		fake   fake
		want   error // nil for any
		starts int   // in three tries
	}{
		"no Mesa":          {fake{noMesa: true}, errNoGL, 1},
		"no shader":        {fake{noShader: true}, errShader, 1},
		"never lit":        {fake{dark: true}, errNoOutput, 3},
		"another's screen": {fake{rival: true}, syscall.EBUSY, 0},
		"beaten to it":     {fake{ambush: true}, nil, 1},
	} {
		f := &c.fake
		f.t, f.modes = t, []Mode{hd}
		console := Console{Library: f, Cards: f}
		for range 3 {
			if _, err := console.Open(video.Preference{}); err == nil || c.want != nil && !errors.Is(err, c.want) || f.master {
				t.Fatalf("%s: error %v; still master: %v", name, err, f.master)
			}
		}
		if f.starts != c.starts {
			t.Errorf("%s: raylib was started %d times, want %d", name, f.starts, c.starts)
		}
	}
}

func TestTheLayoutFollowsTheModeThatRaylibTook(t *testing.T) {
	f := &fake{t: t, modes: []Mode{hd, tall}, instead: tall}
	s, err := (&Console{Library: f, Cards: f}).Open(video.Preference{})
	mustShow(t, s, err)
	if m := s.Mode(); m.Height != 1024 || m.Refresh != time.Second/60 || f.shown[1] != 152 {
		t.Errorf("mode %+v, picture at %v", m, f.shown)
	}
}

func TestTheShaderIsToldOfTheTurnAndTheTube(t *testing.T) {
	f := &fake{t: t, modes: []Mode{hd}}
	s, err := OpenWindow(f)
	mustShow(t, s, err)
	loadErr := s.Load(&canvas, display.Layout{Rotate: 270, Tube: true}.Place(&canvas, s.Mode()))
	if _, err := s.Present(); errors.Join(loadErr, err) != nil || f.shown != (shader.Frame{460, 40, 360, 640, 1280, 720, 320, 180, 3, 1}) {
		t.Errorf("it is given %v; %v", f.shown, errors.Join(loadErr, err))
	}
}

func TestAWindowResizesAndQuits(t *testing.T) {
	f := &fake{t: t}
	if _, err := OpenWindow(f); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("no desktop gave %v", err)
	}
	f.modes, f.noShader = []Mode{hd}, true
	if _, err := OpenWindow(f); !errors.Is(err, errShader) || f.ready {
		t.Errorf("no shader gave %v; the window is still open: %t", err, f.ready)
	}
	f = &fake{t: t, modes: []Mode{hd}}
	s, err := OpenWindow(f)
	mustShow(t, s, err)
	if m := s.Mode(); m != (display.Mode{Width: 1280, Height: 720, Shader: true}) {
		t.Errorf("mode %+v on a desktop of unknown rate", m)
	}
	f.mode = Mode{640, 360, 50}
	mustShow(t, s, nil)
	if m := s.Mode(); m.Refresh != 20*time.Millisecond || f.shown[2] != 640 {
		t.Errorf("after a resize, mode %+v and picture at %v", m, f.shown)
	}
	f.closeRequested = true
	if _, err := frame(s); !errors.Is(err, display.ErrQuit) || s.Close() != nil || f.ready {
		t.Errorf("closing the window gave %v; still running: %v", err, f.ready)
	}
}

func TestAWindowsKeys(t *testing.T) {
	f := &fake{t: t, modes: []Mode{hd}}
	s, err := OpenWindow(f)
	mustShow(t, s, err)
	const up, capsLock = 265, 280
	for _, c := range []struct {
		typed []stroke
		want  string
	}{
		{[]stroke{{'Z', true}, {up, true}, {capsLock, true}}, "44 true;103 true;"},
		{nil, ""},
		{[]stroke{{'5', true}, {'5', false}}, "6 true;6 false;"},
		{[]stroke{{'Z', false}, {'Z', true}}, "44 false;44 true;"},
		{[]stroke{{'Z', false}, {up, false}}, "44 false;103 false;"},
	} {
		f.typed = c.typed // after the last swap, and so only a late poll sees it
		var got bytes.Buffer
		for e, ok := s.(input.Poller).Poll(); ok && e.Switch.Source == input.Window; e, ok = s.(input.Poller).Poll() {
			fmt.Fprint(&got, e.Switch.Code, " ", e.Down, ";")
		}
		if got.String() != c.want {
			t.Errorf("%v gave %q, want %q", c.typed, &got, c.want)
		}
		mustShow(t, s, nil)
	}
}

// The last key of each run is right only if all before it are.
func TestKeyCodes(t *testing.T) {
	for key, want := range map[Key]input.Code{
		'1': input.Key1, 259: 14, 257: input.KeyEnter, 341: input.KeyLeftCtrl, '`': 41, 'X': input.KeyX, 342: input.KeyLeftAlt,
		' ': 57, 299: 68, 330: 83, 301: 88, 331: 98, 346: 100, 263: input.KeyLeft, 262: input.KeyRight, 264: input.KeyDown, 261: 111,
	} {
		if got := keyCodes[key]; got != want {
			t.Errorf("key %d has code %d, want %d", key, got, want)
		}
	}
}

func TestRaylibIsSteeredToTheChosenScreenOrLeftOut(t *testing.T) {
	f := &fake{t: t, modes: []Mode{hd}, second: true, ambiguous: true}
	c := Console{Library: f, Cards: f}
	if _, err := c.Open(video.Preference{}); !errors.Is(err, errAmbiguous) || f.starts > 0 {
		t.Fatalf("a mode that it would confuse gave %v after %d starts", err, f.starts)
	}
	f.ambiguous = false
	s, err := c.Open(video.Preference{})
	mustShow(t, s, err)
	if f.isolated {
		t.Error("our own handle on the card was left open")
	}
}

func TestTheTextureFollowsTheCanvassSize(t *testing.T) {
	f := &fake{t: t, modes: []Mode{hd}}
	s, err := (&Console{Library: f, Cards: f}).Open(video.Preference{})
	mustShow(t, s, err)
	for _, size := range [][2]int{{225, 257}, {257, 225}, {640, 480}} {
		c := display.NewCanvas(size[0], size[1])
		c.Palette[1].G = uint8(size[0])
		c.Set(size[0]-1, size[1]-1, 9)
		if err := s.Load(c, display.Layout{}.Place(c, s.Mode())); err != nil || bytes.IndexByte(f.textures[Canvas], 9) != size[0]*size[1]-1 || f.textures[Palette][5] != c.Palette[1].G {
			t.Errorf("%v: the last pixel is not at the texture's end, or the palette is old; %v", size, err)
		}
	}
	mustShow(t, s, nil)
	if f.starts != 1 {
		t.Errorf("raylib was started %d times", f.starts)
	}
}
