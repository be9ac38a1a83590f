// Package sound decides what the cabinet sounds like: which music goes with
// each stage and which effect with each event. The notes are in the text files
// under score/, and package synth plays them.
package sound

import (
	"embed"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/engine/synth"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

//go:embed score/*.txt
var scoreFiles embed.FS

// score is every piece by name.
var score = sync.OnceValue(func() map[string]*synth.Piece {
	pieces, err := synth.Parse(scoreFiles, "score/band.txt", "score/music.txt", "score/effects.txt")
	if err != nil {
		panic(err) // the files are built in, and the tests read them
	}
	return pieces
})

const (
	// stale is the age at which an effect no longer goes with the picture.
	stale = 200 * time.Millisecond
	// repeatGap keeps ten units that fire together from being ten times as loud.
	repeatGap = 45 * time.Millisecond
	// phraseBars is the length of a line of music.
	phraseBars = 4
)

// A Mixer is told what happens on the frame loop, and is read as sound on
// another goroutine. Neither side ever waits for the other, or allocates.
type Mixer struct {
	pieces map[string]*synth.Piece
	now    func() time.Duration

	// From the frame loop to the reader. Music and volume are levels, so they
	// are right however long the reader has been away.
	music    atomic.Pointer[synth.Piece]
	volume   atomic.Int32
	requests chan request

	// The frame loop's own.
	askedAt map[string]time.Duration

	// The reader's own.
	synth     synth.Synth
	playing   *synth.Piece
	bookmarks map[*synth.Piece]int // the bar at which each tune next starts
	readAt    time.Duration
}

type request struct {
	piece     *synth.Piece
	transpose int
	at        time.Duration
}

// New returns a mixer that is silent until its first Update.
func New() *Mixer { return newMixer(mono.Now) }

func newMixer(now func() time.Duration) *Mixer {
	m := &Mixer{
		pieces: score(), now: now, requests: make(chan request, 64),
		askedAt: map[string]time.Duration{}, bookmarks: map[*synth.Piece]int{},
	}
	// With every key in place, the maps never grow.
	for name, piece := range m.pieces {
		m.askedAt[name], m.bookmarks[piece] = -repeatGap, 0
	}
	return m
}

// Update takes note of one tick. It does not matter whether anything is reading.
func (m *Mixer) Update(v *cabinet.View) {
	m.volume.Store(int32(v.Settings.Volume))
	for _, c := range cueEffects {
		if v.Cues.Has(c.cue) {
			m.ask(effect{name: c.name})
		}
	}
	if v.Stage.Attract() && !v.Settings.AttractSound {
		m.music.Store(nil)
		return
	}
	m.music.Store(m.pieces[musicFor(v)])
	for i := range v.Events {
		m.ask(effectFor(&v.Events[i], v.Game))
	}
}

func (m *Mixer) ask(e effect) {
	piece := m.pieces[e.name]
	if piece == nil {
		return
	}
	now := m.now()
	if now-m.askedAt[e.name] < repeatGap {
		return
	}
	m.askedAt[e.name] = now
	select {
	case m.requests <- request{piece, e.transpose, now}:
	default: // nothing is reading
	}
}

// Read fills p with the next 48 kHz mono signed 16-bit little-endian samples,
// and never fails. Effects that were due while nothing was reading are not
// played late. It is for one goroutine at a time.
func (m *Mixer) Read(p []byte) (int, error) {
	now := m.now()
	if now-m.readAt > stale {
		m.synth.Resume()
	}
	m.readAt = now

	// Squared, so that equal steps of the setting sound about equal.
	volume := float64(m.volume.Load()) / 100
	m.synth.SetVolume(volume * volume)
	m.changeMusic(m.music.Load())
	for range len(m.requests) {
		if r := <-m.requests; now-r.at <= stale {
			m.synth.Play(r.piece, r.transpose)
		}
	}
	return m.synth.Read(p)
}

// changeMusic takes a loop up at the phrase after the one that it was left in.
// Hands and waves are short, and would otherwise repeat their opening bars.
func (m *Mixer) changeMusic(next *synth.Piece) {
	if next == m.playing {
		return
	}
	bar := m.synth.SetMusic(next, m.bookmarks[next])
	if m.playing != nil && m.playing.Loops() {
		m.bookmarks[m.playing] = (bar/phraseBars + 1) * phraseBars
	}
	m.playing = next
}
