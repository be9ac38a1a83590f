package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// eventCounts counts a game's events by kind.
type eventCounts [sim.TurnPassed + 1]int

// play runs a game to the start of a wave, or to its end if that is sooner.
func play(b Bot, seed sim.Seed, wave int) (sim.Game, eventCounts) {
	var events eventCounts
	g := sim.New(sim.Options{Rules: sim.Rules1}, seed)
	for !g.Over() && g.Snapshot().Wave.Number < wave {
		g.Step(b.Buttons(&g))
		for _, e := range g.Events() {
			events[e.Kind]++
		}
	}
	return g, events
}

const toTheEnd = sim.Waves + 1

func TestBetterBotsScoreMore(t *testing.T) {
	last := 0
	for kind := Random; kind <= Expert; kind++ {
		total := 0
		for seed := range sim.Seed(5) {
			g, events := play(New(kind, seed), seed, toTheEnd)
			total += g.Result().Score
			if n := events[sim.TimedOut] + events[sim.Refused]; n > 0 {
				t.Errorf("%v, seed %d: %d timeouts and refusals", kind, seed, n)
			}
		}
		if total <= last {
			t.Errorf("%v scores %d, and the bot below it %d", kind, total, last)
		}
		last = total
	}
}

func TestBotsUseTheControlsAsAPersonCould(t *testing.T) {
	for kind := range Expert + 1 {
		g, b := sim.New(sim.Options{Rules: sim.Rules1}, 2), New(kind, 2)
		var last, ever input.Buttons
		presses := 0
		for !g.Over() {
			held := b.Buttons(&g)
			if held.Has(input.Left) && held.Has(input.Right) || held.Has(input.Up) && held.Has(input.Down) {
				t.Fatalf("%v holds %v", kind, held)
			}
			for range (held &^ last).All() {
				presses++
			}
			last, ever = held, ever|held
			g.Step(held)
		}
		if rate := presses * sim.Hz / g.Result().Ticks; rate > 8 {
			t.Errorf("%v closes %d switches a second", kind, rate)
		}
		if (ever == 0) != (kind == Idle) || ever >= input.Of(input.Start) {
			t.Errorf("%v used the buttons %q", kind, ever)
		}
	}
}

func TestAHandicapTakesItsSkillAway(t *testing.T) {
	const seed, wave = 1, 9
	whole, all := play(New(Expert, seed), seed, wave)
	for h, kind := range map[Handicap]sim.EventKind{NoRedraws: sim.Redrew, NoMoths: sim.MothCaught} {
		// A stray shot may still catch a moth.
		if _, got := play(New(Expert, seed).With(h), seed, wave); 3*got[kind] >= all[kind] {
			t.Errorf("%v: %d such events, and %d without the handicap", h, got[kind], all[kind])
		}
	}
	if _, got := play(New(Expert, seed).With(NoShooting).With(NoMoths), seed, wave); got[sim.ShotHit]+got[sim.ShotMissed] != 0 {
		t.Error("it shot, with nothing that it may shoot at")
	}
	for _, h := range []Handicap{RandomCards, RandomPads} {
		if g, _ := play(New(Expert, seed).With(h), seed, wave); g.Result() == whole.Result() {
			t.Errorf("%v changed nothing", h)
		}
	}
	for suit := range poker.Clubs + 1 {
		g, _ := play(New(Expert, seed).With(OnlySpades+Handicap(suit)), seed, wave)
		lead := 0
		for _, p := range g.Snapshot().Pads() {
			if p.Unit.Suit == suit {
				lead += p.Stack
			} else {
				lead -= p.Stack
			}
		}
		if lead <= 0 {
			t.Errorf("the army is not mostly %v", suit)
		}
	}
}

func TestABotAllocatesNothing(t *testing.T) {
	g, b := new(sim.Game), new(Bot)
	for kind := range Expert + 1 {
		allocations := testing.AllocsPerRun(3, func() {
			*b = New(kind, 1)
			for *g = sim.New(sim.Options{Rules: sim.Rules1}, 1); !g.Over(); {
				g.Step(b.Buttons(g))
			}
		})
		if allocations != 0 {
			t.Errorf("%v allocates %v times in a game", kind, allocations)
		}
	}
}

func TestKindText(t *testing.T) {
	var got Kind
	for kind := range Expert + 1 {
		if err := got.UnmarshalText([]byte(kind.String())); got != kind || err != nil {
			t.Errorf("%v reads back as %v, %v", kind, got, err)
		}
	}
	if err := got.UnmarshalText([]byte((Expert + 1).String())); err == nil || !strings.Contains(err.Error(), "novice, greedy") {
		t.Errorf("an unknown bot: got %v, want the choices", err)
	}
}

// BenchmarkExpertGame reports how many times faster than real time whole games
// run, the bot's thinking included.
func BenchmarkExpertGame(b *testing.B) {
	b.ReportAllocs()
	ticks := 0
	for seed := sim.Seed(1); b.Loop(); seed++ {
		g, _ := play(New(Expert, seed), seed, toTheEnd)
		ticks += g.Result().Ticks
	}
	played := time.Duration(ticks) * time.Second / sim.Hz
	b.ReportMetric(played.Seconds()/b.Elapsed().Seconds(), "x-real-time")
}
