package sound

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/testutil/golden"
	"github.com/kiosk/kiosk/sim"
)

var record = flag.String("record", "", "a folder to write every piece to, as raw samples")

func TestGoldenSounds(t *testing.T) {
	sounds := listenToEveryPiece(t, 3*time.Second)
	sounds["game"] = listenToAGame(t, 15*sim.Hz)
	golden.CheckSounds(t, sounds)
}

func TestLongWholeGameAndWholeTunes(t *testing.T) {
	if os.Getenv("KIOSK_LONG") != "1" {
		t.Skip("set KIOSK_LONG=1")
	}
	listenToEveryPiece(t, time.Hour)
	listenToAGame(t, 40*60*sim.Hz)
}

// listenToEveryPiece checks each one's levels, and returns its sound.
func listenToEveryPiece(t *testing.T, longest time.Duration) map[string][]byte {
	t.Helper()
	sounds := map[string][]byte{}
	for name, piece := range pieces() {
		sounds[name] = golden.Render(piece, longest)
		golden.CheckLevels(t, name, sounds[name])
		save(t, name, sounds[name])
	}
	return sounds
}

// listenToAGame checks that real play is never silent for long, and that the
// limiter is for rare peaks and not what holds the mix together.
func listenToAGame(t *testing.T, ticks int) (pcm []byte) {
	t.Helper()
	const seed, window = 1, 2 * sim.Hz * golden.TickBytes
	game, player := sim.New(sim.Options{Rules: sim.Rules2}, seed), bot.New(bot.Expert, seed)
	m, v := golden.NewMixer(), alone()
	var played, limited int
	for ; played < ticks && !game.Over(); played++ {
		game.Step(player.Buttons(&game))
		v.Game, v.Events = game.Snapshot(), game.Events()
		Accompany(v, m)
		tick := m.Tick()
		pcm = append(pcm, tick...)
		if golden.Measure(tick).Peak > 0.88 {
			limited++
		}
	}
	for part := range slices.Chunk(pcm[:len(pcm)/window*window], window) {
		if l := golden.Measure(part); l.RMS < 0.01 || l.RMS > 0.25 {
			t.Errorf("two seconds of play measure %+v", l)
		}
	}
	t.Logf("%d of %d ticks reach the limiter; %+v", limited, played, golden.Measure(pcm))
	if limited > played/100 {
		t.Errorf("%d of %d ticks reach the limiter", limited, played)
	}
	save(t, "game", pcm)
	return pcm
}

// save writes a sound to the -record folder, if there is one.
func save(t *testing.T, name string, pcm []byte) {
	t.Helper()
	if *record == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*record, name+".raw"), pcm, 0o600); err != nil {
		t.Fatal(err)
	}
}
