package scene

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/testutil/golden"
	"github.com/kiosk/kiosk/sim"
)

func expert() *rig { return watch(bot.Expert, 2) }

func lost() *rig { return watch(bot.Novice, 1).at(1, sim.Over) }

// screens has a moment from each screen that a player sees.
var screens = map[string]func() *rig{
	"title": func() *rig { return attract(arcade.StageTitle).after(150) },
	"title-first-day": func() *rig {
		return attract(arcade.StageTitle).after(90).with(func(v *view.View) {
			v.Name = "The Red Lion"
			v.FreePlay, v.Price, v.Coins = false, 2, 1
		}).under(session.State{Unwired: true})
	},
	"demo": func() *rig {
		return expert().at(5, sim.Fight).after(200).with(func(v *view.View) { v.Stage = arcade.StageDemo })
	},
	"hands": func() *rig { return page(view.HandsPage).after(150) },
	"bugs":  func() *rig { return page(view.BugsPage).after(60) },
	"scores": func() *rig {
		return attract(arcade.StageTopTen).after(60).with(func(v *view.View) { v.Latest = 3 })
	},
	"scores-warning": func() *rig {
		return attract(arcade.StageTopTen).after(60).with(func(v *view.View) {
			v.TopTen, v.FreePlay, v.Credits = nil, false, 2
		}).under(session.State{Notice: warning.Notice{Text: `kiosk.toml, line 4: there is no setting "volme". Did you mean "volume"?`}})
	},
	"deal": func() *rig { return expert().after(20) },
	"turn": func() *rig {
		return expert().until(func(g *sim.Snapshot) bool {
			return g.PhaseTicks == 20 && slices.ContainsFunc(g.Offers(), func(o sim.Offer) bool { return o.Opens == sim.StraightDraw })
		})
	},
	"river": func() *rig {
		return expert().at(7, sim.River).until(func(g *sim.Snapshot) bool {
			return g.Phase == sim.River && g.PhaseTicks > 20 && g.Offers()[g.Cursor].Improves
		})
	},
	"showdown": func() *rig { return expert().at(3, sim.Showdown).after(35) },
	"reveal": func() *rig {
		return expert().at(3, sim.Showdown).until(func(g *sim.Snapshot) bool { return g.Timer == 3 })
	},
	"place": func() *rig {
		return expert().at(6, sim.Place).until(func(g *sim.Snapshot) bool { return g.PhaseTicks > 20 && g.Cursor%5 > 0 })
	},
	"moths":     func() *rig { return expert().at(2, sim.Fight).after(100) },
	"boss":      func() *rig { return expert().at(8, sim.Fight).after(110) },
	"wave":      func() *rig { return watch(bot.Greedy, 2).at(8, sim.Fight).after(560) },
	"swarm":     func() *rig { return expert().at(14, sim.Fight).after(330) },
	"fog":       func() *rig { return expert().at(11, sim.Fight).after(400) },
	"cleared":   func() *rig { return expert().at(2, sim.Cleared).after(20) },
	"collapse":  func() *rig { return lost().after(25) },
	"game-over": func() *rig { return lost().after(200) },
	"win":       func() *rig { return winner().at(1, sim.Over).after(260) },
	"initials": func() *rig {
		return lost().after(200).with(func(v *view.View) {
			v.Stage, v.Length, v.Latest = arcade.StageInitials, session.Initials.Length(), 4
			v.Entries = []arcade.Entry{{Initials: [3]byte{'J', 'O', 'A'}, Cursor: 1}}
		})
	},
}

// inGuide names the screens that the manual shows.
var inGuide = []string{"title", "river", "place", "wave", "hands", "bugs"}

func TestGoldenScreens(t *testing.T) {
	for name, reach := range screens {
		t.Run(name, func(t *testing.T) {
			c := reach().draw()
			golden.Check(t, name, c)
			if slices.Contains(inGuide, name) {
				golden.Publish(t, "../../../docs/img/"+name+".png", c)
			}
		})
	}
}
