package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

func between[T cmp.Ordered](v, low, high T) bool { return low <= v && v <= high }

func percent(v float64) string { return fmt.Sprintf("%.1f%%", v) }

func (r *report) targets() {
	expert, novice, masher, idle := r.played[bot.Expert], r.played[bot.Novice], r.played[bot.Masher], r.played[bot.Idle]
	winners, biggest := expert.where(won), r.alone(bot.Expert, bot.BiggestHand)
	fmt.Fprintln(r.out, "\nmeasure\tfigure\t\ttarget")
	row := func(measure, figure string, met bool, target string) {
		fmt.Fprintf(r.out, "%s\t%s\t%s\t%s\n", measure, figure, r.verdict(met), target)
	}
	row("turn picks that are not the biggest hand", percent(expert.smallerHands()), between(expert.smallerHands(), 30, 60), "30-60%")
	row("wins, always taking the biggest hand", percent(biggest.wins()), biggest.wins() < 10, "under 10%")
	row("wins, planning", percent(expert.wins()), between(expert.wins(), 25, 50), "25-50%")
	row("placements that two games share", percent(expert.sharedPlacements()), expert.sharedPlacements() < 50, "under 50%")
	row("the expert's first lost life", expert.firstLoss().String(), expert.firstLoss() < 4*time.Minute, "before 4m")
	row("a winning game", winners.length().String(), between(winners.length(), 7*time.Minute, 9*time.Minute), "7-9m")
	row("spread of winners' scores", percent(winners.scoreSpread()), winners.scoreSpread() >= 25, "25% or more")
	all := slices.Concat(r.played[:]...)
	for partner := range bot.Expert + 1 {
		pair := r.expertWith(partner)
		met, target := pair.wins() >= expert.wins(), "no fewer than alone"
		switch partner {
		case bot.Idle:
			met, target = between(pair.wins()-expert.wins(), -10, 10), "within 10 points of alone"
		case bot.Expert:
			met, target = between(pair.wins(), 35, 65), "35-65%"
		default:
		}
		row(fmt.Sprintf("the expert's wins with a partner: %v", partner), percent(pair.wins()), met, target)
		all = append(all, pair...)
	}
	row("the idle bot's last wave", strconv.Itoa(idle.wave()), idle.wave() <= 4 && idle.wave() < masher.wave(), "4 or less, and below the masher's")
	row("a novice's last wave", strconv.Itoa(novice.wave()), between(novice.wave(), 7, 10), "7-10")
	row("a novice's game", novice.length().String(), between(novice.length(), 150*time.Second, 4*time.Minute), "2m30s-4m")
	timesIdle := float64(novice.median(score)) / float64(max(idle.median(score), 1))
	row("a novice's score, in idle scores", fmt.Sprintf("%.1f", timesIdle), timesIdle >= 5, "5 or more")
	row("novices who kill the first boss", percent(novice.firstBoss()), novice.firstBoss() >= 80, "80% or more")
	row("the longest wait in any wave", all.longestWait().String(), all.longestWait() <= 2*time.Second, "2s or less")
	row("mashers who lose a life in wave 1", percent(masher.hurtIn(1)), masher.hurtIn(1) == 0, "none")
}

// A decision matters if doing without it costs this many waves, or this percentage of a top score.
const (
	minWavesLost = 0.25
	minScoreLost = 10
)

// closely has more seeds, because the difference between two series is noisier than either.
func (t trial) closely() trial {
	t.seeds *= 3
	return t
}

func (r *report) decisions() {
	t := r.closely()
	expert := t.alone(bot.Expert, bot.NoHandicap)
	fmt.Fprintf(r.out, "\nOn %d seeds the expert clears %.1f waves on average, and its top score (90th percentile) is %d.\n", t.seeds, expert.cleared(), expert.topScore())
	fmt.Fprintf(r.out, "Each handicap must cost it %v waves, or %d%% of that score.\n\n", minWavesLost, minScoreLost)
	fmt.Fprintln(r.out, "handicap\twaves lost\ttop score lost\twins\t")
	for h := bot.NoShooting; h <= bot.OnlyClubs; h++ {
		s := t.alone(bot.Expert, h)
		waves, points := expert.cleared()-s.cleared(), 100-100*float64(s.topScore())/float64(expert.topScore())
		fmt.Fprintf(r.out, "%v\t%.2f\t%.0f%%\t%.1f%%\t%s\n", h, waves, points, s.wins(), r.verdict(waves >= minWavesLost || points >= minScoreLost))
	}
}

func (r *report) charmTable() {
	worths, drafts := r.closely().charms(), 0.0
	for _, w := range worths {
		drafts += w.best
	}
	// A game offers each charm once, so the share of the drafts that offer it is the harder test.
	fmt.Fprintf(r.out, "\nOn %d seeds, each charm must gain the expert 0.5-2 waves over taking none.\n", r.closely().seeds)
	fmt.Fprint(r.out, "It may be the best in at most a quarter of all drafts, and half of those that offer it.\n\n")
	fmt.Fprintln(r.out, "charm\twaves gained\tbest, of all\tbest, when offered\t")
	for c := sim.Underdog; c <= sim.LastStand; c++ {
		w := worths[c]
		offered := float64(max(w.offered, 1))
		gain, ofAll, ofOffered := float64(w.gained)/offered, 100*w.best/max(drafts, 1), 100*w.best/offered
		fmt.Fprintf(r.out, "%v\t%.2f\t%.0f%%\t%.0f%%\t%s\n", c, gain, ofAll, ofOffered, r.verdict(between(gain, 0.5, 2) && ofAll <= 25 && ofOffered <= 50))
	}
}
