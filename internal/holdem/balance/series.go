package main

import (
	"slices"
	"time"

	"github.com/kiosk/kiosk/sim"
)

// series is one team's games, a game for each seed.
type series []outcome

// percentile is 0 for no games.
func (s series) percentile(p int, of func(*outcome) int) int {
	if len(s) == 0 {
		return 0
	}
	values := make([]int, len(s))
	for i := range s {
		values[i] = of(&s[i])
	}
	slices.Sort(values)
	return values[len(values)*p/100]
}

func (s series) median(of func(*outcome) int) int { return s.percentile(50, of) }

func (s series) mean(of func(*outcome) int) float64 {
	total := 0
	for i := range s {
		total += of(&s[i])
	}
	return float64(total) / float64(max(len(s), 1))
}

// where returns the games for which something is true.
func (s series) where(is func(*outcome) bool) series {
	return slices.DeleteFunc(slices.Clone(s), func(o outcome) bool { return !is(&o) })
}

func (s series) percent(is func(*outcome) bool) float64 {
	return 100 * float64(len(s.where(is))) / float64(max(len(s), 1))
}

func won(o *outcome) bool  { return o.Won }
func score(o *outcome) int { return o.Score }

func (s series) wave() int          { return s.median(func(o *outcome) int { return o.Wave }) }
func (s series) cleared() float64   { return s.mean((*outcome).cleared) }
func (s series) topScore() int      { return s.percentile(90, score) }
func (s series) wins() float64      { return s.percent(won) }
func (s series) firstBoss() float64 { return s.percent(func(o *outcome) bool { return o.killedBoss }) }

func (s series) length() time.Duration {
	return duration(s.median(func(o *outcome) int { return o.Ticks }))
}

func (s series) firstLoss() time.Duration {
	return duration(s.median(func(o *outcome) int { return o.firstLoss }))
}

func (s series) longestWait() (longest time.Duration) {
	for i := range s {
		longest = max(longest, time.Duration(s[i].longestWait)*time.Second/sim.Hz)
	}
	return longest.Round(10 * time.Millisecond)
}

func duration(ticks int) time.Duration { return time.Duration(ticks/sim.Hz) * time.Second }

func (s series) hurtIn(wave int) float64 {
	return s.percent(func(o *outcome) bool { return o.livesLost[wave-1] > 0 })
}

func (s series) ratio(part, whole func(*outcome) int) float64 {
	return 100 * s.mean(part) / max(s.mean(whole), 1e-9)
}

func (s series) accuracy() float64 {
	return s.ratio(func(o *outcome) int { return o.hits }, func(o *outcome) int { return o.shots })
}

func (s series) smallerHands() float64 {
	return s.ratio(func(o *outcome) int { return o.smaller }, func(o *outcome) int { return o.turns })
}

// scoreSpread is from the 10th to the 90th percentile, as a percentage of the median.
func (s series) scoreSpread() float64 {
	return 100 * float64(s.percentile(90, score)-s.percentile(10, score)) / float64(max(s.median(score), 1))
}

// comparedPlacements stops short of a full table, on which any two games look alike.
const comparedPlacements = 12

// sharedPlacements compares each game's first placements with the next game's. It is
// the percentage that the other game also has on that pad, in whatever order.
func (s series) sharedPlacements() float64 {
	shared, all := 0, 0
	for i := 1; i < len(s); i++ {
		n := min(comparedPlacements, s[i-1].Wave, s[i].Wave)
		others := slices.Clone(s[i-1].pads[:n])
		for _, pad := range s[i].pads[:n] {
			if j := slices.Index(others, pad); j >= 0 {
				others = slices.Delete(others, j, j+1)
				shared++
			}
		}
		all += n
	}
	return 100 * float64(shared) / float64(max(all, 1))
}
