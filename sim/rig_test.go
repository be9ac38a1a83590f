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

// rigAt returns a game that nobody has touched, just past a phase's guard.
func rigAt(t *testing.T, p Phase) *rig {
	t.Helper()
	r := newRig(t, Options{})
	r.reach(p)
	r.hold(0, guardTicks)
	r.log = nil
	return r
}

// rigWave returns a game at the start of a wave's fight, with no units.
func rigWave(t *testing.T, number int) *rig {
	t.Helper()
	r := newRig(t, Options{})
	r.now.Wave.Number = number - 1
	r.beginDeal()
	r.beginFight()
	return r
}

// rigField returns a fight that never ends and in which nothing spawns, ready
// to fire.
func rigField(t *testing.T, wave int) *rig {
	t.Helper()
	r := rigWave(t, wave)
	r.now.Wave.Moths, r.battle.spawnIn = false, 1<<30
	r.hold(0, guardTicks)
	r.log = nil
	return r
}

func (r *rig) hold(held input.Buttons, ticks int) {
	for range ticks {
		r.Step(held)
		r.log = append(r.log, r.Events()...)
	}
}

func (r *rig) tap(held input.Buttons) {
	r.hold(held, 1)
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
