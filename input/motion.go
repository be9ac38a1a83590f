package input

import (
	"image"
	"slices"
)

// tilt is how far a stick is pushed towards one of its switches.
type tilt struct {
	id     Switch
	amount int
}

// move takes in an event that is not a switch's.
func (l *Latch) move(e Event) {
	switch e.Motion {
	case Spun:
		seat, way := l.wayOf(e.Switch)
		l.spins[seat], l.turned = l.spins[seat].Add(way.Mul(int(e.Amount))), e.Switch
	case Typed:
		if len(l.typed) < cap(l.typed) {
			l.typed = append(l.typed, byte(e.Amount))
		}
	case Tapped:
		l.tapped = true
	case Using:
		l.panel.Method = Method(e.Amount)
	case Paused:
		l.panel.Paused = e.Amount != 0
	default:
		l.tilts = slices.DeleteFunc(l.tilts, func(t tilt) bool { return t.id == e.Switch })
		if e.Amount != 0 && len(l.tilts) < cap(l.tilts) {
			l.tilts = append(l.tilts, tilt{e.Switch, int(e.Amount)})
		}
	}
}

// wayOf returns the direction that a switch works, or the zero Point if it works none.
func (l *Latch) wayOf(s Switch) (Seat, image.Point) {
	t := l.targetOf(s)
	return t.seat, image.Pt(t.button.Stick())
}

// takeMotion gives each player their stick's tilt, and the counts that no tick has had.
func (l *Latch) takeMotion(players *[Seats]Player) {
	for _, t := range l.tilts {
		seat, way := l.wayOf(t.id)
		players[seat].Tilt = limitTilt(players[seat].Tilt.Add(way.Mul(t.amount)))
	}
	for seat, spin := range l.spins {
		players[seat].Spin = spin
	}
	clear(l.spins[:])
}
