package bot

import (
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
)

func rules2(seed sim.Seed) sim.Game { return sim.New(sim.Options{Rules: sim.Rules2}, seed) }

// playTeam is play for rules 2. It counts each player's events apart.
func playTeam(team Team, seed sim.Seed, wave int) (sim.Game, [2]eventCounts) {
	var events [2]eventCounts
	g := rules2(seed)
	for !g.Over() && g.Snapshot().Wave.Number < wave {
		team.Step(&g)
		for _, e := range g.Events() {
			events[e.Player][e.Kind]++
		}
	}
	return g, events
}

func TestATeamOfOneIsItsBot(t *testing.T) {
	teamed, _ := playTeam(Team{First: New(Greedy, 3)}, 3, toTheEnd)
	alone, b := rules2(3), New(Greedy, 3)
	for !alone.Over() {
		alone.Step(b.Buttons(&alone))
	}
	if teamed != alone {
		t.Errorf("the team got %+v, and the bot %+v", teamed.Result(), alone.Result())
	}
}

// This is how a cabinet plays a recording back.
func TestATeamsButtonsReplayItsGame(t *testing.T) {
	g, replayed, team := rules2(4), rules2(4), Partnered(New(Greedy, 4), Novice, 4)
	for !g.Over() {
		first, second := team.Step(&g)
		if second.Has(input.Start) != (g.Snapshot().Tick == 1) {
			t.Fatalf("tick %d: the partner holds %q", g.Snapshot().Tick, second)
		}
		if second.Has(input.Start) {
			replayed.Join()
		}
		replayed.StepPair(first, second)
	}
	if replayed != g || len(g.Snapshot().Seats()) != 2 {
		t.Errorf("%d players got %+v, and the replay %+v", len(g.Snapshot().Seats()), g.Result(), replayed.Result())
	}
}

func TestAPartnerSitsOutRules1(t *testing.T) {
	g, team := sim.New(sim.Options{Rules: sim.Rules1}, 1), Partnered(New(Novice, 1), Expert, 1)
	for !g.Over() {
		if _, second := team.Step(&g); second != 0 {
			t.Fatalf("the partner holds %q", second)
		}
	}
	if alone, _ := play(New(Novice, 1), 1, toTheEnd); g != alone {
		t.Errorf("got %+v, and alone %+v", g.Result(), alone.Result())
	}
}

func TestBothPlayersShootAndTakeTheirTurns(t *testing.T) {
	for partner := Random; partner <= Expert; partner++ {
		_, events := playTeam(Partnered(New(Greedy, 1), partner, 1), 1, 7)
		one, two := events[sim.PlayerOne], events[sim.PlayerTwo]
		if one[sim.ShotHit] == 0 || two[sim.ShotHit] == 0 {
			t.Errorf("with %v: %d and %d hits", partner, one[sim.ShotHit], two[sim.ShotHit])
		}
		if n := one[sim.TimedOut] + one[sim.TurnPassed] + two[sim.TurnPassed]; n > 0 {
			t.Errorf("with %v: %d choices ran out", partner, n)
		}
	}
}

func TestABotTakesAnIdlePartnersTurns(t *testing.T) {
	_, events := playTeam(Partnered(New(Greedy, 1), Idle, 1), 1, 7)
	if one := events[sim.PlayerOne]; one[sim.TurnPassed] != 1 || one[sim.TimedOut] != 0 || one[sim.UnitPlaced] != 6 {
		t.Errorf("%d passes, %d timeouts and %d units", one[sim.TurnPassed], one[sim.TimedOut], one[sim.UnitPlaced])
	}
}

func TestATeamAllocatesNothing(t *testing.T) {
	g, team := new(sim.Game), new(Team)
	for _, partner := range []Kind{Masher, Expert} {
		allocations := testing.AllocsPerRun(1, func() {
			*team = Partnered(New(Expert, 1), partner, 1)
			for *g = rules2(1); !g.Over(); {
				team.Step(g)
			}
		})
		if allocations != 0 {
			t.Errorf("with %v, a game allocates %v times", partner, allocations)
		}
	}
}
