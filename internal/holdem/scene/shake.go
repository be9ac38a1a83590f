package scene

import (
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
)

const (
	shakeTime = 120 * ms
	// shakeGap keeps shakes apart, since each makes every edge flash once.
	shakeGap = time.Second
	joltTime = 240 * ms
)

func (s *Scene) startShake() {
	if s.now-s.shookAt >= shakeGap {
		s.shookAt = s.now
	}
}

// shake knocks what has been drawn of the room down two pixels, for a moment.
// That rewrites most of the screen, so it is kept for a lost life.
func (f *frame) shake() {
	if f.v.Shake && f.progress(f.shookAt, shakeTime) < 1 {
		for y := art.TrayTop - 1; y >= 2; y-- {
			copy(f.c.Pix[y][:display.Width], f.c.Pix[y-2][:])
		}
	}
}

// jolt returns how high the things on the table have jumped, after a thump.
func (f *frame) jolt() int { return scale(4, parabola(f.progress(f.joltedAt, joltTime))) }
