// Package sound decides what the game sounds like: which music goes with each
// stage and which effect with each event. The notes are in the text files under score/.
package sound

import (
	_ "embed"
	"maps"
	"sync"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/internal/holdem/view"
)

var (
	//go:embed score/music.txt
	musicNotes string
	//go:embed score/effects.txt
	effectNotes string
)

// score is every piece by name.
var score = sync.OnceValue(func() map[string]audio.Sound {
	pieces := audio.MustParse(musicNotes)
	maps.Copy(pieces, audio.MustParse(effectNotes))
	return pieces
})

// Speaker is an arcade.Speaker, or an [audio.Mixer].
type Speaker interface {
	Play(audio.Sound)
	SetMusic(audio.Sound)
}

// Accompany plays what goes with one tick. It allocates nothing.
func Accompany(v *view.View, speaker Speaker) {
	pieces := score()
	speaker.SetMusic(pieces[musicFor(v)])
	for i := range v.Events {
		e := effectFor(&v.Events[i], v.Game)
		speaker.Play(pieces[e.name].Transposed(e.transpose))
	}
}
