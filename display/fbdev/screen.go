package fbdev

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"
	"unsafe"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/device"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/platform/blit"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// repaintEvery is how many frames a console that could not be silenced gets to
// leave its text on the picture.
const repaintEvery = 60

var errChanged = errors.New("changed its size or layout")

type screen struct {
	fb      *framebuffer
	writer  *blit.Writer
	console *console // nil if it is still drawing
	frames  int
	now     variableInfo // kept here so that a frame allocates nothing
}

func (s *screen) Mode() display.Mode {
	m := display.Mode{Width: int(s.fb.variable.width), Height: int(s.fb.variable.height)}
	if video.Port(m.Port).IsTube(video.Mode{Width: m.Width, Height: m.Height}) {
		m.Aspect = display.Aspect{Width: 4, Height: 3}
	}
	return m
}

// Load draws straight on the screen, for there is no second buffer.
func (s *screen) Load(c *display.Canvas, v display.View) error {
	if err := s.check(); err != nil {
		return err
	}
	s.frames++
	if s.console == nil && s.frames%repaintEvery == 0 {
		s.writer.Forget()
	}
	s.writer.Write(c, v)
	return nil
}

func (s *screen) Present() (time.Duration, error) { return mono.Now(), s.check() }

// check comes before every write. The mapping outlives the framebuffer, and the
// firmware's has its memory put to other uses.
func (s *screen) check() error {
	if err := s.fb.Ioctl(ioctlGetVariable, unsafe.Pointer(&s.now)); err != nil {
		return fmt.Errorf("%s has gone (%w): the game waits for it", s.fb.path, err)
	}
	if s.now != s.fb.variable {
		return fmt.Errorf("%s %w", s.fb.path, errChanged)
	}
	return nil
}

// Lend has nothing to give up: any program may draw in a framebuffer.
func (s *screen) Lend() error { return nil }

// TakeBack has the next frame drawn whole, over what that program left.
func (s *screen) TakeBack() error {
	s.writer.Forget()
	return nil
}

func (s *screen) Close() error {
	if err := s.check(); err == nil || errors.Is(err, errChanged) {
		s.writer.Write(new(display.Canvas), display.View{}) // a panel would keep the last frame for ever
	}
	err := s.fb.Close()
	if s.console != nil {
		err = errors.Join(err, s.console.Set(ioctlSetConsole, int(s.console.before)), s.console.Close())
	}
	return err
}

// console is a text console that has been told to stop drawing.
type console struct {
	device.Node
	before int32
}

// silenceConsole stops text and the cursor from being drawn in the same memory.
// Anyone may do that to their own console, and root to the one on show.
func silenceConsole(dir string, opener device.Opener) *console {
	for _, name := range []string{"tty", "tty0"} {
		node, err := opener(filepath.Join(dir, name))
		if err != nil {
			continue
		}
		c := &console{Node: node}
		if c.Ioctl(ioctlGetConsole, unsafe.Pointer(&c.before)) == nil && c.Set(ioctlSetConsole, graphicsMode) == nil {
			return c
		}
		_ = c.Close() // nothing was changed
	}
	return nil
}
