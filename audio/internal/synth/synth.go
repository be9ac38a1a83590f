// Package synth plays music and effects that are written as text, or recorded.
//
// [Parse] reads the notation into pieces, and a [Synth] turns pieces into
// samples. It knows no game and reads no clock: the same calls give the same
// sound.
package synth

import "encoding/binary"

// Rate is the number of samples a second.
const Rate = 48000

const (
	// Sound is made a block at a time. Notes start on a block's edge.
	blockLen    = 64
	blockMillis = 1000.0 * blockLen / Rate

	maxEffects = 16
)

type block [blockLen]float32

// mix is a block being put together.
type mix [blockLen]mixed

// mixed is a sample, and beside it what is sent to the room, so that one load fetches both.
type mixed struct{ dry, wet float32 }

func (m mixed) plus(sample, send float32) mixed { return mixed{m.dry + sample, m.wet + sample*send} }

// A Synth plays one piece of music with effects over it. Whatever it is asked
// to play, it never clips, and only a stream allocates. The zero value is silent, with
// the volume at zero. It is for one goroutine at a time.
type Synth struct {
	music   player
	effects [maxEffects]player
	// Music has voices of its own, so that a busy fight cannot break up the tune.
	musicVoices, effectVoices voicePool
	room                      room
	master                    master

	pcm    [2 * blockLen]byte
	unread []byte // the end of pcm
}

// Play starts an effect, so many semitones above its written pitch. A loop plays
// once, since nothing could stop it. It is ignored if 16 effects still have notes to start.
func (s *Synth) Play(p *Piece, transpose int) {
	if p.recording != nil {
		s.effectVoices.startClip(p.recording, transpose, false)
		return
	}
	for i := range s.effects {
		if s.effects[i].done() {
			s.effects[i] = player{piece: p, transpose: transpose}
			return
		}
	}
}

// SetMusic fades out the music and starts p at the given bar, counted from 0.
// Nil is silence. It returns the bar that the old music had reached.
func (s *Synth) SetMusic(p *Piece, transpose, bar int) (reached int) {
	const fadeMillis = 400
	s.musicVoices.fadeOut(fadeMillis)
	reached = s.music.bar()
	s.music = player{piece: p, transpose: transpose, loop: p != nil && p.loop}
	s.music.seek(bar)
	if p != nil && p.recording != nil {
		s.musicVoices.startClip(p.recording, transpose, true)
	}
	return reached
}

// SetVolume slides the loudness to v, from 0 (exact silence) to 1.
func (s *Synth) SetVolume(v float64) { s.master.wanted = float32(max(0, min(v, 1))) }

// Resume is for after a gap in reading: it drops the effects and
// echoes that were under way, and fades the music back in.
func (s *Synth) Resume() {
	clear(s.effects[:])
	s.effectVoices, s.room = voicePool{}, room{}
	s.master = master{wanted: s.master.wanted}
	clear(s.unread)
}

// Read fills p with mono, signed 16-bit little-endian samples. It never fails.
func (s *Synth) Read(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if len(s.unread) == 0 {
			s.render()
		}
		n := copy(rest, s.unread)
		rest, s.unread = rest[n:], s.unread[n:]
	}
	return len(p), nil
}

func (s *Synth) render() {
	s.music.advance(&s.musicVoices)
	for i := range s.effects {
		s.effects[i].advance(&s.effectVoices)
	}
	var m mix
	s.musicVoices.render(&m)
	s.effectVoices.render(&m)
	var out block
	s.room.echo(&out, &m)
	s.master.finish(&out)
	for i, sample := range &out {
		binary.LittleEndian.PutUint16(s.pcm[2*i:], uint16(int16(sample*(1<<15))))
	}
	s.unread = s.pcm[:]
}
