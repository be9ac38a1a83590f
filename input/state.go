package input

import (
	"cmp"
	"image"
)

// MaxTilt is the Tilt of a stick that is pushed all the way.
const MaxTilt = 127

// State is the controls as one tick sees them. Held, Pressed, Tilt and Spin are player one's,
// as in [Player]. Held and Pressed also have Coin and Service.
type State struct {
	Held, Pressed Buttons
	Tilt, Spin    image.Point
	P2, P3, P4    Player
	// Coins counts the pulses of 15 to 600 ms on the Coin switch that ended
	// since the last tick. Count these, not presses of Coin, which may be noise.
	Coins int
	// Coins2 is how many of those came from a switch of [Coin2].
	Coins2 int

	extraSeats int // that the game has beyond two
}

// Player is one player's controls as one tick sees them.
//
// Tilt and Spin grow to the right and downwards. They are zero unless the game asks for
// analogue controls. A plain stick then stands in for both: it tilts all the way, and in a tick
// in which no spinner turns, a stick that is tilted all the way spins by 8.
type Player struct {
	Held    Buttons     // down during this tick
	Pressed Buttons     // down during this tick and up during the one before
	Tilt    image.Point // how far the stick is pushed, from -127 to 127
	Spin    image.Point // the counts of a spinner, trackball or mouse since the last tick
}

// Players returns each player's controls, in the order of their seats. There is one
// for each seat that the game has or that is in use, and at least two.
func (s State) Players() []Player {
	var all [Seats]Player // which stays on the caller's stack, while this is short enough to inline
	return all[:s.list(&all)]
}

func (s *State) list(all *[Seats]Player) (seats int) {
	*all = s.BySeat()
	for seats = Seats; seats > 2+s.extraSeats && all[seats-1] == (Player{}); {
		seats--
	}
	return seats
}

// BySeat returns the controls of all four seats.
func (s State) BySeat() [Seats]Player {
	return [Seats]Player{{s.Held, s.Pressed, s.Tilt, s.Spin}, s.P2, s.P3, s.P4}
}

// SetPlayers gives the state so many seats, with these controls.
func (s *State) SetPlayers(players []Player) {
	var p [Seats]Player
	s.extraSeats = max(copy(p[:], players)-2, 0)
	s.Held, s.Pressed, s.Tilt, s.Spin = p[0].Held, p[0].Pressed, p[0].Tilt, p[0].Spin
	s.P2, s.P3, s.P4 = p[1], p[2], p[3]
}

// Anyone returns the controls of all players together.
func (s State) Anyone() (all Player) {
	for _, p := range s.BySeat() {
		all = Player{all.Held | p.Held, all.Pressed | p.Pressed, all.Tilt.Add(p.Tilt), all.Spin.Add(p.Spin)}
	}
	all.Tilt = limitTilt(all.Tilt)
	return all
}

func limitTilt(t image.Point) image.Point {
	return image.Pt(min(max(t.X, -MaxTilt), MaxTilt), min(max(t.Y, -MaxTilt), MaxTilt))
}

// stickSpin is the counts in a tick of a stick that stands in for a spinner. A spinner that
// is turned briskly gives about as many.
const stickSpin = 8

// WithStandIns returns p with the stick standing in for what is at rest, as [Player] describes.
func (p Player) WithStandIns() Player {
	x, y := p.Held.Stick()
	p.Tilt = limitTilt(image.Pt(cmp.Or(p.Tilt.X, x*MaxTilt), cmp.Or(p.Tilt.Y, y*MaxTilt)))
	p.Spin = cmp.Or(p.Spin, p.Tilt.Mul(stickSpin).Div(MaxTilt))
	return p
}
