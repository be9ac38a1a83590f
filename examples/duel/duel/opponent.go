package duel

import (
	"math/rand/v2"

	"github.com/kiosk/kiosk/input"
)

// advice returns what the machine would hold for one side. It changes nothing, so
// the demonstration can ask for it too.
func (m *match) advice(s side) input.Buttons {
	const thinkTime = 40 // ticks between changes of mind
	var whims rand.PCG
	whims.Seed(m.habit+uint64(s), uint64(m.now/thinkTime))
	roll := func(n int) int { return int(whims.Uint64() % uint64(n)) }

	me, foe := &m.wizards[s], &m.wizards[s.other()]
	// It tries harder as it falls behind, so that a match stays close.
	effort := min(max(30+(foe.score-me.score)/20, 5), 70)
	alert := roll(100) < effort
	for _, f := range m.fires {
		ticksAway := (me.at.X - f.at.X) / f.speed.X
		miss := f.at.Y + f.speed.Y*ticksAway - me.at.Y
		if alert && f.owner != s && 0 <= ticksAway && ticksAway < shieldTime*2/3 && abs(miss) < reach {
			return input.Of(input.B)
		}
	}

	var held input.Buttons
	if roll(100) < 2*effort {
		held = input.Of(input.A)
	}
	switch way := foe.at.Y + (roll(9)-4)*reach - me.at.Y; {
	case m.now%thinkTime > thinkTime/2: // it stands, and so throws straight
	case way < -walkSpeed:
		held |= input.Of(input.Up)
	case way > walkSpeed:
		held |= input.Of(input.Down)
	}
	return held
}
