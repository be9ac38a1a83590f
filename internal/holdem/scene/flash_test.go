package scene

import (
	"fmt"
	"math"
	"os"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/testutil/flash"
	"github.com/kiosk/kiosk/sim"
)

// checkFlashes plays a rig for as long as more says, and meters every frame.
func checkFlashes(t *testing.T, r *rig, more func() bool) {
	t.Helper()
	m := new(flash.Meter)
	var where string
	for more() {
		r.step()
		if g := r.view.Game; r.fast && g.Phase == sim.Fight && g.Fast {
			r.step()
		}
		before := m.Worst().Pixels
		m.See(r.draw())
		if m.Worst().Pixels != before && r.view.Game != nil {
			where = fmt.Sprintf(" (wave %d, %v)", r.view.Game.Wave.Number, r.view.Game.Phase)
		}
	}
	worst := m.Worst()
	t.Logf("%d pixels flash together%s; mean luminance swings %d times in a second", worst.Pixels.Count, where, worst.Swings.Count)
	if err := worst.Err(); err != nil {
		t.Error(err)
	}
}

func (r *rig) inStage() bool {
	return r.view.Stage == arcade.StagePlay || r.view.Age < r.view.Length
}

func TestFlashLimitInAttractMode(t *testing.T) {
	for _, r := range []*rig{attract(arcade.StageTitle), page(view.HandsPage), page(view.BugsPage), page(view.CharmsPage), attract(arcade.StageTopTen)} {
		checkFlashes(t, r, r.inStage)
	}
}

func TestFlashLimitInTheBusiestWaves(t *testing.T) {
	for _, r := range []*rig{
		expert().at(9, sim.Fight).until(fighting(swarm)), expert().at(16, sim.Turn), pair().at(7, sim.Turn),
	} {
		wave := r.view.Game.Wave.Number
		r.fast = true
		checkFlashes(t, r, func() bool { return r.view.Game.Wave.Number == wave && r.view.Stage == arcade.StagePlay })
	}
}

// Each is metered from a second before it, since a flash is a change there and back.
func TestFlashLimitAroundEachEvent(t *testing.T) {
	for kind := sim.SealBroken; kind <= sim.TurnPassed; kind++ {
		r, tick := before(t, kind)
		checkFlashes(t, r, func() bool { return r.view.Game.Tick < tick+2*sim.Hz && r.view.Stage == arcade.StagePlay })
	}
}

// before finds a game that has an event, and returns a rig a second short of it, and its tick.
func before(t *testing.T, kind sim.EventKind) (*rig, int) {
	t.Helper()
	for seed := range sim.Seed(20) {
		for _, begin := range []func() *rig{
			func() *rig { return watch(bot.Novice, seed) }, func() *rig { return watchPair(bot.Idle, seed) },
		} {
			r := begin()
			if r.until(func(*sim.Snapshot) bool { return r.game.Over() || r.saw(kind) }); !r.game.Over() {
				return begin().after(r.view.Game.Tick - sim.Hz), r.view.Game.Tick
			}
		}
	}
	t.Fatalf("no game has event %d", kind)
	return nil, 0
}

func TestFlashLimitOnTheLastLife(t *testing.T) {
	r, frames := lastLife(), 0
	checkFlashes(t, r, func() bool { frames++; return frames < 4*sim.Hz })
}

func TestTheLastLifesLightIsNoSwingAtAnyHour(t *testing.T) {
	for hour, light := range &New().art.Lights {
		for col := range light.Palette {
			if change := flash.Luminance(light.LastLife[col]) - flash.Luminance(light.Palette[col]); math.Abs(change) >= 0.1 {
				t.Errorf("at hour %d, the luminance of %q changes by %.2f", hour, rune(col), change)
			}
		}
	}
}

func TestFlashLimitAtTheEnd(t *testing.T) {
	for _, r := range []*rig{lost(), winner().at(1, sim.Over)} {
		checkFlashes(t, r, r.inStage)
	}
}

// A nervous player can move the cursor, and so the mat or the range ring, as
// fast as a stick will go.
func TestFlashLimitWithTheStickWaggled(t *testing.T) {
	for _, phase := range []sim.Phase{sim.River, sim.Place, sim.Draft} {
		r := expert().at(9, phase)
		r.player = func(g *sim.Snapshot) input.Buttons {
			dare := ifElse(g.Phase == sim.Place && g.Tick/3%2 == 0, input.Of(input.B), 0)
			return dare | input.Of(ifElse(g.Tick/4%2 == 0, input.Left, input.Right))
		}
		checkFlashes(t, r, func() bool { return r.view.Game.PhaseTicks < 2*sim.Hz })
	}
}

func TestLongFlashLimitInWholeGames(t *testing.T) {
	if os.Getenv("KIOSK_LONG") != "1" {
		t.Skip("set KIOSK_LONG=1 to run")
	}
	games := map[string]func() *rig{"winner": winner, "pair": func() *rig { return watchPair(bot.Greedy, 2) }}
	for _, kind := range []bot.Kind{bot.Idle, bot.Random, bot.Novice} {
		games[kind.String()] = func() *rig { return watch(kind, 2) }
	}
	t.Run("rules 1", func(t *testing.T) { r := classic(); checkFlashes(t, r, r.inStage) })
	for name, begin := range games {
		for _, fast := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/fast=%t", name, fast), func(t *testing.T) {
				r := begin()
				r.fast = fast
				checkFlashes(t, r, r.inStage)
			})
		}
	}
}
