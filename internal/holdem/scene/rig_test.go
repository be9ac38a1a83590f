package scene

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// rig is a scene fed by a bot's game, or by views made by hand.
type rig struct {
	scene  *Scene
	view   *view.View
	canvas display.Canvas
	game   *sim.Game
	player func(*sim.Game) input.Buttons
	fast   bool // the bot's waves are switched to double speed

	// cabinet, if it is set, has notices to draw over the scene.
	cabinet *session.State
	notices screen.Notices
}

func newRig(stage arcade.Stage) *rig {
	return &rig{scene: New(), view: &view.View{Shake: true, View: arcade.View{
		Stage: stage, Length: session.Stage(stage).Length(),
		Name: gameName, FreePlay: true, Price: 1, TopTen: someScores(), Latest: -1,
	}}}
}

// watch returns a rig at the start of a bot's game.
func watch(kind bot.Kind, seed sim.Seed) *rig {
	r, game, player := newRig(arcade.StagePlay), sim.New(sim.Options{}, seed), bot.New(kind, seed)
	r.game, r.player, r.view.Game = &game, player.Buttons, game.Snapshot()
	r.scene.Update(r.view)
	return r
}

// attract returns a rig at the start of a stage that has no game.
func attract(stage arcade.Stage) *rig {
	r := newRig(stage)
	r.scene.Update(r.view)
	return r
}

// page returns a rig at the start of one of the game's own pages.
func page(index int) *rig {
	return attract(arcade.StagePage).with(func(v *view.View) { v.Page, v.Length = index, 7*arcade.Hz })
}

func someScores() (topTen []arcade.Score) {
	for i, name := range []string{"ACE", "MOW", "J-9", "KAT", "BUG", "ZED", "PIP"} {
		topTen = append(topTen, arcade.Score{
			Initials: [3]byte([]byte(name)), Points: 412_350 / (1 + i*i), Won: i == 0,
			Figures: view.Figures(sim.Waves-3*i, poker.StraightFlush-poker.Category(i)),
		})
	}
	return topTen
}

func (r *rig) step() {
	r.view.Age++
	if r.game != nil {
		r.play()
	}
	r.scene.Update(r.view)
}

// play runs one tick of the game. After its end it lets the ending play out.
func (r *rig) play() {
	v := r.view
	v.Held, v.Events = r.player(r.game), nil
	if g := v.Game; r.fast && g.Phase == sim.Fight && !g.Fast && g.Tick%2 == 0 {
		v.Held |= input.Of(input.B)
	}
	switch {
	case !r.game.Over():
		r.game.Step(v.Held)
		v.Events = r.game.Events()
	case v.Stage == arcade.StagePlay:
		v.Stage, v.Age, v.Length = arcade.StageGameOver, 0, session.GameOver.Length()
	}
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

// under puts the scene under the notices of a cabinet with the default settings.
func (r *rig) under(cabinet session.State) *rig {
	schema, err := settings.NewSchema("kiosk", gameName, 1)
	if err != nil {
		panic(err)
	}
	cabinet.Stage, cabinet.Tick, cabinet.Settings = session.Stage(r.view.Stage), int64(r.view.Age), schema.Defaults()
	r.cabinet = &cabinet
	return r
}

func (r *rig) draw() *display.Canvas { return r.drawAt(1) }

func (r *rig) drawAt(alpha float64) *display.Canvas {
	r.scene.Draw(&r.canvas, r.view, alpha)
	if r.cabinet != nil {
		r.notices.Draw(&r.canvas, r.cabinet)
	}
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
