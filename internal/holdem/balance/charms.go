package main

import (
	"slices"

	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

// charmWorth is what came of the drafts that offered one charm.
type charmWorth struct {
	offered int
	gained  int     // waves, over taking no charm
	best    float64 // drafts in which it led furthest; equals share one
}

type charmWorths [sim.LastStand + 1]charmWorth

// charms plays the expert's game on from each draft four times: with each charm, and with none.
func (t trial) charms() (all charmWorths) {
	for _, worths := range each(t, t.forkDrafts) {
		for c, w := range worths {
			all[c].offered += w.offered
			all[c].gained += w.gained
			all[c].best += w.best
		}
	}
	return all
}

func (t trial) forkDrafts(seed sim.Seed) (worths charmWorths) {
	g := game{rules: sim.New(t.options, seed), team: bot.Team{First: bot.New(bot.Expert, seed)}}
	for g.playUntil(sim.Draft); !g.rules.Over(); g.playUntil(sim.Draft) {
		if !g.rules.Snapshot().CanSkip() {
			continue
		}
		offers, without := g.rules.Snapshot().CharmOffers(), g.clearedWith(sim.NoCharm)
		gains := make([]int, len(offers))
		for i, c := range offers {
			gains[i] = g.clearedWith(c) - without
		}
		most := slices.Max(gains)
		equals := len(slices.DeleteFunc(slices.Clone(gains), func(gain int) bool { return gain < most }))
		for i, c := range offers {
			worths[c] = charmWorth{offered: 1, gained: gains[i]}
			if gains[i] == most {
				worths[c].best = 1 / float64(equals)
			}
		}
	}
	return worths
}

// clearedWith plays a copy of the game to its end.
func (g *game) clearedWith(c sim.Charm) int {
	fork := *g
	fork.team.First = fork.team.First.Taking(c)
	fork.playUntil(sim.Over)
	return fork.cleared()
}
