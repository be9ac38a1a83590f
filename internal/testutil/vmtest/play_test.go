//go:build vm

package vmtest_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
)

// longTimers keeps the game from choosing for a test that a busy host holds up.
const longTimers = "[game]\nlong_timers = true\n"

// waitChoice waits for a phase of the game to begin taking A.
func waitChoice(c *vmtest.Cabinet, wave int, phase sim.Phase) (score int) {
	const guardTicks = 30
	status := c.WaitStatus(fmt.Sprintf(`wave %d, %v, score (\d+)`, wave, phase))
	c.WaitFrames(guardTicks)
	score, _ = strconv.Atoi(status[1])
	return score
}

func TestPlayByGPIO(t *testing.T) {
	c := vmtest.Start(t, longTimers)
	c.Keep("0-attract", c.Screenshot())
	c.Tap(input.A)
	waitChoice(c, 1, sim.Turn)
	c.Keep("1-turn", c.WaitText(scoreText(0)))
	c.Tap(input.Left, input.A)
	waitChoice(c, 1, sim.River)
	c.Tap(input.Right, input.A)
	handScore := waitChoice(c, 1, sim.Place)
	c.WaitText(scoreText(handScore))
	// The last pad leaves the bugs to the crosshair, which starts on the lane.
	c.Tap(input.Down, input.Right, input.Right, input.Right, input.Right)
	c.Keep("2-place", c.Screenshot())
	c.Tap(input.A)
	c.Press(input.A)
	c.WaitFrames(2 * sim.Hz)
	c.Keep("3-fight", c.Screenshot())
	score := waitChoice(c, 2, sim.Turn)
	c.Release(input.A)
	c.Keep("4-scored", c.WaitText(scoreText(score)))

	// The replay says whose doing all that was.
	c.Tap(input.Service)
	game := c.Replay(1)
	if err := holdem.Title().Verify(game); err != nil || game.Result.Score != score {
		t.Errorf("replayed on the host: score %d, %v; the guest showed %d", game.Result.Score, err, score)
	}
	got := firstWave(game)
	t.Logf("%+v", got)
	if got.timeouts != 0 || got.choices != "[0 2 9]" || got.shotKills == 0 {
		t.Errorf("want no timeouts, the left card, the right card, the last pad, and a bug killed by the shot")
	}
}

// scoreText is the high score as the game shows it. On a new cabinet it is the
// player's own.
func scoreText(score int) string { return fmt.Sprintf("%07d", score) }

// waveSummary is what the player did in one wave.
type waveSummary struct {
	choices             string
	timeouts, shotKills int
}

// firstWave plays the start of a replay that was made with [longTimers].
func firstWave(r arcade.Replay) (summary waveSummary) {
	var choices []int
	game := sim.New(sim.Options{Rules: sim.RulesVersion(r.Setup.Rules), LongTimers: true}, sim.Seed(r.Setup.Seed))
	for _, held := range vmtest.Held(r, 0) {
		if game.Snapshot().Wave.Number > 1 {
			break
		}
		game.Step(held)
		shot := false // the shot is a tick's last damage
		for _, e := range game.Events() {
			switch {
			case e.Kind == sim.CardTaken, e.Kind == sim.UnitPlaced:
				choices = append(choices, e.Index)
			case e.Kind == sim.TimedOut:
				summary.timeouts++
			case e.Kind == sim.ShotHit:
				shot = true
			case e.Kind == sim.BugKilled && shot:
				summary.shotKills++
			}
		}
	}
	summary.choices = fmt.Sprint(choices)
	return summary
}

func TestSameDigestAsOnTheHost(t *testing.T) {
	c := vmtest.Installed(t)
	for _, game := range []string{"--rules 1", "--rules 2", "--rules 2 --players 2", "--rules 3", "--rules 3 --players 2"} {
		demo := " demo --seed 7 --bot expert --json " + game
		guest, host := c.Sh("kiosk"+demo), vmtest.Host(t, "go run ./cmd/kiosk"+demo)
		t.Logf("%s gives %s", c.Sh("uname -m"), guest)
		if guest != host || !strings.Contains(guest, `"digest"`) {
			t.Errorf("with %s the host gives %s", game, host)
		}
	}
}

func TestPinnedGamesHoldOnArm64(t *testing.T) {
	// With -trimpath, it shares the standard library that the package is built with.
	out := vmtest.Host(t, "GOARCH=arm64 CGO_ENABLED=0 go test -trimpath -vet=off -exec qemu-aarch64-static -v -run '^TestGoldenDigests$' ./sim")
	if !strings.Contains(out, "--- PASS: TestGoldenDigests") {
		t.Error(out)
	}
}
