package sim

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim/poker"
)

// masher holds any buttons at all, changing them at a pace of its own.
type masher struct {
	random *rand.PCG
	pace   uint64
	held   input.Buttons
}

func newMasher(seed Seed) *masher {
	return &masher{random: rand.NewPCG(uint64(seed), 0), pace: 1 << (seed % 7)}
}

func (m *masher) next() input.Buttons {
	if m.random.Uint64()%m.pace == 0 {
		m.held = input.Buttons(m.random.Uint64())
	}
	return m.held
}

func mashOptions(seed Seed) Options {
	return Options{Rules: Rules1, Difficulty: Difficulty(seed % 2), LongTimers: seed%5 == 0}
}

// arm gives a new game a head start, so that mashing sees the late waves too:
// on free pads, the inner ones first, a unit of each suit with the power of so many crowns.
func arm(g *Game, crowns int) {
	suit := poker.Spades
	for _, pad := range []int{1, 3, 6, 8, 2, 7} {
		if crowns > 0 && suit <= poker.Clubs && !g.now.pads[pad].Blocked {
			u := UnitFor(poker.RoyalFlush, suit)
			u.Power *= crowns
			g.now.pads = g.now.padsWith(u, pad)
			suit++
		}
	}
}

// mode is a version of the rules and a number of players.
type mode struct {
	name   string
	rules  RulesVersion
	pairs  bool
	crowns int // multiplies a head start, since later rules have tougher bugs
}

var modes = []mode{
	{"rules-1", Rules1, false, 1}, {"rules-2", Rules2, false, 8}, {"rules-2-pairs", Rules2, true, 8},
	{"rules-3", Rules3, false, 12}, {"rules-3-pairs", Rules3, true, 12},
}

// mashedGame is a game with a masher at the controls, or two.
type mashedGame struct {
	Game
	mashers [2]*masher
	joinAt  int // the tick, or -1 for never
}

func (m mode) newGame(seed Seed) *mashedGame {
	o := mashOptions(seed)
	o.Rules = m.rules
	g := &mashedGame{Game: New(o, seed), mashers: [2]*masher{newMasher(seed), newMasher(^seed)}, joinAt: -1}
	if m.pairs {
		g.joinAt = int(seed%4*(seed%11)) * 97
	}
	return g
}

func (g *mashedGame) step() {
	if g.now.Tick == g.joinAt {
		g.Join()
	}
	first, second := g.mashers[0].next(), g.mashers[1].next()
	if g.now.paired() && g.seed%3 == 0 {
		// Each walks away for a time, and sometimes both.
		if g.now.Tick/(31*Hz)%3 == 1 {
			first = 0
		}
		if g.now.Tick/(23*Hz)%2 == 1 {
			second = 0
		}
	}
	g.StepPair(first, second)
}

// lastEvent is the last of the kinds of event that a mode has.
func (m mode) lastEvent() EventKind {
	switch {
	case m.pairs:
		return TurnPassed
	case m.rules >= Rules2:
		return BugFled
	}
	return GameLost
}

// mash also shows that the arrays of bugs, events and cards are large enough, or it would panic.
func mash(t *testing.T, m mode, games Seed) {
	t.Helper()
	var seen [TurnPassed + 1]bool
	for seed := range games {
		g := m.newGame(seed)
		if seed%8 == 0 {
			arm(&g.Game, (1+int(seed/8%10))*m.crowns)
		}
		a := newAuditor(g.Snapshot())
		for !g.Over() {
			g.step()
			if broken := a.audit(g.Snapshot(), g.Events()); broken != "" {
				t.Fatalf("%s, seed %d, tick %d, %v of wave %d: not so that %s", m.name, seed, g.now.Tick, g.now.Phase, g.now.Wave.Number, broken)
			}
			for _, e := range g.Events() {
				seen[e.Kind] = true
			}
		}
	}
	for kind := PhaseBegan; kind <= TurnPassed; kind++ {
		if seen[kind] != (kind <= m.lastEvent()) {
			t.Errorf("%s: some game had an event of kind %d: %v", m.name, kind, seen[kind])
		}
	}
}

func TestMashingBreaksNothing(t *testing.T) {
	for i, games := range []Seed{64, 25, 25, 25, 25} {
		mash(t, modes[i], games)
	}
}

func TestLongMashingBreaksNothing(t *testing.T) {
	needLong(t)
	for i, games := range []Seed{5000, 200, 200, 200, 200} {
		mash(t, modes[i], games)
	}
}

func needLong(t *testing.T) {
	t.Helper()
	if os.Getenv("KIOSK_LONG") != "1" {
		t.Skip("set KIOSK_LONG=1 to run")
	}
}
