// Package bot has computer players. A bot sees only what the screen
// shows and acts only through the buttons, with a person's delays and errors.
// Like the game it uses integers alone, so a seed plays the same everywhere.
package bot

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// A press lasts tapTicks, and a cursor is stepped once in stepTicks.
const (
	tapTicks  = 5
	stepTicks = 12
)

// Bot plays one game. It is a value: assignment copies it.
type Bot struct {
	style   style
	player  sim.Player
	oneSuit bool // it prefers cards of suit to a better hand
	suit    poker.Suit
	rng     rng

	phase   sim.Phase // as last seen
	chooser sim.Player
	wait    int // ticks until it next acts on a choice
	choice  choice
	decided bool
	aim     aim
	danger  danger
	order   order

	tapped  input.Buttons
	tapLeft int
}

// choice is where to move the cursor, or else to press B: for new cards, or for no charm.
type choice struct {
	index   int
	decline bool
}

// New returns a bot whose random choices and errors come from the seed.
func New(kind Kind, seed sim.Seed) Bot {
	return Bot{style: styles[kind], rng: newRNG(seed)}
}

// Buttons returns the buttons that the bot holds in the game's next tick. Call
// it once before each step. It never allocates.
func (b *Bot) Buttons(g *sim.Game) input.Buttons {
	s := g.Snapshot()
	if s.Phase != b.phase || s.Chooser != b.chooser {
		b.phase, b.chooser, b.aim = s.Phase, s.Chooser, aim{}
		b.startThinking()
	}
	var held input.Buttons
	switch {
	case int(b.player) >= len(s.Seats()):
	case b.style.mashes:
		held = b.mash()
	case s.Phase == sim.Fight:
		b.watchLane(s)
		held = b.fight(s)
	case s.Phase == sim.Turn, s.Phase == sim.River, s.Phase == sim.Place, s.Phase == sim.Draft:
		b.choose(s)
	}
	if b.tapLeft > 0 {
		b.tapLeft--
		held |= b.tapped
	}
	return held
}

func (b *Bot) tap(buttons input.Buttons) { b.tapped, b.tapLeft = buttons, tapTicks }

// startThinking starts the pause in which a player reads a new choice.
func (b *Bot) startThinking() {
	b.decided = false
	b.wait = b.style.think + b.rng.intN(b.style.think/2+1)
	if b.phase == sim.Draft {
		b.wait *= 2
	}
}

// choose decides on a card, pad or charm, moves the cursor there and presses A.
func (b *Bot) choose(s *sim.Snapshot) {
	b.wait--
	if b.wait > 0 || b.style.cards == never {
		return
	}
	b.wait = stepTicks
	if s.CanDare() && b.seat(s).Dare != b.chooseDare(s) {
		b.tap(input.Of(input.B))
		return
	}
	if s.Chooser != b.player {
		return
	}
	if !b.decided {
		b.choice, b.decided = b.decide(s), true
	}
	switch {
	case b.choice.decline:
		b.tap(input.Of(input.B))
		b.startThinking()
	case b.choice.index == s.Cursor:
		b.tap(input.Of(input.A))
	case s.Phase == sim.Place:
		from, to := s.Pads()[s.Cursor].At, s.Pads()[b.choice.index].At
		b.tap(towards(to.X-from.X, to.Y-from.Y, 0))
	default:
		b.tap(towards(b.choice.index-s.Cursor, 0, 0))
	}
}

func (b *Bot) decide(s *sim.Snapshot) choice {
	switch s.Phase {
	case sim.Place:
		return choice{index: b.choosePad(s)}
	case sim.Draft:
		return b.chooseCharm(s)
	default:
		return b.chooseCard(s)
	}
}

func (b *Bot) seat(s *sim.Snapshot) *sim.Seat { return &s.Seats()[b.player] }

// towards returns the stick position that closes a gap, on each axis where the
// gap is more than deadZone.
func towards(dx, dy, deadZone int) (stick input.Buttons) {
	switch {
	case dx > deadZone:
		stick = input.Of(input.Right)
	case dx < -deadZone:
		stick = input.Of(input.Left)
	}
	switch {
	case dy > deadZone:
		stick |= input.Of(input.Down)
	case dy < -deadZone:
		stick |= input.Of(input.Up)
	}
	return stick
}

// best returns the index below n with the highest worth, and that worth. The
// first wins a tie.
func best(n int, worth func(int) int) (index, most int) {
	for i := range n {
		if w := worth(i); i == 0 || w > most {
			index, most = i, w
		}
	}
	return index, most
}

// rng is a bot's random number generator: a linear congruential generator with
// Knuth's MMIX constants.
type rng uint64

func newRNG(seed sim.Seed) rng {
	r := rng(seed)
	r.intN(1) // mix once, because nearby seeds differ only in their low bits
	return r
}

// intN returns a number from 0 to n-1.
func (r *rng) intN(n int) int {
	*r = *r*6364136223846793005 + 1442695040888963407
	return int(uint64(*r) >> 32 * uint64(n) >> 32)
}

// triangular returns a number from -limit to limit, more often near 0.
func (r *rng) triangular(limit int) int {
	plus := r.intN(limit + 1)
	return plus - r.intN(limit+1)
}
