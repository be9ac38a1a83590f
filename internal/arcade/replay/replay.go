// Package replay records the controls of a game, and reads and writes replay files.
//
// A game that repeats is a function of its setup and its inputs. This package
// keeps the inputs. The setup and the result are a header that it does not read.
package replay

import (
	"encoding/binary"
	"image"
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// MaxTicks is the length of the longest replay: an hour.
const MaxTicks = 60 * 60 * books.Hz

// numbers are one tick's controls: each seat's buttons, and then each seat's Spin and Tilt.
type numbers [numbersPerSeat * input.Seats]int

const numbersPerSeat = 5

// The start of each kind. Buttons come first, so that a change of them alone has a short mask.
const heldAt, spinXAt, spinYAt, tiltXAt, tiltYAt = 0, input.Seats, 2 * input.Seats, 3 * input.Seats, 4 * input.Seats

func numbersOf(in input.State) (n numbers) {
	for seat, p := range in.BySeat() {
		n[heldAt+seat], n[spinXAt+seat], n[spinYAt+seat], n[tiltXAt+seat], n[tiltYAt+seat] = int(p.Held), p.Spin.X, p.Spin.Y, p.Tilt.X, p.Tilt.Y
	}
	return n
}

func (n *numbers) state() input.State {
	of := func(seat int) input.Player {
		return input.Player{Held: input.Buttons(n[heldAt+seat]), Spin: image.Pt(n[spinXAt+seat], n[spinYAt+seat]), Tilt: image.Pt(n[tiltXAt+seat], n[tiltYAt+seat])}
	}
	first := of(0)
	return input.State{Held: first.Held, Tilt: first.Tilt, Spin: first.Spin, P2: of(1), P3: of(2), P4: of(3)}
}

// possible reports whether a cabinet's controls could be so.
func (n *numbers) possible() bool {
	held, tilts := n[:spinXAt], n[tiltXAt:]
	return slices.Min(held) >= 0 && slices.Max(held) <= int(input.AllButtons) && slices.Min(tilts) >= -input.MaxTilt && slices.Max(tilts) <= input.MaxTilt
}

// Inputs is what each player holds, tilts and spins in each tick of a game. The zero value has no ticks.
type Inputs struct {
	// Each change is the ticks since the one before, a mask of the numbers that differ, and by how much.
	changes   []byte
	ticks     int
	changedAt int
	last      numbers
}

// NewInputs returns inputs with room for an hour in which, for so many players, every
// control changes a little in every tick. Until that is full, Add allocates nothing.
func NewInputs(players int, analog bool) *Inputs {
	if analog {
		players *= numbersPerSeat
	}
	return &Inputs{changes: make([]byte, 0, MaxTicks*(2+players))}
}

// Reset forgets the ticks, and keeps the room.
func (in *Inputs) Reset() { *in = Inputs{changes: in.changes[:0]} }

// Len returns the number of ticks.
func (in Inputs) Len() int { return in.ticks }

// Add adds a tick. Past the limits of a file it only counts.
func (in *Inputs) Add(s input.State) {
	if now := numbersOf(s); now != in.last && in.fits() {
		var mask uint64
		for i := range now {
			if now[i] != in.last[i] {
				mask |= 1 << i
			}
		}
		in.changes = binary.AppendUvarint(binary.AppendUvarint(in.changes, uint64(in.ticks-in.changedAt)), mask)
		for ; mask != 0; mask &= mask - 1 {
			i := bits.TrailingZeros64(mask)
			in.changes = binary.AppendVarint(in.changes, int64(now[i]-in.last[i]))
		}
		in.changedAt, in.last = in.ticks, now
	}
	in.ticks++
}

func (in *Inputs) fits() bool { return in.ticks <= MaxTicks && len(in.changes) <= MaxSize }

// All yields each tick, with no Pressed.
func (in Inputs) All() iter.Seq[input.State] {
	return func(yield func(input.State) bool) {
		for c := NewCursor(in); !c.Done(); {
			if !yield(c.Next()) {
				return
			}
		}
	}
}

// A Cursor reads inputs one tick at a time, and allocates nothing.
type Cursor struct {
	rest      []byte
	ticksLeft int
	wait      uint64 // the ticks before the next change
	now       numbers
	broken    bool
}

// NewCursor starts at the first tick.
func NewCursor(in Inputs) Cursor {
	c := Cursor{rest: in.changes, ticksLeft: in.ticks}
	c.findChange()
	return c
}

// Done reports whether every tick has been read.
func (c *Cursor) Done() bool { return c.ticksLeft == 0 }

// Next returns the next tick.
func (c *Cursor) Next() input.State {
	if c.wait == 0 {
		for mask := take(c, binary.Uvarint); mask != 0 && !c.broken; mask &= mask - 1 {
			if i := bits.TrailingZeros64(mask); i < len(c.now) {
				c.now[i] += int(take(c, binary.Varint))
			} else {
				c.broken = true
			}
		}
		c.findChange()
		c.broken = c.broken || c.wait == 0
	}
	c.wait--
	c.ticksLeft--
	return c.now.state()
}

func (c *Cursor) findChange() {
	if c.wait = math.MaxUint64; len(c.rest) > 0 {
		c.wait = take(c, binary.Uvarint)
	}
}

func take[N uint64 | int64](c *Cursor, read func([]byte) (N, int)) N {
	value, size := read(c.rest)
	c.rest, c.broken = c.rest[max(size, 0):], c.broken || size <= 0
	return value
}
