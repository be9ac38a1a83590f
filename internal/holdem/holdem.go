// Package holdem is HOLD 'EM OFF on a cabinet: the rules of package sim, with
// their picture, sound and bots, described as an [arcade.Title].
//
// It has no privilege. It imports only public packages and its own, so whatever
// it does, anyone's game can do.
package holdem

import (
	"strconv"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/scene"
	"github.com/kiosk/kiosk/internal/holdem/sound"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
)

var (
	difficulty = arcade.Choice{
		Name: "difficulty", Help: "Easy has weaker bugs and its own top ten.",
		Default: sim.Normal.String(), Choices: []string{sim.Easy.String(), sim.Normal.String()},
	}
	longTimers = arcade.Toggle{Name: "long_timers", Label: "Longer timers", Help: "More time to choose cards and spots."}
	tournament = arcade.Number{
		Name: "tournament_deal", Label: "Tournament deal", Max: maxDeal,
		Help: "From 1 up, every game has that one deal, and its own top ten. 0 deals afresh.",
	}
	shake = arcade.Toggle{Name: "shake", Help: "The picture shakes when a bug gets through.", Default: true}
)

// demoWave is where the demonstration is joined: by then there is an army to
// look at, and the first boss is next.
const demoWave = 4

// maxDeal is small because each deal may have four top tens in each version of the rules, and one save holds them all.
const maxDeal = 30

// walkAwayTicks leaves a slow reader half a minute before the screen asks if anyone is there.
const walkAwayTicks = 60 * arcade.Hz

// Title returns the game. Each Title has one scene and plays one game at a time.
func Title() arcade.Title {
	g := new(game)
	draw := func(c *display.Canvas, _ *arcade.View, alpha float64) { g.Draw(c, alpha) }
	return arcade.Title{
		Name: "HOLD 'EM OFF", Tagline: "pick two cards, place the unit they make, shoot.",
		Program: "kiosk", New: g.begin, Picture: func(c *display.Canvas) { g.loadScene().DrawPicture(c) },
		Players: 2, SoloByDefault: true, Join: func(arcade.Play) bool { return g.rules.Join() },
		Settings: []arcade.Setting{difficulty, longTimers, shake, tournament},
		TopTen:   topTen, PastTopTens: pastTopTens, Note: waveNote,
		Heading: func(name string) string { return string(view.ReadTable(name).AppendHeading(nil)) },
		Rematch: func(s arcade.Settings) bool { return tournament.In(s) == 0 }, WalkAway: walkAwayTicks,
		Replays: true, Rules: int(view.Rules),
		Demo: arcade.Demo{
			Buttons: func(arcade.Play) input.Buttons { return g.demoBot.Buttons(&g.rules) },
			Ready:   func(arcade.Play) bool { return g.rules.Snapshot().Wave.Number >= demoWave },
		},
		Pages: []arcade.Page{
			view.HandsPage: {Ticks: 7 * arcade.Hz, Draw: draw}, view.BugsPage: {Ticks: 5 * arcade.Hz, Draw: draw},
			view.CharmsPage: {Ticks: 7 * arcade.Hz, Draw: draw},
		},
		Screens: arcade.Screens{
			Title: draw, Demo: draw, TopTen: draw, GameOver: draw, Initials: draw,
			Overlay: func(c *display.Canvas, _ *arcade.View, alpha float64) { g.scene.DrawOverlay(c, &g.view, alpha) },
		},
		Watch:    g.watch,
		Lamps:    []arcade.Lamp{{Name: "p2_start", On: func(v *arcade.View) bool { return v.Inviting && v.CanStart() && v.Age%arcade.Hz < arcade.Hz/2 }}},
		Commands: commands(),
		Formats:  arcade.Formats{ReadHeader: readHeader, ScoreJSON: scoreJSON, ReplayJSON: replayJSON, CompareTopTens: compareTopTens},
	}
}

func topTen(s arcade.Settings, players int) string {
	return view.Table{Rules: view.Rules, Difficulty: difficultyIn(s), Deal: tournament.In(s), Pairs: players == 2}.Name()
}

func pastTopTens(s arcade.Settings) (names []string) {
	deal := tournament.In(s)
	for _, t := range []view.Table{{Rules: sim.Rules2, Deal: deal}, {Rules: sim.Rules2, Deal: deal, Pairs: true}, {Rules: sim.Rules1}} {
		t.Difficulty = difficultyIn(s)
		names = append(names, t.Name())
	}
	return names
}

func waveNote(s arcade.Score) string {
	wave, _ := view.ReadFigures(s.Figures)
	return "wave " + strconv.Itoa(wave)
}

// loadScene waits until it is needed, since commands that draw nothing need no art.
func (g *game) loadScene() *scene.Scene {
	if g.scene == nil {
		g.scene = scene.New()
	}
	return g.scene
}

// watch shows each tick to the scene and the sound.
func (g *game) watch(cabinet *arcade.View) {
	v := &g.view
	*v = view.View{View: *cabinet, Shake: shake.In(cabinet.Settings)}
	if cabinet.Play != nil {
		v.Game = g.rules.Snapshot()
	}
	if cabinet.Updated {
		v.Events = g.rules.Events()
	}
	g.loadScene().Update(v)
	sound.Accompany(v, cabinet.Speaker)
}
