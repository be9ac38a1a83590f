package audio

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/audio/internal/synth"
)

const (
	// maxDelay is the age at which an effect no longer goes with the picture.
	maxDelay = 200 * time.Millisecond
	// repeatGap keeps ten guns that fire together from being ten times as loud.
	repeatGap = 45 * time.Millisecond
	// phraseBars is the length of a line of music.
	phraseBars = 4
	// usualSounds sizes the maps, so that a sound's first use allocates nothing.
	usualSounds = 256
)

// A Mixer plays one tune with effects over it, and never clips.
//
// One goroutine, the game's, says what to play. Another reads the samples.
// Neither waits for the other's work, and with up to 256 different sounds
// neither allocates, except that the reader decodes a [Stream].
type Mixer struct {
	// Now is the mixer's clock. To mix faster than real time, as a test or a
	// recording does, replace it before the first use.
	Now func() time.Duration

	// From the game to the reader. Music and volume are kept and not queued, so
	// they are still right after a long gap in reading.
	musicMu  sync.Mutex
	music    Sound
	volume   atomic.Int32
	requests chan request

	// Used only by the game's goroutine.
	playedAt map[*synth.Piece]time.Duration

	// Used only by the reader.
	synth   synth.Synth
	playing Sound
	nextBar map[*synth.Piece]int // where each tune starts next time
	readAt  time.Duration
}

type request struct {
	sound Sound
	at    time.Duration
}

// NewMixer returns a silent mixer at full volume.
func NewMixer() *Mixer {
	start := time.Now()
	m := &Mixer{
		Now: func() time.Duration { return time.Since(start) }, requests: make(chan request, 64),
		playedAt: make(map[*synth.Piece]time.Duration, usualSounds), nextBar: make(map[*synth.Piece]int, usualSounds),
	}
	m.SetVolume(100)
	return m
}

// SetVolume sets the loudness, from 0 (silence) to 100. Half is 12 dB down.
func (m *Mixer) SetVolume(percent int) { m.volume.Store(int32(min(max(percent, 0), 100))) }

// SetMusic fades to a tune, or with the zero Sound to silence. Asking for the tune
// that is playing changes nothing, so it may be called every tick. A loop that
// was interrupted comes back at the start of its next four bars.
func (m *Mixer) SetMusic(tune Sound) {
	m.musicMu.Lock()
	defer m.musicMu.Unlock()
	m.music = tune
}

// Play starts an effect, which plays once even if it is a loop. It is dropped if
// the same one started under 45 ms ago, at any pitch, or if nothing reads the
// mixer in the next 200 ms.
func (m *Mixer) Play(effect Sound) {
	if effect.piece == nil {
		return
	}
	now := m.Now()
	if last, played := m.playedAt[effect.piece]; played && now-last < repeatGap {
		return
	}
	m.playedAt[effect.piece] = now
	select {
	case m.requests <- request{effect, now}:
	default: // nothing is reading
	}
}

// Read fills p with the next mono signed 16-bit little-endian samples, at [Rate].
// It never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	now := m.Now()
	if now-m.readAt > maxDelay {
		m.synth.Resume()
	}
	m.readAt = now

	// Squared, so that equal steps of the volume sound about equal.
	volume := float64(m.volume.Load()) / 100
	m.synth.SetVolume(volume * volume)
	m.followMusic()
	for range len(m.requests) {
		if r := <-m.requests; now-r.at <= maxDelay {
			m.synth.Play(r.sound.piece, r.sound.semitones)
		}
	}
	return m.synth.Read(p)
}

// followMusic starts a loop at the phrase after the one that it was left in.
// A game whose scenes are short would otherwise repeat the opening bars.
func (m *Mixer) followMusic() {
	m.musicMu.Lock()
	next := m.music
	m.musicMu.Unlock()
	if next == m.playing {
		return
	}
	bar := m.synth.SetMusic(next.piece, next.semitones, m.nextBar[next.piece])
	if last := m.playing.piece; last != nil && last.Loops() {
		m.nextBar[last] = (bar/phraseBars + 1) * phraseBars
	}
	m.playing = next
}
