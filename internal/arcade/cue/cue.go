// Package cue names what happens on a cabinet outside the game, such as a coin
// or a move in a menu, and gives each its sound.
package cue

import (
	_ "embed"
	"sync"

	"github.com/kiosk/kiosk/audio"
)

// Set is the cues of one tick.
type Set uint16

// The cues.
const (
	Coin     Set = 1 << iota // a coin went in
	Credit                   // it made up a credit
	Start                    // a game began
	Move                     // a cursor or letter moved
	Accept                   // something was chosen
	Back                     // something was left
	Refuse                   // no credit, or blocked initials
	Ranked                   // a score entered the top ten
	TestTone                 // the operator asked for one
)

// Has reports whether any of the given cues is in the set.
func (s Set) Has(cues Set) bool { return s&cues != 0 }

// names has each cue's piece in sounds.txt, in the order of the bits.
var names = [...]string{"coin", "credit", "start", "move", "accept", "back", "refuse", "high-score", "test-tone"}

//go:embed sounds.txt
var notes string

var sounds = sync.OnceValue(func() map[string]audio.Sound { return audio.MustParse(notes) })

// Play starts the sound of each cue in the set.
func (s Set) Play(m *audio.Mixer) {
	all := sounds() // read at the first tick, and not at the first coin
	for bit, name := range names {
		if s.Has(1 << bit) {
			m.Play(all[name])
		}
	}
}
