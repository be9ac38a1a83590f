package scene

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// rig is a scene fed by a bot's game, or by views made by hand.
type rig struct {
	scene     *Scene
	view      *view.View
	canvas    display.Canvas
	spectator *cabinet.Spectator
	player    func(*sim.Game) input.Buttons
	fast      bool // the bot's waves are switched to double speed
}

func watch(kind bot.Kind, seed sim.Seed) *rig {
	player := bot.New(kind, seed)
	r := &rig{scene: New(), spectator: cabinet.NewSpectator(sim.Options{}, seed), player: player.Buttons}
	r.view = r.spectator.View()
	r.view.Table = someScores()
	r.scene.Update(r.view)
	return r
}

// page returns a rig at the start of a stage that has no game.
func page(stage arcade.Stage) *rig {
	view := view.View{Stage: stage, Settings: settings.Defaults(), Table: someScores(), Latest: -1}
	r := &rig{scene: New(), view: &view}
	r.scene.Update(r.view)
	return r
}

func someScores() (table cabinet.Table) {
	for i, name := range []string{"ACE", "MOW", "J-9", "KAT", "BUG", "ZED", "PIP"} {
		table[i] = cabinet.Score{
			Initials: cabinet.Initials([]byte(name)), Points: 412_350 / (1 + i*i), Wave: sim.Waves - 3*i,
			Won: i == 0, BestHand: poker.StraightFlush - poker.Category(i),
		}
	}
	return table
}

func (r *rig) step() {
	if r.spectator == nil {
		r.view.Age++
	} else {
		held := r.player(r.spectator.Game())
		if g := r.view.Game; r.fast && g.Phase == sim.Fight && !g.Fast && g.Tick%2 == 0 {
			held |= input.Of(input.B)
		}
		r.spectator.Step(held)
	}
	r.scene.Update(r.view)
}

func (r *rig) after(ticks int) *rig {
	for range ticks {
		r.step()
	}
	return r
}

// until plays on to the first tick at which the game is as wanted.
func (r *rig) until(wanted func(*sim.Snapshot) bool) *rig {
	for !wanted(r.view.Game) {
		if r.view.Stage == arcade.StageGameOver {
			panic("the game ended before the wanted moment: choose another seed")
		}
		r.step()
	}
	return r
}

// at plays on to the start of a phase, in that wave or the first after it.
func (r *rig) at(wave int, phase sim.Phase) *rig {
	return r.until(func(g *sim.Snapshot) bool { return g.Wave.Number >= wave && g.Phase == phase })
}

func (r *rig) with(change func(*view.View)) *rig {
	change(r.view)
	return r
}

func (r *rig) draw() *display.Canvas {
	r.scene.Draw(&r.canvas, r.view, 1)
	return &r.canvas
}

// winner returns a rig at the start of the first game that the expert wins.
func winner() *rig {
	for seed := sim.Seed(1); ; seed++ {
		game, player := sim.New(sim.Options{}, seed), bot.New(bot.Expert, seed)
		for !game.Over() {
			game.Step(player.Buttons(&game))
		}
		if game.Result().Won {
			return watch(bot.Expert, seed)
		}
	}
}
