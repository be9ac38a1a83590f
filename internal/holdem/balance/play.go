package main

import (
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

// game is the outcome of one bot's game.
type game struct {
	sim.Result
	shots, hits int
	killedBoss  bool           // the first one
	livesLost   [sim.Waves]int // in each wave
}

func play(o sim.Options, player bot.Bot, seed sim.Seed) game {
	var out game
	g := sim.New(o, seed)
	for !g.Over() {
		g.Step(player.Buttons(&g))
		wave := &g.Snapshot().Wave
		for _, e := range g.Events() {
			switch e.Kind {
			case sim.ShotHit:
				out.shots++
				out.hits++
			case sim.ShotMissed:
				out.shots++
			case sim.BugKilled:
				out.killedBoss = out.killedBoss || e.Bug.Boss() && wave.Act == 1
			case sim.BugLeaked:
				out.livesLost[wave.Number-1] += e.Amount
			default:
			}
		}
	}
	out.Result = g.Result()
	return out
}

// series is one bot's games on the seeds from 1 up.
type series []game

func playSeries(o sim.Options, kind bot.Kind, h bot.Handicap, seeds int) series {
	games := make(series, seeds)
	workers := runtime.GOMAXPROCS(0)
	var wg sync.WaitGroup
	for first := range workers {
		wg.Go(func() {
			for i := first; i < seeds; i += workers {
				seed := sim.Seed(i + 1)
				games[i] = play(o, bot.New(kind, seed).With(h), seed)
			}
		})
	}
	wg.Wait()
	return games
}

func (s series) median(of func(game) int) int {
	values := make([]int, len(s))
	for i, g := range s {
		values[i] = of(g)
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func (s series) sum(of func(game) int) (total int) {
	for _, g := range s {
		total += of(g)
	}
	return total
}

// percent returns the share of the games for which something is true.
func (s series) percent(is func(game) bool) float64 {
	n := 0
	for _, g := range s {
		if is(g) {
			n++
		}
	}
	return 100 * float64(n) / float64(len(s))
}

func (s series) wave() int  { return s.median(func(g game) int { return g.Wave }) }
func (s series) score() int { return s.median(func(g game) int { return g.Score }) }

func (s series) meanWave() float64 {
	return float64(s.sum(func(g game) int { return g.Wave })) / float64(len(s))
}

func (s series) length() time.Duration {
	return time.Duration(s.median(func(g game) int { return g.Ticks })) * time.Second / sim.Hz
}

func (s series) wins() float64      { return s.percent(func(g game) bool { return g.Won }) }
func (s series) firstBoss() float64 { return s.percent(func(g game) bool { return g.killedBoss }) }

func (s series) accuracy() float64 {
	return 100 * float64(s.sum(func(g game) int { return g.hits })) / float64(max(s.sum(func(g game) int { return g.shots }), 1))
}

// reaching returns the games that got as far as a wave.
func (s series) reaching(wave int) series {
	return slices.DeleteFunc(slices.Clone(s), func(g game) bool { return g.Wave < wave })
}
