package fake

import (
	"errors"
	"time"

	"github.com/kiosk/kiosk/display"
)

// ErrUnplugged is what a [Monitor] fails with while it is unplugged.
var ErrUnplugged = errors.New("no screen is plugged in")

// Monitor is a display that can be opened, unplugged and swapped.
type Monitor struct {
	Clock     *Clock
	Mode      display.Mode
	Unplugged bool
	// Unpaced makes Present return at once though Mode has a refresh period, as
	// raylib's does when another process holds the card.
	Unpaced bool
	// FlipCost is time that a flip needs out of the CPU's sight, as on a GPU.
	FlipCost time.Duration
	// OnShow, if set, sees each frame as it appears.
	OnShow func(*display.Canvas, display.View)

	Opens, Closes int
}

// Open returns a screen in the monitor's present mode.
func (m *Monitor) Open() (display.Screen, error) {
	if m.Unplugged {
		return nil, ErrUnplugged
	}
	m.Opens++
	return &screen{monitor: m, mode: m.Mode}, nil
}

type screen struct {
	monitor *Monitor
	mode    display.Mode
	loaded  display.Canvas
	view    display.View
}

func (s *screen) Mode() display.Mode { return s.mode }

func (s *screen) Load(c *display.Canvas, v display.View) error {
	if s.monitor.OnShow != nil {
		s.loaded.CopyFrom(c)
		s.view = v
	}
	return nil
}

func (s *screen) Present() (time.Duration, error) {
	m := s.monitor
	if m.Unplugged || m.Mode != s.mode {
		return 0, ErrUnplugged
	}
	if period := s.mode.Refresh; period > 0 && !m.Unpaced {
		m.Clock.SleepUntil((m.Clock.Now()+m.FlipCost+s.mode.Blanking)/period*period + period)
	}
	if m.OnShow != nil {
		m.OnShow(&s.loaded, s.view)
	}
	return m.Clock.Now(), nil
}

func (s *screen) Close() error {
	s.monitor.Closes++
	return nil
}
