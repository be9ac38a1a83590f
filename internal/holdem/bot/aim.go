package bot

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
)

const (
	gripTicks = 3 // a hand cannot change the stick more often
	slack     = 4 // pixels from the mark at which the stick is let go
	onTarget  = 6 // pixels from the mark at which the shot is taken
)

// aim is a bot's state in a wave.
type aim struct {
	target sim.ID    // 0 for none
	offset sim.Point // how far off this shot will be
	frozen int       // ticks until it has reacted to a new target
	linger int       // ticks for which it will let the ready gun wait
	stick  input.Buttons
	grip   int // ticks until the stick may change
}

// fight returns the stick's position, and taps A when the shot seems lined up.
func (b *Bot) fight(s *sim.Snapshot) input.Buttons {
	if b.style.shots == atRandom {
		return b.flail()
	}
	a := &b.aim
	at, there := locate(s, a.target)
	if !there || s.Cooldown > 0 && s.Cooldown == s.CooldownLength {
		b.lineUp(s)
		return a.stick
	}
	if a.frozen > 0 {
		a.frozen--
		return 0
	}
	mark := sim.Point{X: at.X + a.offset.X, Y: at.Y + a.offset.Y}
	mark.X = min(max(mark.X, screenLeft), screenRight)
	mark.Y = min(max(mark.Y, fieldTop), fieldBottom)
	if a.grip--; a.grip <= 0 {
		a.stick, a.grip = towards(mark.X-s.Crosshair.X, mark.Y-s.Crosshair.Y, slack), gripTicks
	}
	if s.Cooldown == 0 {
		a.linger--
		if a.linger < 0 && b.tapLeft == 0 && s.Crosshair.Within(onTarget, mark) {
			b.tap(input.Of(input.A))
			a.linger = tapTicks // let go before pressing again
		}
	}
	return a.stick
}

// lineUp picks the target for the next shot, and how badly it will be aimed.
func (b *Bot) lineUp(s *sim.Snapshot) {
	a, was := &b.aim, b.aim.target
	a.stick = 0
	if a.target = b.pickTarget(s); a.target == 0 {
		return
	}
	if a.target != was {
		a.frozen = b.style.react
	}
	a.offset = sim.Point{X: b.dice.scatter(b.style.spread), Y: b.dice.scatter(b.style.spread)}
	a.linger = b.dice.roll(2*b.style.linger + 1)
}

// flail waves the stick about and fires now and then.
func (b *Bot) flail() input.Buttons {
	a := &b.aim
	if a.grip--; a.grip <= 0 {
		a.stick, a.grip = towards(b.dice.roll(3)-1, b.dice.roll(3)-1, 0), stepTicks+b.dice.roll(stepTicks)
		if b.dice.roll(2) == 0 {
			b.tap(input.Of(input.A))
		}
	}
	return a.stick
}
