package sim

import "github.com/kiosk/kiosk/sim/poker"

const (
	burnTicks   = 2 * Hz
	burnDivisor = 4 // a burn does this fraction of the unit's power
	slowTicks   = 3 * Hz / 2
	markPercent = 30 // added to a unit's damage, for a marked bug
)

// stepPad lets a unit that has reloaded attack the furthest bug in its range.
func (g *Game) stepPad(index int) {
	s := &g.now
	p := &s.pads[index]
	p.reload = max(p.reload-1, 0)
	if p.reload > 0 || p.Stack == 0 || s.Fleeing {
		return
	}
	target := g.furthestWithin(p.At, p.Range)
	if target == nil {
		return
	}
	p.reload = units[p.Unit.Kind].reload
	p.Attacked, p.Target = s.Tick, target.At
	blow := p.Power * p.reload
	g.emit(Event{
		Kind: UnitAttacked, From: p.At, At: target.At, Unit: p.Unit, Bug: target.Kind, ID: target.ID,
		Index: index, Amount: s.damageTo(target, p.Unit.Suit, blow) / point,
	})
	if s.charmsHeld > 0 {
		s.lightCharms(p, target)
	}
	g.strike(p, target, blow)
	if p.Unit.Splash == 0 {
		return
	}
	for i := range s.bugsAlive {
		if b := &s.bugs[i]; b != target && !b.gone() && b.At.Within(p.Unit.Splash, target.At) {
			g.strike(p, b, blow/2)
		}
	}
}

func (g *Game) furthestWithin(from Point, reach int) (furthest *Bug) {
	safe := g.now.rules().safeDistance
	for i := range g.now.bugsAlive {
		b := &g.now.bugs[i]
		if from.Within(reach, b.At) && !b.gone() && b.Distance >= safe && (furthest == nil || b.along > furthest.along) {
			furthest = b
		}
	}
	return furthest
}

// strike lands a unit's blow on a bug, with the effect of its suit.
func (g *Game) strike(p *Pad, b *Bug, blow int) {
	s := &g.now
	damage := s.damageTo(b, p.Unit.Suit, blow)
	switch p.Unit.Suit {
	case poker.Hearts:
		if burn := raised(p.Power, s.bonus(Bellows)) / burnDivisor; b.Burning == 0 || burn >= b.burn {
			b.burn, b.Burning = burn, burnTicks
		}
	case poker.Diamonds:
		b.Slowed = slowTicks
	case poker.Spades, poker.Clubs:
	}
	b.Hurt = s.Tick
	g.wound(b, damage)
}

// damageTo returns what a unit's blow comes to after mark, slow and armour.
func (s *Snapshot) damageTo(b *Bug, suit poker.Suit, blow int) int {
	if b.Marked > 0 {
		blow = raised(blow, markPercent+s.bonus(Lens))
	}
	if b.Slowed > 0 {
		blow = raised(blow, s.bonus(Icicle))
	}
	if b.Kind.Armoured() && suit != poker.Spades {
		blow /= 2
	}
	return blow
}

func (g *Game) wound(b *Bug, damage int) {
	b.Health -= damage
	if b.gone() {
		g.rewardKill(b, Event{})
	}
}
