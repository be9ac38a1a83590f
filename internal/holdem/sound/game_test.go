package sound

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

func TestTheStartOfAGame(t *testing.T) { listenToAGame(t, 15*sim.Hz) }

func TestLongWholeGameAndWholeTunes(t *testing.T) {
	if os.Getenv("KIOSK_LONG") != "1" {
		t.Skip("set KIOSK_LONG=1")
	}
	checkLevels(t, time.Hour)
	listenToAGame(t, 40*60*sim.Hz)
}

// listenToAGame checks that real play is never silent for long, and that the
// limiter is for rare peaks and not what holds the mix together.
func listenToAGame(t *testing.T, ticks int) {
	t.Helper()
	const seed, window = 1, 2 * sim.Hz * tickBytes
	game, player := sim.New(sim.Options{}, seed), bot.New(bot.Expert, seed)
	d, v := newDesk(), view(arcade.StagePlay, 0)
	var pcm []byte
	var played, limited int
	for ; played < ticks && !game.Over(); played++ {
		game.Step(player.Buttons(&game))
		v.Game, v.Events = game.Snapshot(), game.Events()
		pcm = append(pcm, d.tick(&v)...)
		if measure(d.pcm[:]).peak > 0.88 {
			limited++
		}
	}
	for part := range slices.Chunk(pcm[:len(pcm)/window*window], window) {
		if l := measure(part); l.rms < 0.01 || l.rms > 0.25 {
			t.Errorf("two seconds of play measure %+v", l)
		}
	}
	t.Logf("%d of %d ticks reach the limiter; %+v", limited, played, measure(pcm))
	if limited > played/100 {
		t.Errorf("%d of %d ticks reach the limiter", limited, played)
	}
	save(t, "game", pcm)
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
