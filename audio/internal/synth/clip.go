package synth

import (
	"math"
	"time"
)

// recording is a sound that was sampled, where other pieces are written as notes.
type recording struct {
	samples []int16
	rate    int
}

// Recorded returns a piece that plays samples, of which there must be some.
func Recorded(samples []int16, rate int) *Piece { return &Piece{recording: &recording{samples, rate}} }

func (r *recording) length() time.Duration {
	return time.Duration(len(r.samples)) * time.Second / time.Duration(r.rate)
}

// clipLevel leaves a recording at full scale under the limiter's ceiling.
const clipLevel = 0.8 / (1 << 15)

// clip is one recording that is being played.
type clip struct {
	*recording         // nil while the clip is free
	at, step   float64 // in its samples
	loop       bool
	gain, fall float64 // fall multiplies gain once a block
}

// startClip takes a free clip, or else the one that has played longest.
func (pool *voicePool) startClip(r *recording, transpose int, loop bool) {
	oldest := &pool.clips[0]
	for i := range pool.clips {
		c := &pool.clips[i]
		if c.recording == nil {
			oldest = c
			break
		}
		if c.at/c.step > oldest.at/oldest.step {
			oldest = c
		}
	}
	const octaves = 8 // far past hearing, and it keeps the step finite
	pitch := math.Exp2(min(max(float64(transpose)/12, -octaves), octaves))
	*oldest = clip{recording: r, step: pitch * float64(r.rate) / Rate, loop: loop, gain: 1, fall: 1}
}

func (c *clip) render(m *mix) {
	gain, length := c.gain, float64(len(c.samples))
	c.gain *= c.fall
	slope := (c.gain - gain) / blockLen
	for i := range m {
		m[i].dry += float32(c.value() * gain * clipLevel)
		gain += slope
		c.at += c.step
		if c.loop && c.at >= length {
			c.at = math.Mod(c.at, length)
		}
	}
	if c.at >= length || c.gain < inaudible {
		c.recording = nil
	}
}

// value lays a Catmull-Rom curve through the four nearest samples.
func (c *clip) value() float64 {
	i := int(c.at)
	t := c.at - float64(i)
	p, q, r, s := c.sample(i-1), c.sample(i), c.sample(i+1), c.sample(i+2)
	return q + t/2*(r-p+t*(2*p-5*q+4*r-s+t*(3*(q-r)+s-p)))
}

func (c *clip) sample(i int) float64 {
	switch n := len(c.samples); {
	case uint(i) < uint(n):
		return float64(c.samples[i])
	case c.loop:
		return float64(c.samples[(i+n)%n])
	}
	return 0
}
