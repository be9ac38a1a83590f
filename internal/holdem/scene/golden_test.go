package scene

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/testutil/golden"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

func expert() *rig { return winner() }

func novice() *rig { return watch(bot.Novice, 1) }

func pair() *rig { return watchPair(bot.Novice, 2) }

func lost() *rig { return novice().at(1, sim.Over) }

func classic() *rig { return watchTeam(sim.Rules1, bot.Team{First: bot.New(bot.Expert, 2)}, 2) }

func initials(r *rig, entries ...arcade.Entry) *rig {
	return r.after(200).with(func(v *view.View) {
		v.Stage, v.Age, v.Length, v.Latest, v.Entries = arcade.StageInitials, 0, stageTicks[arcade.StageInitials], 4, entries
	}).after(200)
}

// screens has a moment from each screen that a player sees.
var screens = map[string]func() *rig{
	"title": func() *rig { return attract(arcade.StageTitle).after(150) },
	"title-first-day": func() *rig {
		return attract(arcade.StageTitle).after(90).with(func(v *view.View) {
			v.Name, v.TopTenName = "The Red Lion", view.Table{Rules: sim.Rules3, Deal: 7}.Name()
			v.FreePlay, v.CreditText = false, "£0.50 MORE"
		}).under("")
	},
	"demo": func() *rig {
		return expert().at(5, sim.Fight).after(200).with(func(v *view.View) { v.Stage = arcade.StageDemo })
	},
	"hands":  func() *rig { return page(view.HandsPage).after(150) },
	"bugs":   func() *rig { return page(view.BugsPage).after(60) },
	"charms": func() *rig { return page(view.CharmsPage).after(60) },
	"scores-pairs": func() *rig {
		return attract(arcade.StageTopTen).after(60).with(func(v *view.View) {
			v.TopTenName, v.Rematch = view.Table{Rules: sim.Rules3, Pairs: true}.Name(), true
			for i := range v.TopTen {
				v.TopTen[i].Partners[0], v.TopTen[i].Rematch = v.TopTen[(i+1)%len(v.TopTen)].Initials, i%4 == 0
			}
		})
	},
	"scores-tournament": func() *rig {
		return attract(arcade.StageTopTen).after(60).with(func(v *view.View) {
			v.TopTenName = view.Table{Rules: sim.Rules3, Difficulty: sim.Easy, Deal: 30, Pairs: true}.Name()
			v.FreePlay, v.Credits, v.CreditText, v.ShortForTwo, v.TopTen[1].Rematch = false, 1, "CREDIT 1+£0.50", true, true
		})
	},
	"scores": func() *rig {
		return attract(arcade.StageTopTen).after(60).with(func(v *view.View) { v.Latest = 3 })
	},
	"scores-warning": func() *rig {
		return attract(arcade.StageTopTen).after(60).with(func(v *view.View) {
			v.TopTen, v.FreePlay, v.Credits, v.CreditText = nil, false, 2, "CREDIT 2"
		}).under(`kiosk.toml, line 4: there is no setting "volme". Did you mean "volume"?`)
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
	"river-with-a-charm": func() *rig {
		return first(bot.Expert, func(g *sim.Snapshot) bool {
			return g.Phase == sim.River && g.PhaseTicks > 20 && g.Has(sim.Underdog) && g.Has(sim.Whetstone) &&
				g.Offers()[g.Cursor].Unit == sim.UnitFor(poker.Pair, poker.Spades)
		})
	},
	"showdown": func() *rig { return expert().at(3, sim.Showdown).after(35) },
	"reveal": func() *rig {
		return expert().at(3, sim.Showdown).until(func(g *sim.Snapshot) bool { return g.Timer == 3 })
	},
	"place": func() *rig {
		return expert().at(6, sim.Place).until(func(g *sim.Snapshot) bool { return g.Phase == sim.Place && g.PhaseTicks > 20 })
	},
	"draft": func() *rig { return expert().at(8, sim.Draft).after(40) },
	"first-kill": func() *rig {
		return expert().until(func(g *sim.Snapshot) bool { return g.Score > 60 && len(g.Bugs()) > 1 }).upTo(sim.BugKilled).after(4)
	},
	"moths":     func() *rig { return expert().at(2, sim.Fight).after(100) },
	"boss":      func() *rig { return expert().at(8, sim.Fight).upTo(sim.BugSpawned).after(60) },
	"wave":      func() *rig { return expert().at(12, sim.Fight).after(500) },
	"king":      func() *rig { return expert().at(16, sim.Fight).after(700) },
	"swarm":     func() *rig { return expert().at(9, sim.Fight).until(fighting(swarm)).after(330) },
	"fog":       func() *rig { return expert().until(fighting(fog)).after(400) },
	"alarm":     func() *rig { return novice().until((*sim.Snapshot).CanSlam).after(20) },
	"slam":      func() *rig { return expert().at(8, sim.Fight).upTo(sim.TableSlammed).after(9) },
	"flight":    func() *rig { return novice().upTo(sim.FlightBegan).after(20) },
	"last-life": func() *rig { return lastLife().after(50) },
	"cleared":   func() *rig { return expert().upTo(sim.DareWon).after(30) },
	"pair-turn": func() *rig { return pair().at(6, sim.River).after(20) },
	"pair-dare": func() *rig { return pair().at(5, sim.Place).after(25) },
	"pair-wave": func() *rig { return pair().at(6, sim.Fight).after(380) },
	"join-refused": func() *rig {
		r := expert().at(1, sim.Fight).after(130).with(func(v *view.View) { v.Inviting, v.FreePlay, v.Refused = true, false, true })
		return r.after(1).with(func(v *view.View) { v.Refused = false }).after(40)
	},
	"left-alone": func() *rig {
		return watch(bot.Idle, 1).at(1, sim.Fight).after(300).with(func(v *view.View) { v.LeavesIn, v.Inviting = 7*arcade.Hz, true })
	},
	"keys-first-pick": func() *rig { return watch(bot.Idle, 1).at(1, sim.Turn).after(100).with(atKeyboard) },
	"keys-left-alone": func() *rig {
		return expert().at(2, sim.River).after(20).with(atKeyboard).with(func(v *view.View) { v.LeavesIn = 7 * arcade.Hz })
	},
	"keys-demo": func() *rig {
		return expert().at(5, sim.Fight).after(320).with(atKeyboard).with(func(v *view.View) { v.Stage = arcade.StageDemo })
	},
	"keys-initials": func() *rig { return initials(lost(), arcade.Entry{Initials: [3]byte{'-', '-', '-'}}).with(atKeyboard) },
	"last-bug":      func() *rig { return novice().until((*sim.Snapshot).Finishable).after(2) },
	"replay-of-rules-1": func() *rig {
		return classic().at(14, sim.Fight).after(330).with(func(v *view.View) { v.Replaying = true })
	},
	"collapse":  func() *rig { return lost().after(25) },
	"game-over": func() *rig { return lost().after(200).with(func(v *view.View) { v.Latest = len(v.TopTen) }) },
	"win":       func() *rig { return winner().at(1, sim.Over).after(260).with(func(v *view.View) { v.Latest = 0 }) },
	"initials":  func() *rig { return initials(lost(), arcade.Entry{Initials: [3]byte{'J', 'O', '-'}, Cursor: 1}) },
	"initials-pair": func() *rig {
		return initials(lost(), arcade.Entry{Initials: [3]byte{'J', 'O', 'E'}, Done: true}, arcade.Entry{Initials: [3]byte{'-', '-', '-'}})
	},
}

func atKeyboard(v *view.View) { v.Method, v.Typing = input.ByKeyboard, true }

func swarm(w *sim.Wave) bool { return slices.Contains(w.Bugs(), sim.Mite) }
func fog(w *sim.Wave) bool   { return w.Modifier == sim.Fog }

func fighting(wanted func(*sim.Wave) bool) func(*sim.Snapshot) bool {
	return func(g *sim.Snapshot) bool { return g.Phase == sim.Fight && wanted(&g.Wave) }
}

// lastLife returns a rig at the moment when a novice is first down to one life.
func lastLife() *rig {
	return first(bot.Novice, func(g *sim.Snapshot) bool { return g.Lives == 1 && !g.Fleeing })
}

// inGuide names the screens that the manual shows.
var inGuide = []string{"title", "river", "place", "wave", "draft", "hands", "bugs"}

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
