package holdem

import (
	"cmp"
	"strconv"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/scene"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
)

// game is the [arcade.Play]. Every game reuses it, so that attract mode allocates nothing.
type game struct {
	rules   sim.Game
	demoBot bot.Bot
	scene   *scene.Scene
	view    view.View
}

func (g *game) begin(s arcade.Setup) arcade.Play {
	g.rules, g.demoBot = sim.New(optionsOf(s), seedOf(s)), bot.New(bot.Greedy, seedOf(s))
	return g
}

func (g *game) Update(in input.State)                 { g.rules.StepPair(in.Held, in.P2.Held) }
func (g *game) Draw(c *display.Canvas, alpha float64) { g.scene.Draw(c, &g.view, alpha) }
func (g *game) Over() bool                            { return g.rules.Over() }
func (g *game) Result() arcade.Result                 { return resultOf(g.rules.Result()) }
func (g *game) Speed() float64                        { return float64(g.rules.Speed()) }

func (g *game) AppendStatus(line []byte) []byte {
	s := g.rules.Snapshot()
	line = strconv.AppendInt(append(line, "wave "...), int64(s.Wave.Number), 10)
	line = append(append(line, ", "...), s.Phase.String()...)
	return strconv.AppendInt(append(line, ", score "...), int64(s.Score), 10)
}

func optionsOf(s arcade.Setup) sim.Options {
	rules := max(sim.RulesVersion(s.Rules), sim.Rules1) // a replay must not mean "the newest"
	return sim.Options{Rules: rules, Difficulty: difficultyIn(s.Settings), LongTimers: longTimers.In(s.Settings)}
}

func difficultyIn(s arcade.Settings) sim.Difficulty {
	if difficulty.In(s) == sim.Easy.String() {
		return sim.Easy
	}
	return sim.Normal
}

// seedOf returns the seed of the deal, which in a tournament is not the cabinet's.
func seedOf(s arcade.Setup) sim.Seed {
	return cmp.Or(sim.Seed(tournament.In(s.Settings)), sim.Seed(s.Seed))
}

func setupOf(o sim.Options, seed sim.Seed) arcade.Setup {
	return arcade.Setup{Seed: uint64(seed), Rules: int(o.Rules), Settings: arcade.Settings{
		difficulty.Name: o.Difficulty.String(), longTimers.Name: strconv.FormatBool(o.LongTimers),
	}}
}

func resultOf(r sim.Result) arcade.Result {
	return arcade.Result{Score: r.Score, Won: r.Won, Figures: view.Figures(r.Wave, r.BestHand), Digest: uint64(r.Digest)}
}
