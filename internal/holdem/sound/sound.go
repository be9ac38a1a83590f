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

// pieces returns every tune and effect by name.
var pieces = sync.OnceValue(func() map[string]audio.Sound {
	all := audio.MustParse(musicNotes)
	maps.Copy(all, audio.MustParse(effectNotes))
	return all
})

// Speaker is an arcade.Speaker, or an [audio.Mixer].
type Speaker interface {
	Play(audio.Sound)
	SetMusic(audio.Sound)
}

// Accompany plays what goes with one tick. It allocates nothing.
func Accompany(v *view.View, speaker Speaker) {
	all := pieces()
	speaker.SetMusic(all[musicFor(v)])
	for i := range v.Events {
		e := effectFor(&v.Events[i], v.Game)
		speaker.Play(all[e.name].Transposed(e.transpose))
	}
}
