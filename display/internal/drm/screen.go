package drm

import (
	"errors"
	"fmt"
	"syscall"
	"time"
	"unsafe"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/blit"
)

// flipTimeout is ample for the slowest SPI panel, and well inside any watchdog.
const flipTimeout = time.Second

type screen struct {
	output
	shown       display.Mode
	before      crtcState
	front, back buffer
	loaded      bool // back is newer than front
	pace        pace
	watch       *watch

	// Kept here so that a frame allocates nothing.
	flip  pageFlip
	event flipEvent
}

type buffer struct {
	id uint32
	*blit.Writer
}

func (s *screen) start() (err error) {
	if err := s.light(); err != nil {
		return err
	}
	s.shown = s.describe()
	s.watch, err = startWatch(s.card, s.id)
	return err
}

// light sets the mode, and shows black.
func (s *screen) light() (err error) {
	s.before = crtcState{id: s.crtc}
	if err := ioctl(s.card, ioctlGetCRTC, &s.before); err != nil {
		return err
	}
	format := blit.XRGB8888
	if s.front, err = s.newBuffer(format); errors.Is(err, syscall.EINVAL) {
		format = blit.RGB565 // all that some small panels take
		s.front, err = s.newBuffer(format)
	}
	if err != nil {
		return err
	}
	if s.back, err = s.newBuffer(format); err != nil {
		return err
	}
	return s.setCRTC(crtcState{id: s.crtc, fb: s.front.id, modeValid: 1, mode: s.mode})
}

// newBuffer makes a black buffer, which the kernel frees when the card is closed.
func (s *screen) newBuffer(f blit.Format) (buffer, error) {
	dumb := createDumb{width: uint32(s.mode.width), height: uint32(s.mode.height), bits: uint32(f.Bits)}
	if err := ioctl(s.card, ioctlCreateDumb, &dumb); err != nil {
		return buffer{}, err
	}
	fb := addFB{
		width: dumb.width, height: dumb.height, pitch: dumb.pitch, handle: dumb.handle,
		bits: dumb.bits, depth: f.Red.Length + f.Green.Length + f.Blue.Length,
	}
	if err := ioctl(s.card, ioctlAddFB, &fb); err != nil {
		return buffer{}, err
	}
	place := mapDumb{handle: dumb.handle}
	if err := ioctl(s.card, ioctlMapDumb, &place); err != nil {
		return buffer{}, err
	}
	pix, err := s.card.Map(int64(place.offset), int(dumb.size))
	if err != nil {
		return buffer{}, err
	}
	memory := blit.Buffer{Pix: pix, Width: int(dumb.width), Height: int(dumb.height), Pitch: int(dumb.pitch), Format: f}
	return buffer{id: fb.id, Writer: blit.New(memory)}, nil
}

func (s *screen) setCRTC(state crtcState) error {
	state.connectors, state.nConnectors = pointTo([]uint32{s.id}), 1
	return ioctl(s.card, ioctlSetCRTC, &state)
}

func (s *screen) Mode() display.Mode { return s.shown }

func (s *screen) Load(c *display.Canvas, v display.View) error {
	s.back.Write(c, v)
	s.loaded = true
	return nil
}

func (s *screen) Present() (time.Duration, error) {
	if err := s.watch.Err(); err != nil {
		return 0, err
	}
	if s.loaded {
		s.front, s.back, s.loaded = s.back, s.front, false
	}
	if err := s.flipAndWait(); err != nil {
		return 0, fmt.Errorf("%s stopped taking frames (%w): check its cable", s.shown.Port, err)
	}
	at := time.Duration(s.event.seconds)*time.Second + time.Duration(s.event.microseconds)*time.Microsecond
	s.shown.Refresh = s.pace.check(s.shown.Refresh, s.event.sequence, at)
	return at, nil
}

// flipAndWait never leaves a flip pending, for the kernel allows only one.
func (s *screen) flipAndWait() error {
	s.flip = pageFlip{crtc: s.crtc, fb: s.front.id, flags: flipWithEvent}
	if err := ioctl(s.card, ioctlPageFlip, &s.flip); err != nil {
		return err
	}
	// The kernel sends whole events, and only those that were asked for.
	_, err := s.card.Read((*[unsafe.Sizeof(s.event)]byte)(unsafe.Pointer(&s.event))[:], flipTimeout)
	return err
}

// Lend leaves the last frame up until another program shows its own.
func (s *screen) Lend() error { return s.card.Ioctl(ioctlDropMaster, nil) }

// TakeBack fails if that program still has the screen.
func (s *screen) TakeBack() error {
	if err := s.card.Ioctl(ioctlSetMaster, nil); err != nil {
		return err
	}
	return s.setCRTC(crtcState{id: s.crtc, fb: s.front.id, modeValid: 1, mode: s.mode})
}

// Close ignores refusals from a screen that has gone: it has no console to get back.
func (s *screen) Close() error {
	s.watch.stop()
	if s.before.fb != 0 {
		_ = s.setCRTC(s.before)
	}
	return s.card.release()
}
