package scene

import (
	"slices"
	"sync"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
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
	team   bot.Team
	player func(*sim.Snapshot) input.Buttons // if it is set, it plays in the team's place
	fast   bool                              // the bot's waves are switched to double speed

	// The cabinet draws these over the scene.
	notice warning.Notice
	hint   string
}

// stageTicks is how long the cabinet gives each stage.
var stageTicks = map[arcade.Stage]int{
	arcade.StageTitle: 5 * arcade.Hz, arcade.StageDemo: 24 * arcade.Hz, arcade.StageTopTen: 5 * arcade.Hz,
	arcade.StageGameOver: 6 * arcade.Hz, arcade.StageInitials: 20 * arcade.Hz,
}

func newRig(stage arcade.Stage) *rig {
	return &rig{scene: New(), view: &view.View{Shake: true, View: arcade.View{
		Stage: stage, Length: stageTicks[stage],
		Name: gameName, FreePlay: true, CreditText: "FREE PLAY", TopTen: someScores(), Latest: -1,
		TopTenName: view.Table{Rules: sim.Rules3}.Name(),
	}}}
}

// watch returns a rig at the start of a bot's game.
func watch(kind bot.Kind, seed sim.Seed) *rig {
	return watchTeam(sim.Rules3, bot.Team{First: bot.New(kind, seed)}, seed)
}

// watchPair returns a rig at the start of a game by the expert and a partner.
func watchPair(partner bot.Kind, seed sim.Seed) *rig {
	return watchTeam(sim.Rules3, bot.Partnered(bot.New(bot.Expert, seed), partner, seed), seed)
}

func watchTeam(rules sim.RulesVersion, team bot.Team, seed sim.Seed) *rig {
	r, game := newRig(arcade.StagePlay), sim.New(sim.Options{Rules: rules}, seed)
	r.game, r.team, r.view.Game = &game, team, game.Snapshot()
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
			Figures: view.Figures(16-2*i, poker.StraightFlush-poker.Category(i)),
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
	v.Events = nil
	switch g := v.Game; {
	case r.game.Over():
		if v.Stage == arcade.StagePlay {
			v.Stage, v.Age, v.Length = arcade.StageGameOver, 0, stageTicks[arcade.StageGameOver]
		}
		return
	case r.player != nil:
		v.Held = r.player(g)
		r.game.Step(v.Held)
	case r.fast && g.Phase == sim.Fight && !g.Fast && !g.Alarm && g.Tick%8 == 0:
		v.Held = input.Of(input.B)
		r.game.StepPair(v.Held, v.Held)
	default:
		v.Held, _ = r.team.Step(r.game)
	}
	v.Events = r.game.Events()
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

// upTo plays on to the next event of a kind.
func (r *rig) upTo(kind sim.EventKind) *rig {
	return r.after(1).until(func(*sim.Snapshot) bool { return r.saw(kind) })
}

func (r *rig) saw(kind sim.EventKind) bool {
	return slices.ContainsFunc(r.view.Events, func(e sim.Event) bool { return e.Kind == kind })
}

func (r *rig) with(change func(*view.View)) *rig {
	change(r.view)
	return r
}

// under puts the scene under a notice, or with none under the first day's hint.
func (r *rig) under(notice string) *rig {
	schema, err := settings.NewSchema("kiosk", gameName, settings.Game{Program: "kiosk", Needs: controls.Needs{Players: 1}})
	if err != nil {
		panic(err)
	}
	if r.notice.Text = notice; notice == "" {
		r.hint = new(screen.WiringHint).Text(schema.Defaults())
	}
	return r
}

func (r *rig) draw() *display.Canvas { return r.drawAt(1) }

func (r *rig) drawAt(alpha float64) *display.Canvas {
	r.scene.Draw(&r.canvas, r.view, alpha)
	if r.view.Stage == arcade.StagePlay {
		r.scene.DrawOverlay(&r.canvas, r.view, alpha)
	}
	screen.Notices(&r.canvas, int64(r.view.Age), ifElse(r.view.Stage == arcade.StageTitle, screen.Foot, screen.Head), r.notice, r.hint)
	return &r.canvas
}

// winner returns a rig at the start of the first game that the expert wins.
func winner() *rig { return watch(bot.Expert, winningSeed()) }

var winningSeed = sync.OnceValue(func() sim.Seed {
	return firstSeed(bot.Expert, func(g *sim.Snapshot) bool { return g.Won })
})

// first returns a rig at the wanted moment, in the first of a bot's games that has one.
func first(kind bot.Kind, wanted func(*sim.Snapshot) bool) *rig {
	return watch(kind, firstSeed(kind, wanted)).until(wanted)
}

func firstSeed(kind bot.Kind, wanted func(*sim.Snapshot) bool) sim.Seed {
	for seed := sim.Seed(1); ; seed++ {
		game, player := sim.New(sim.Options{Rules: sim.Rules3}, seed), bot.New(kind, seed)
		for !game.Over() {
			if game.Step(player.Buttons(&game)); wanted(game.Snapshot()) {
				return seed
			}
		}
	}
}
