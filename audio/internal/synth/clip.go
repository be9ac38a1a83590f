package synth

import (
	"math"
	"time"
)

// recording is a sound that was sampled, where other pieces are written as notes.
type recording struct {
	rate, count int
	all         []int16        // or else
	open        func() Decoder // gives them as they are played
}

// A Decoder fills its argument with a sound's next samples, and returns how many. That is fewer only at the end.
type Decoder = func(samples []int16) int

// Recorded returns a piece that plays samples, of which there must be some.
func Recorded(samples []int16, rate int) *Piece {
	return &Piece{recording: &recording{rate: rate, count: len(samples), all: samples}}
}

// Streamed returns a piece that opens a decoder each time that it is played. That allocates.
func Streamed(open func() Decoder, count, rate int) *Piece {
	return &Piece{recording: &recording{rate: rate, count: count, open: open}}
}

func (r *recording) length() time.Duration {
	return time.Duration(r.count) * time.Second / time.Duration(r.rate)
}

// clipLevel leaves a recording at full scale under the limiter's ceiling.
const clipLevel = 0.8 / (1 << 15)

// clip is one recording that is being played.
type clip struct {
	*recording         // nil while the clip is free
	samples    []int16 // all of them, or of a stream the few around at
	decode     Decoder // nil unless it is a stream with more to come
	at, step   float64 // in those samples
	blocks     int     // played so far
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
		if c.blocks > oldest.blocks {
			oldest = c
		}
	}
	octaves := 8.0 // far past hearing, and it keeps the step finite
	if r.open != nil {
		octaves = 2 // each doubles the decoding
	}
	pitch := math.Exp2(min(max(float64(transpose)/12, -octaves), octaves))
	*oldest = clip{recording: r, samples: r.all, step: pitch * float64(r.rate) / Rate, loop: loop, gain: 1, fall: 1}
	if r.open != nil { // the curve needs a sample before the first
		oldest.samples, oldest.at, oldest.decode = make([]int16, 1, 512+oldest.reach()), 1, r.open()
	}
}

// reach is how many samples past at one block can need.
func (c *clip) reach() int { return int(blockLen*c.step) + 4 }

// refill drops what a stream has played, and decodes more.
func (c *clip) refill() {
	played, room := int(c.at)-1, c.samples[:cap(c.samples)]
	n := copy(room, c.samples[played:])
	if n += c.decode(room[n:]); n < len(room) && c.loop {
		c.decode = c.open()
		n += c.decode(room[n:])
	}
	if c.samples, c.at = room[:n], c.at-float64(played); n < len(room) {
		c.decode, c.loop = nil, false
	}
}

func (c *clip) render(m *mix) {
	if c.decode != nil && int(c.at)+c.reach() > len(c.samples) {
		c.refill()
	}
	gain, length := c.gain, float64(len(c.samples))
	c.gain *= c.fall
	c.blocks++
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
		*c = clip{}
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
