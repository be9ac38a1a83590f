package bot

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
)

const (
	stickHoldTicks = 3 // a person cannot move the stick more often
	deadZone       = 4 // pixels from the aim point at which the stick is released
	fireRadius     = 6 // pixels from the aim point at which the bot fires
)

// aim is a bot's state in a wave.
type aim struct {
	target     sim.ID    // 0 for none
	offset     sim.Point // how far off this shot will be
	reactTicks int       // ticks until it has reacted to a new target
	fireDelay  int       // ticks to wait before firing, once the gun is ready
	stick      input.Buttons
	stickTicks int // ticks until the stick may change
}

// fight returns the stick's position, and taps A when the shot seems lined up.
func (b *Bot) fight(s *sim.Snapshot) input.Buttons {
	if b.style.shots == atRandom {
		return b.aimAtRandom()
	}
	a, seat := &b.aim, b.seat(s)
	at, found := locate(s, a.target)
	if !found || seat.Cooldown > 0 && seat.Cooldown == seat.CooldownLength {
		b.planShot(s)
		return a.stick
	}
	if a.reactTicks > 0 {
		a.reactTicks--
		return 0
	}
	aimPoint := sim.Point{X: at.X + a.offset.X, Y: at.Y + a.offset.Y}
	aimPoint.X = min(max(aimPoint.X, screenLeft), screenRight)
	aimPoint.Y = min(max(aimPoint.Y, fieldTop), fieldBottom)
	a.stickTicks--
	if a.stickTicks <= 0 {
		a.stick = towards(aimPoint.X-seat.Crosshair.X, aimPoint.Y-seat.Crosshair.Y, deadZone)
		a.stickTicks = stickHoldTicks
	}
	if seat.Cooldown == 0 {
		a.fireDelay--
		if a.fireDelay < 0 && b.tapLeft == 0 && seat.Crosshair.Within(fireRadius, aimPoint) {
			b.tap(input.Of(input.A))
			a.fireDelay = tapTicks // let go before pressing again
		}
	}
	return a.stick
}

// planShot picks the target, the aiming error and the delay of the next shot.
func (b *Bot) planShot(s *sim.Snapshot) {
	a, was := &b.aim, b.aim.target
	a.stick = 0
	a.target = b.pickTarget(s)
	if a.target == 0 {
		return
	}
	if a.target != was {
		a.reactTicks = b.style.react
	}
	a.offset = sim.Point{X: b.rng.triangular(b.style.spread), Y: b.rng.triangular(b.style.spread)}
	a.fireDelay = b.rng.intN(2*b.style.fireDelay + 1)
}

// aimAtRandom moves the stick and fires at random.
func (b *Bot) aimAtRandom() input.Buttons {
	a := &b.aim
	a.stickTicks--
	if a.stickTicks <= 0 {
		a.stick = towards(b.rng.intN(3)-1, b.rng.intN(3)-1, 0)
		a.stickTicks = stepTicks + b.rng.intN(stepTicks)
		if b.rng.intN(2) == 0 {
			b.tap(input.Of(input.A))
		}
	}
	return a.stick
}

// mash does the same on every screen, with B as well as A.
func (b *Bot) mash() input.Buttons {
	a := &b.aim
	a.stickTicks--
	if a.stickTicks <= 0 {
		a.stick = towards(b.rng.intN(3)-1, b.rng.intN(3)-1, 0)
		a.stickTicks = stepTicks + b.rng.intN(stepTicks)
		b.tap([...]input.Buttons{input.Of(input.A), input.Of(input.B), input.Of(input.A, input.B)}[b.rng.intN(3)])
	}
	return a.stick
}
