// Package audio makes music and effects from notes written as text, or from
// files, and mixes them into one stream.
//
// [Parse] reads notes, [LoadWAV] a file, and package mp3 a long tune. A [Mixer] plays
// them all: give it to kiosk.Run as the option Sound, and it is heard on the cabinet or in the browser.
// A game on package arcade needs no Mixer of its own, since the cabinet gives it a speaker.
//
// # Notation
//
//	piece jump step=60      // an effect: each step lasts 60 ms
//	bell  C5 E5 G5 -        // a voice and its notes; "-" holds and "." rests
//
//	loop tune step=250      // music that repeats
//	vibes A4 . D5 F5
//	bass  D2 - A2 -
//
// The built-in voices for music are vibes, keys, horn, reed, brass, bass, ride,
// hat, brush, snare, rim, drum and cymbal. Those for effects are card, swish,
// wood, bell, metal, buzz, thud, rumble, zap, pop, chirp, growl, wing, pure, pip,
// twang, drip, boom and ray. docs/sound.md says how to add voices and chords.
package audio

import (
	"time"

	"github.com/kiosk/kiosk/audio/internal/synth"
)

// Rate is the number of samples a second: 48,000.
const Rate = synth.Rate

// A Sound is an effect or a tune. It never changes, so it can be shared. The
// zero Sound is silence.
type Sound struct {
	piece     *synth.Piece
	semitones int
}

// Transposed returns the sound so many semitones higher, or lower if negative.
func (s Sound) Transposed(semitones int) Sound {
	s.semitones += semitones
	return s
}

// Length returns how long the sound lasts without its echo. For a loop, that is
// one time round.
func (s Sound) Length() time.Duration {
	if s.piece == nil {
		return 0
	}
	return s.piece.Length()
}

// Parse reads notes, and returns each piece and loop by its name. An error gives
// the line of the first mistake.
func Parse(notes string) (map[string]Sound, error) {
	pieces, err := synth.Parse(notes)
	if err != nil {
		return nil, err
	}
	sounds := map[string]Sound{}
	for name, piece := range pieces {
		sounds[name] = Sound{piece: piece}
	}
	return sounds, nil
}

// MustParse is [Parse] for notes that are part of the program. It panics on a mistake.
func MustParse(notes string) map[string]Sound {
	sounds, err := Parse(notes)
	if err != nil {
		panic("audio: " + err.Error())
	}
	return sounds
}
