package scene

import (
	"fmt"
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
		if r.fast && r.view.Game.Phase == sim.Fight {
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
	for _, r := range []*rig{attract(arcade.StageTitle), page(view.HandsPage), page(view.BugsPage), attract(arcade.StageTopTen)} {
		checkFlashes(t, r, r.inStage)
	}
}

func TestFlashLimitInTheBusiestWaves(t *testing.T) {
	for _, wave := range []int{6, 12} { // a swarm, and a boss with an escort
		r := expert().at(wave, sim.Turn)
		r.fast = true
		checkFlashes(t, r, func() bool { return r.view.Game.Wave.Number == wave && r.inStage() })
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
	for _, phase := range []sim.Phase{sim.River, sim.Place} {
		r := expert().at(9, phase)
		r.player = func(g *sim.Game) input.Buttons {
			return input.Of(ifElse(g.Snapshot().Tick/4%2 == 0, input.Left, input.Right))
		}
		checkFlashes(t, r, func() bool { return r.view.Game.PhaseTicks < 2*sim.Hz })
	}
}

func TestLongFlashLimitInWholeGames(t *testing.T) {
	if os.Getenv("KIOSK_LONG") != "1" {
		t.Skip("set KIOSK_LONG=1 to run")
	}
	for _, kind := range []bot.Kind{bot.Idle, bot.Random, bot.Novice, bot.Greedy, bot.Expert} {
		for _, fast := range []bool{false, true} {
			t.Run(fmt.Sprintf("%v/fast=%t", kind, fast), func(t *testing.T) {
				r := watch(kind, 2)
				r.fast = fast
				checkFlashes(t, r, r.inStage)
			})
		}
	}
}
