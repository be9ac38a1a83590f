package main

import (
	"runtime"
	"slices"
	"sync"

	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

// game is a bots' game, and what was seen of it. It is a value: a copy plays on alone.
type game struct {
	rules sim.Game
	team  bot.Team
	outcome
}

type outcome struct {
	sim.Result
	shots, hits       int
	killedBoss        bool           // the first one
	livesLost         [sim.Waves]int // in each wave
	firstLoss         int            // the tick of the first lost life, or of the end
	turns, smaller    int            // turn cards taken, and those that made less than the biggest hand
	wait, longestWait int            // ticks of a wave with no bug on the screen to shoot
	pads              [sim.Waves]int // where each wave's unit went
}

// cleared counts the waves that were survived.
func (o *outcome) cleared() int {
	if o.Won {
		return o.Wave
	}
	return o.Wave - 1
}

// playUntil plays to the start of a phase, or to the end if that is sooner.
func (g *game) playUntil(phase sim.Phase) {
	s := g.rules.Snapshot()
	for arrived := false; !arrived && !g.rules.Over(); arrived = s.Phase == phase && s.PhaseTicks == 0 {
		var offers [3]sim.Offer
		inTurn := s.Phase == sim.Turn
		copy(offers[:], s.Offers())
		g.team.Step(&g.rules)
		g.noteWait(s)
		for _, e := range g.rules.Events() {
			g.note(e, s)
			if e.Kind == sim.CardTaken && inTurn {
				g.noteTurn(e, offers[:])
			}
		}
	}
	g.Result = g.rules.Result()
}

func (o *outcome) note(e sim.Event, s *sim.Snapshot) {
	switch e.Kind {
	case sim.ShotHit:
		o.shots++
		o.hits++
	case sim.ShotMissed:
		o.shots++
	case sim.BugKilled:
		o.killedBoss = o.killedBoss || e.Bug.Boss() && s.Wave.Act == 1
	case sim.BugLeaked:
		o.livesLost[s.Wave.Number-1] += e.Amount
	case sim.UnitPlaced:
		o.pads[s.Wave.Number-1] = e.Index
	default:
	}
	if o.firstLoss == 0 && (e.Kind == sim.BugLeaked && e.Amount > 0 || e.Kind == sim.GameWon) {
		o.firstLoss = s.Tick
	}
}

// noteWait does not count a moth as something to shoot, since a player may not want its card.
func (o *outcome) noteWait(s *sim.Snapshot) {
	o.wait++
	if s.Phase != sim.Fight || !s.Fleeing && slices.ContainsFunc(s.Bugs(), func(b sim.Bug) bool { return b.At.X >= 0 }) {
		o.wait = 0
	}
	o.longestWait = max(o.longestWait, o.wait)
}

func (o *outcome) noteTurn(taken sim.Event, offers []sim.Offer) {
	o.turns++
	if slices.ContainsFunc(offers, func(other sim.Offer) bool { return other.Makes > taken.Hand }) {
		o.smaller++
	}
}

// trial says which games to play.
type trial struct {
	options sim.Options
	first   sim.Seed
	seeds   int
}

// each calls play for every seed, on all cores, and returns the results in order.
func each[T any](t trial, play func(sim.Seed) T) []T {
	results := make([]T, t.seeds)
	workers := runtime.GOMAXPROCS(0)
	var wg sync.WaitGroup
	for worker := range workers {
		wg.Go(func() {
			for i := worker; i < t.seeds; i += workers {
				results[i] = play(t.first + sim.Seed(i))
			}
		})
	}
	wg.Wait()
	return results
}

func (t trial) play(team func(sim.Seed) bot.Team) series {
	return each(t, func(seed sim.Seed) outcome {
		g := game{rules: sim.New(t.options, seed), team: team(seed)}
		g.playUntil(sim.Over)
		return g.outcome
	})
}

func (t trial) alone(kind bot.Kind, h bot.Handicap) series {
	return t.play(func(seed sim.Seed) bot.Team { return bot.Team{First: bot.New(kind, seed).With(h)} })
}

func (t trial) expertWith(partner bot.Kind) series {
	return t.play(func(seed sim.Seed) bot.Team { return bot.Partnered(bot.New(bot.Expert, seed), partner, seed) })
}
