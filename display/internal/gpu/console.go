package gpu

import (
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/drm"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// Cards is [drm.System], or a fake of it.
type Cards interface {
	Probe(video.Preference) (drm.Choice, error)
	Isolate(video.Preference) (done func(), err error)
	Supervise(drm.Choice) (drm.Watcher, error)
	Reclaim() bool
}

// Console opens screens through a raylib that was built to drive DRM itself.
//
// That raylib frees its buffers while OpenGL still uses them, and so crashes if
// it is stopped and started again. It is therefore started once and never
// stopped. Closing a screen only takes the card from it, and it gets the card
// back if the same socket wants the same mode.
type Console struct {
	Library Library
	Cards   Cards

	painter    *painter // nil until raylib has started
	startedFor drm.Choice
	hopeless   error // raylib has the card open, and cannot be started again
}

const useAuto = `use the driver "auto", which goes on without it`

var (
	errNoGL = &fault.Error{
		Reason: "raylib could not start OpenGL ES",
		Cure:   "install libegl1, libgles2, libgbm1 and libgl1-mesa-dri, then restart this program",
	}
	errMoved = &fault.Error{
		Reason: "raylib cannot move to another socket or mode",
		Cure:   `restart this program, or use the driver "auto", which goes on without it`,
	}
	errAmbiguous = &fault.Error{
		Reason: "raylib cannot tell this mode from another of the same size and rate",
		Cure:   useAuto,
	}
	errNoOutput = &fault.Error{Reason: "raylib found no screen on the card that it chose", Cure: useAuto}
)

// Open tries once. Unless it returns a screen, it leaves the card free for the
// next driver.
func (c *Console) Open(preferred video.Preference) (display.Screen, error) {
	if c.hopeless != nil {
		return nil, c.hopeless
	}
	// raylib picks an odd mode unless it is asked for one that exists, and if the
	// card has another master, this probe included, it runs blind and unpaced.
	choice, err := c.Cards.Probe(preferred)
	if err != nil {
		return nil, err
	}
	want := Mode{choice.Mode.Width, choice.Mode.Height, choice.Name.Hz}
	switch {
	case choice.Busy != nil:
		return nil, choice.Busy
	case c.painter != nil:
		if choice != c.startedFor {
			return nil, errMoved
		}
	case choice.Ambiguous:
		return nil, errAmbiguous
	default:
		if err := c.start(preferred, choice, want); err != nil {
			return nil, err
		}
	}
	watcher, err := c.Cards.Supervise(choice)
	if err != nil {
		c.Cards.Reclaim()
		return nil, fault.Explain("raylib started, but cannot use the screen", err, useAuto)
	}
	s := &console{painter: c.painter, cards: c.Cards, watcher: watcher, shown: choice.Mode}
	s.shown.Shader, s.shown.Blanking = true, 0 // a swap returns as the blanking begins, not as it ends
	if s.mode != want {
		s.shown.Width, s.shown.Height = s.mode.Width, s.mode.Height
		if s.shown.Refresh != 0 {
			s.shown.Refresh = s.mode.display().Refresh
		}
	}
	return s, nil
}

func (c *Console) start(preferred video.Preference, choice drm.Choice, want Mode) error {
	done, err := c.Cards.Isolate(preferred)
	if err != nil {
		return err
	}
	mono.DropTimerSlack() // Mesa takes thousands of short sleeps as it loads
	started := c.Library.Start(want, choice.Name.Interlaced)
	done()
	switch {
	case started:
		c.startedFor = choice
		if c.painter, c.hopeless = newPainter(c.Library); c.hopeless != nil {
			c.Cards.Reclaim()
		}
	case c.Cards.Reclaim():
		c.hopeless = errNoGL
	default:
		return errNoOutput
	}
	return c.hopeless
}

// console is a screen on DRM. It takes no keys from raylib: the cabinet reads
// its own controls, and no key may end it.
type console struct {
	*painter
	cards   Cards
	watcher drm.Watcher
	shown   display.Mode
}

func (s *console) Mode() display.Mode { return s.shown }

func (s *console) Present() (time.Duration, error) {
	if err := s.watcher.Err(); err != nil { // raylib has no hot-plugging of its own
		return 0, err
	}
	return s.swap(), nil
}

func (s *console) Close() error {
	err := s.watcher.Close()
	s.cards.Reclaim()
	return err
}
