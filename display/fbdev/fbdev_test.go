package fbdev

import (
	"bytes"
	"errors"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/device"
	"github.com/kiosk/kiosk/internal/platform/blit"
)

// fake is a framebuffer if it has memory, and otherwise a terminal.
type fake struct {
	device.Node // what is not overridden must not be called
	fixed       fixedInfo
	variable    variableInfo
	pix         []byte

	denied, gone, blanked bool
	virtual, ours         bool // a text console; one that we may switch
	mode                  int32
	handles               int
}

func panel(name string, width, height uint32, f blit.Format) *fake {
	p := &fake{blanked: true, variable: variableInfo{
		width: width, height: height, virtualWidth: width + 16, bits: uint32(f.Bits),
		red: bitfield{Field: f.Red}, green: bitfield{Field: f.Green}, blue: bitfield{Field: f.Blue}, alpha: bitfield{Field: f.Alpha},
	}}
	pitch := p.variable.virtualWidth * p.variable.bits / 8
	p.fixed = fixedInfo{size: 2 * height * pitch, visual: trueColour, pitch: pitch}
	copy(p.fixed.name[:], name)
	p.pix = make([]byte, int(p.fixed.size)+os.Getpagesize())
	return p
}

func spi() *fake { return panel("fb_ili9486", 320, 180, blit.RGB565) }

func (f *fake) Ioctl(request uintptr, arg unsafe.Pointer) error {
	switch {
	case f.gone:
		return syscall.ENODEV
	case request == ioctlGetFixed && f.pix != nil:
		*(*fixedInfo)(arg) = f.fixed
	case request == ioctlGetVariable && f.pix != nil:
		*(*variableInfo)(arg) = f.variable
	case request == ioctlGetConsole && f.virtual:
		*(*int32)(arg) = f.mode
	default:
		return syscall.ENOTTY
	}
	return nil
}

func (f *fake) Set(request uintptr, value int) error {
	switch {
	case request == ioctlBlank:
		f.blanked = value != 0
	case request == ioctlSetConsole && f.ours:
		f.mode = int32(value)
	default:
		return syscall.EPERM
	}
	return nil
}

func (f *fake) Map(_ int64, size int) ([]byte, error) { return f.pix[:size], nil }
func (f *fake) Close() error                          { f.handles--; return nil }

type machine map[string]*fake

// open also checks, when the test ends, that everything was given back.
func (m machine) open(t *testing.T) (display.Screen, error) {
	t.Helper()
	dir := t.TempDir()
	for name := range m {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s, err := open(dir, func(path string) (device.Node, error) {
		f := m[filepath.Base(path)]
		if f == nil || f.denied {
			return nil, device.Refusal(path, syscall.EACCES)
		}
		f.handles++
		return f, nil
	})
	t.Cleanup(func() {
		if s != nil {
			if err := s.Close(); err != nil {
				t.Error(err)
			}
		}
		for name, f := range m {
			if f.handles != 0 || f.mode != 0 || !f.gone && bytes.IndexByte(f.pix, 0xf8) >= 0 {
				t.Errorf("%s was left open, in graphics mode or with a picture", name)
			}
		}
	})
	return s, err
}

func (m machine) mustOpen(t *testing.T) display.Screen {
	t.Helper()
	s, err := m.open(t)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// dot is black but for one red pixel, at the right of its second row.
var dot = func() (c display.Canvas) {
	c.Pix[1][319], c.Palette[1] = 1, color.RGBA{R: 0xf8}
	return c
}()

func show(s display.Screen) error {
	if err := s.Load(&dot, display.Layout{}.Place(&dot, s.Mode())); err != nil {
		return err
	}
	_, err := s.Present()
	return err
}

func TestPixelsLandWhereTheDriverSays(t *testing.T) {
	for name, c := range map[string]struct {
		format blit.Format
		quirk  func(*fake)
		want   int // the offset of the red byte
	}{
		"RGB565":         {blit.RGB565, func(*fake) {}, (336+319)*2 + 1},
		"XRGB8888":       {blit.XRGB8888, func(*fake) {}, (336+319)*4 + 2},
		"red first":      {blit.ABGR8888, func(*fake) {}, (336 + 319) * 4},
		"no line length": {blit.RGB565, func(f *fake) { f.fixed.pitch = 0 }, (336+319)*2 + 1},
		"panned":         {blit.RGB565, func(f *fake) { f.variable.left, f.variable.top = 3, 180 }, (181*336+322)*2 + 1},
		"off a page":     {blit.RGB565, func(f *fake) { f.fixed.address = 0x10000040 }, 0x40 + (336+319)*2 + 1},
	} {
		fb := panel("", 320, 180, c.format)
		c.quirk(fb)
		if err := show(machine{"fb0": fb}.mustOpen(t)); err != nil {
			t.Fatal(err)
		}
		if got := bytes.IndexByte(fb.pix, 0xf8); got != c.want || fb.blanked {
			t.Errorf("%s: red is at %d, want %d; blanked: %v", name, got, c.want, fb.blanked)
		}
	}
}

func TestAPanelOfItsOwnIsPreferred(t *testing.T) {
	other := func(name string) *fake { return panel(name, 640, 480, blit.XRGB8888) }
	for name, m := range map[string]machine{
		"after a card":       {"fb0": other("vc4drmfb"), "fb1": spi()},
		"before a card":      {"fb0": spi(), "fb1": other("vc4drmfb")},
		"after the firmware": {"fb0": other("BCM2708 FB"), "fb1": spi()},
		"beside a denied":    {"fb0": spi(), "fb1": {denied: true}},
	} {
		if got := m.mustOpen(t).Mode(); got != (display.Mode{Width: 320, Height: 180}) {
			t.Errorf("%s: chose %+v", name, got)
		}
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	if _, err := (machine{}).open(t); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("no framebuffer gave %v", err)
	}
	for says, spoil := range map[string]func(*fake){
		`group "video"`:     func(f *fake) { f.denied = true },
		"driver has loaded": func(f *fake) { f.gone = true },
		"has 24 bits":       func(f *fake) { f.variable.bits = 24 },
		"true colour":       func(f *fake) { f.fixed.visual = 3 },
		"too little memory": func(f *fake) { f.variable.top = 181 },
	} {
		fb := spi()
		spoil(fb)
		_, err := machine{"fb0": fb}.open(t)
		if err == nil || !strings.Contains(err.Error(), says) || errors.Is(err, fs.ErrPermission) != fb.denied {
			t.Errorf("error %v, want one that says %q", err, says)
		}
	}
}

func TestTheConsoleIsSilencedOrElsePaintedOver(t *testing.T) {
	for name, c := range map[string]struct{ tty, tty0 fake }{
		"the service":   {tty: fake{virtual: true, ours: true}, tty0: fake{denied: true}},
		"root over SSH": {tty0: fake{virtual: true, ours: true}},
		"user over SSH": {tty0: fake{virtual: true}},
	} {
		fb := spi()
		s := machine{"fb0": fb, "tty": &c.tty, "tty0": &c.tty0}.mustOpen(t)
		for frame := range repaintEvery + 1 {
			if err := show(s); err != nil {
				t.Fatal(err)
			}
			if frame == 0 {
				fb.pix[0] = 'x'
			}
		}
		silenced, repainted := c.tty.mode+c.tty0.mode == graphicsMode, fb.pix[0] == 0
		if silenced != (c.tty.ours || c.tty0.ours) || repainted == silenced {
			t.Errorf("%s: silenced %v, repainted %v", name, silenced, repainted)
		}
	}
}

func TestPresentFailsOnlyWhenTheFramebufferChanges(t *testing.T) {
	for name, spoil := range map[string]func(*fake){
		"unplugged": func(f *fake) { f.gone = true },
		"resized":   func(f *fake) { f.variable.width = 160 },
	} {
		fb := spi()
		s := machine{"fb0": fb}.mustOpen(t)
		var err error
		if n := testing.AllocsPerRun(3, func() { err = show(s) }); n != 0 || err != nil {
			t.Errorf("a steady frame made %v allocations and gave %v", n, err)
		}
		if spoil(fb); show(s) == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestStructuresAreTheKernels(t *testing.T) {
	const word = unsafe.Sizeof(uintptr(0))
	got := [...]uintptr{unsafe.Sizeof(variableInfo{}), unsafe.Sizeof(fixedInfo{}), unsafe.Offsetof(fixedInfo{}.pitch)}
	if want := [...]uintptr{160, 56 + 3*word, 40 + word}; got != want {
		t.Errorf("sizes and offset are %v, want %v", got, want)
	}
}

func TestNothingIsWrittenOnceTheFramebufferHasGone(t *testing.T) {
	firmware := panel("simple", 320, 180, blit.XRGB8888)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "fb0"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := open(dir, func(string) (device.Node, error) { return firmware, nil })
	if err != nil {
		t.Fatal(err)
	}
	reused := bytes.Repeat([]byte{0xa5}, len(firmware.pix))
	firmware.gone = true
	copy(firmware.pix, reused)
	if err := s.Load(&dot, display.Layout{}.Place(&dot, s.Mode())); err == nil || s.Close() != nil || !bytes.Equal(firmware.pix, reused) {
		t.Errorf("Load gave %v, or the memory was written", err)
	}
}

func TestAFramebufferWithFewLongLinesIsATube(t *testing.T) {
	for size, want := range map[[2]uint32]display.Aspect{{1920, 240}: {Width: 4, Height: 3}, {480, 272}: {}, {428, 142}: {}, {1920, 480}: {}} {
		if got := (machine{"fb0": panel("BCM2708 FB", size[0], size[1], blit.RGB565)}).mustOpen(t).Mode().Aspect; got != want {
			t.Errorf("%v has the aspect %v", size, got)
		}
	}
}
