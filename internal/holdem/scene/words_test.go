package scene

import (
	"fmt"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
)

func TestTheGoalIsTheNextRankUp(t *testing.T) {
	var full []arcade.Score
	for rank := range ranks {
		full = append(full, arcade.Score{Points: 10_000 - 1000*rank})
	}
	for _, c := range []struct {
		score, rank int
		topTen      []arcade.Score
		want        string
	}{
		{10_000, 0, full, "NEW HIGH SCORE!"},
		{9000, 1, full, "1000 SHORT OF 1ST"},
		{8000, 2, full, "1000 SHORT OF 2ND"},
		{8000, 3, full, "LEVEL WITH 3RD"},
		{2800, 7, full, "1200 SHORT OF 7TH"},
		{400, -1, full, "600 SHORT OF 10TH"},
		{0, -1, full[:3], ""},
		{0, -1, nil, ""},
	} {
		if got := string(appendGoal(nil, c.score, c.topTen, c.rank)); got != c.want {
			t.Errorf("%d at index %d: got %q, want %q", c.score, c.rank, got, c.want)
		}
	}
}

func TestEveryDefeatHasACauseThatFits(t *testing.T) {
	for bug := sim.Ant; bug <= sim.King; bug++ {
		for modifier := range sim.Fog + 1 {
			if words := cause(bug, modifier); words == "" || art.Load().Bold.Width(words) > display.Width {
				t.Errorf("%v with %q: %q", bug, modifier, words)
			}
		}
	}
	if got := cause(sim.Beetle, sim.Rush); got != "BEETLES: SPADES PIERCE ARMOUR" {
		t.Errorf("rushing beetles are explained by %q", got)
	}
}

func TestEachTopTenHasItsOwnHeading(t *testing.T) {
	seen := map[string]view.Table{}
	for _, table := range []view.Table{
		{Rules: sim.Rules1}, {Rules: sim.Rules2}, {Rules: sim.Rules2, Pairs: true},
		{Rules: sim.Rules3}, {Rules: sim.Rules3, Pairs: true}, {Rules: sim.Rules3, Deal: 28}, {Rules: sim.Rules3, Deal: 28, Pairs: true},
	} {
		for _, table.Difficulty = range []sim.Difficulty{sim.Normal, sim.Easy} {
			heading := string(table.AppendHeading(nil))
			if other, taken := seen[heading]; taken || art.Load().Banner.Width(heading) > display.Width {
				t.Errorf("%q, for %+v, is too wide or is also for %+v", heading, table, other)
			}
			seen[heading] = table
		}
	}
}

func TestCharmsAreExplainedWithinTheirMat(t *testing.T) {
	mat, _ := art.Load().Mat.Size()
	for charm := sim.Underdog; charm <= sim.LastStand; charm++ {
		for _, line := range charmWords[view.Rules][charm] {
			if width := (display.Pen{}).Width(line); width == 0 || width > mat-6 {
				t.Errorf("%v: %q is %d pixels wide", charm, line, width)
			}
		}
	}
}

func TestSealsGiveWhatTheySay(t *testing.T) {
	given := map[sim.Seal]int{}
	for seed := range sim.Seed(12) {
		for r := watch(bot.Random, seed); r.view.Stage == arcade.StagePlay; {
			before := *r.view.Game
			r.step()
			for _, e := range r.view.Events {
				if g := r.view.Game; e.Kind == sim.SealBroken {
					gain := [...]int{sim.GoldSeal: g.Gold - before.Gold, sim.ShotSeal: g.ShotBonus - before.ShotBonus, sim.LifeSeal: g.Lives - before.Lives}
					given[e.Seal] = max(given[e.Seal], gain[e.Seal])
				}
			}
		}
	}
	for seal := sim.GoldSeal; seal <= sim.LifeSeal; seal++ {
		if got := fmt.Sprint("+", given[seal], ifElse(seal == sim.ShotSeal, "%", "")); got != gifts[seal].amount {
			t.Errorf("the seal that says %s %s gives %s", gifts[seal].amount, gifts[seal].of, got)
		}
	}
}
