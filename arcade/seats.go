package arcade

import (
	"iter"
	"math/bits"

	"github.com/kiosk/kiosk/input"
)

// seatSet has a bit for each seat.
type seatSet uint8

const everySeat seatSet = 1<<input.Seats - 1

func seatSetOf(seat input.Seat) seatSet { return 1 << seat }

// firstSeats returns the set of so many, from player one's on.
func firstSeats(n int) seatSet { return 1<<n - 1 }

// pressing returns the seats at which any of some buttons has been pressed.
func pressing(in input.State, buttons input.Buttons) (seats seatSet) {
	for seat, p := range in.BySeat() {
		if p.Pressed&buttons != 0 {
			seats |= 1 << seat
		}
	}
	return seats
}

func (s seatSet) has(seat input.Seat) bool { return s&seatSetOf(seat) != 0 }
func (s seatSet) count() int               { return bits.OnesCount8(uint8(s)) }
func (s seatSet) first() input.Seat        { return input.Seat(bits.TrailingZeros8(uint8(s))) }

func (s seatSet) all() iter.Seq[input.Seat] {
	return func(yield func(input.Seat) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}
