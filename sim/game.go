package sim

import (
	"cmp"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim/poker"
)

// Hz is the number of ticks in a second of play at normal speed.
const Hz = 60

// The limits of what a [Snapshot] counts.
const (
	MaxLives  = 6
	MaxStreak = 4
	MaxGold   = 9
)

const (
	startGold = 2

	// In one tick each bug can die or leak once and each pad attack once.
	// Everything else together is far fewer than the 32 left over.
	maxEvents = maxBugs + padCount + 32
)

// Game is one game, made by [New]. It holds no pointers, slices or maps, so
// assignment copies it and the copy plays on alone.
type Game struct {
	options Options
	seed    Seed

	now   Snapshot // what the rules work on
	shown Snapshot // a copy of now, which callers may do anything to

	players  [2]player
	deck     deck
	dice     dice // for this hand's seals
	redraws  int  // in this hand
	timeouts int  // choices left to the timer since the last touch
	battle   battle
	joining  bool // the second player enters in the next step
	joinedIn int  // counting from this wave, the first player has the even hands
	slammed  bool // the free slam has been used
	lastID   ID
	bestHand poker.Category
	history  Digest // the digest as the last wave ended

	teamworkSum int // of the waves so far, each as it ended

	events     [maxEvents]Event
	eventCount int
}

// New returns a game that is about to deal its first hand. It panics if
// [Options.Validate] fails.
func New(o Options, seed Seed) Game {
	if err := o.Validate(); err != nil {
		panic("sim: " + err.Error())
	}
	g := Game{options: o, seed: seed}
	g.now = Snapshot{Rules: cmp.Or(o.Rules, newestRules), Lives: MaxLives, Gold: startGold, Streak: 1, Dare: 1, pads: emptyPads()}
	g.now.Waves, g.now.Unlit = g.now.rules().waves, g.now.rules().firstWait > 0
	g.dealTable()
	g.seat(PlayerOne)
	g.openHand()
	g.beginDeal()
	g.publish()
	return g
}

// Step advances the game by one tick, given the buttons held during it. Only
// the stick, A and B count. Once the game is over, a step changes nothing and
// has no events. Step never allocates.
func (g *Game) Step(held input.Buttons) { g.StepPair(held, 0) }

// StepPair is [Game.Step] with the second player's buttons too, which count once
// they have joined. See [Game.Join].
func (g *Game) StepPair(first, second input.Buttons) {
	if g.now.Tick > 0 { // the first step also reports what New began
		g.eventCount = 0
	}
	if g.Over() {
		return
	}
	g.now.Tick++
	g.now.PhaseTicks++
	g.admitPartner()
	g.players[PlayerOne].controls.read(first)
	if g.now.paired() {
		g.players[PlayerTwo].controls.read(second)
	}
	g.noticeTouch()
	g.stepPhase()
	g.publish()
}

func (g *Game) publish() {
	s, one := &g.now, &g.now.seats[PlayerOne]
	s.Crosshair, s.CrosshairWas, s.Cooldown, s.CooldownLength = one.Crosshair, one.CrosshairWas, one.Cooldown, one.CooldownLength
	g.shown = g.now
}

// Snapshot returns the state after the last step. The next step overwrites it.
func (g *Game) Snapshot() *Snapshot { return &g.shown }

// Events returns what happened in the last step, in order. The next step
// overwrites them.
func (g *Game) Events() []Event {
	if g.now.Tick == 0 {
		return nil
	}
	return g.events[:g.eventCount:g.eventCount]
}

// Over reports whether the game has ended. Every game ends, whatever the input.
func (g *Game) Over() bool { return g.now.Phase == Over }

// Speed returns how fast the caller should step the game, as a multiple of
// [Hz]: 2 in a wave with double speed switched on, and otherwise 1.
func (g *Game) Speed() int {
	if g.now.Fast && g.now.Phase == Fight {
		return 2
	}
	return 1
}

func (g *Game) emit(e Event) {
	g.events[g.eventCount] = e
	g.eventCount++
}

func (g *Game) newID() ID {
	g.lastID++
	return g.lastID
}
