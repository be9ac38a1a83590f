package bench

import (
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/blit"
)

const (
	width, height = 1920, 1080
	bufferSize    = 4 * width * height
	refresh       = time.Second / 60
)

// memoryScreen is two 1080p buffers that flip at 60 Hz on a clock, as a card's do.
type memoryScreen struct {
	clock   engine.Clock
	buffers [2][]byte
	writers [2]*blit.Writer
	back    int
	corner  int // where the canvas's first pixel is in a buffer
	// shown sees each buffer, from the picture's corner, at the vertical blank that shows it.
	shown func(pixels []byte, at time.Duration)
}

func newMemoryScreen(clock engine.Clock) *memoryScreen {
	s := &memoryScreen{clock: clock}
	for i := range s.buffers {
		s.buffers[i] = make([]byte, bufferSize)
		s.writers[i] = blit.New(blit.Buffer{Pix: s.buffers[i], Width: width, Height: height, Pitch: 4 * width, Format: blit.XRGB8888})
	}
	return s
}

func (*memoryScreen) Mode() display.Mode {
	return display.Mode{Width: width, Height: height, Refresh: refresh}
}

func (s *memoryScreen) Load(c *display.Canvas, v display.View) error {
	s.write(c, v)
	return nil
}

func (s *memoryScreen) write(c *display.Canvas, v display.View) {
	s.back, s.corner = s.back^1, 4*(v.Rect.Min.Y*width+v.Rect.Min.X)
	s.writers[s.back].Write(c, v)
}

func (s *memoryScreen) Present() (time.Duration, error) {
	vblank := s.clock.Now().Truncate(refresh) + refresh
	s.clock.SleepUntil(vblank)
	s.shown(s.buffers[s.back][s.corner:], vblank)
	return vblank, nil
}

func (*memoryScreen) Close() error { return nil }
