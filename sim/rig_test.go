package sim

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim/poker"
)

var (
	up    = input.Of(input.Up)
	down  = input.Of(input.Down)
	left  = input.Of(input.Left)
	right = input.Of(input.Right)
	keyA  = input.Of(input.A)
	keyB  = input.Of(input.B)
)

// rig is a game that a test can arrange, with a log of its events.
type rig struct {
	Game
	t   *testing.T
	log []Event
}

func newRig(t *testing.T, o Options) *rig {
	t.Helper()
	return &rig{Game: New(o, 1), t: t}
}

// rigAt, rigWave and rigField are at, wave and field for rules 1.

func rigAt(t *testing.T, p Phase) *rig {
	t.Helper()
	return newRig(t, Options{Rules: Rules1}).at(p)
}

func rigWave(t *testing.T, number int) *rig {
	t.Helper()
	return newRig(t, Options{Rules: Rules1}).wave(number)
}

func rigField(t *testing.T, wave int) *rig {
	t.Helper()
	return newRig(t, Options{Rules: Rules1}).field(wave)
}

// solo returns a game of rules 2 on a plain table.
func solo(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, Options{Rules: Rules2})
	r.now.pads = emptyPads()
	return r
}

// pair is solo, with a second player from the first tick.
func pair(t *testing.T) *rig {
	t.Helper()
	r := solo(t)
	r.Join()
	r.hold(0, 1)
	return r
}

// at touches nothing until just past a phase's guard.
func (r *rig) at(p Phase) *rig {
	r.t.Helper()
	r.reach(p)
	r.hold(0, guardTicks)
	r.log = nil
	return r
}

// deal skips to the deal before a wave.
func (r *rig) deal(wave int) *rig {
	r.now.Wave.Number = wave - 1
	r.beginDeal()
	return r
}

// choice skips to a phase of the hand before a wave, as if someone had been playing.
func (r *rig) choice(wave int, p Phase) *rig {
	r.t.Helper()
	r.now.Wave.Number = wave - 1
	r.openHand()
	for r.deal(wave); r.now.Phase != p; {
		r.holdBoth(keyA, keyA, 1)
		if r.now.Phase != p {
			r.hold(0, 1)
		}
	}
	return r.at(p)
}

// wave skips to the start of a wave's fight, and places no unit.
func (r *rig) wave(number int) *rig {
	r.deal(number).beginFight()
	return r
}

// field skips to a fight that never ends and in which nothing spawns, ready to fire.
func (r *rig) field(wave int) *rig {
	r.wave(wave)
	r.now.Wave.Moths, r.battle.spawnIn = false, 1<<30
	return r.at(Fight)
}

// finish ends a field's wave.
func (r *rig) finish() {
	r.now.Waiting, r.now.bugsAlive = 0, 0
	r.hold(0, 1)
}

// leakAll lets bugs reach the house in one tick.
func (r *rig) leakAll(kinds ...BugKind) {
	for _, kind := range kinds {
		r.bug(kind, LaneLength)
	}
	r.hold(0, 1)
}

func (r *rig) hold(held input.Buttons, ticks int) { r.holdBoth(held, 0, ticks) }

func (r *rig) holdBoth(first, second input.Buttons, ticks int) {
	for range ticks {
		r.StepPair(first, second)
		r.log = append(r.log, r.Events()...)
	}
}

func (r *rig) tap(held input.Buttons) { r.tapBoth(held, 0) }

func (r *rig) tapBoth(first, second input.Buttons) {
	r.holdBoth(first, second, 1)
	r.hold(0, 1)
}

// reach waits for a phase, and returns the ticks that took.
func (r *rig) reach(p Phase) (ticks int) {
	r.t.Helper()
	for ; r.now.Phase != p; ticks++ {
		if r.Over() {
			r.t.Fatalf("the game ended before %v", p)
		}
		r.hold(0, 1)
	}
	return ticks
}

func (r *rig) logged(kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(r.log), func(e Event) bool { return e.Kind != kind })
}

func (r *rig) amounts(kind EventKind) (amounts []int) {
	for _, e := range r.logged(kind) {
		amounts = append(amounts, e.Amount)
	}
	return amounts
}

func (r *rig) put(pad int, hand poker.Category, suit poker.Suit) {
	r.now.pads = r.now.padsWith(UnitFor(hand, suit), pad)
}

// bug puts a bug on the lane. The pointer holds until an older bug goes.
func (r *rig) bug(kind BugKind, distance int) *Bug {
	return r.addBug(BugSpawned, kind, distance*subpixels)
}

func (r *rig) aimAt(p Point) { r.players[0].gun.aim = Point{p.X * subpixels, p.Y * subpixels} }

// shoot waits for the gun, and then fires at a point that it reads last thing.
func (r *rig) shoot(at *Point) {
	r.hold(0, r.now.seats[0].Cooldown)
	r.aimAt(*at)
	r.hold(keyA, 1)
}

func damage(b *Bug) int { return b.FullHealth - b.Health }

// cards reads a tray, in which "--" is an empty place.
func cards(t *testing.T, text string) (all tray) {
	t.Helper()
	for i, word := range strings.Fields(text) {
		var err error
		if all[i], err = poker.ParseCard(word); err != nil && word != "--" {
			t.Fatal(err)
		}
	}
	return all
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wantAll[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
