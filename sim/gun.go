package sim

import "github.com/kiosk/kiosk/input"

// ShotRadius is the reach of the player's shot around the crosshair, in pixels.
// It is measured to a bug's centre; bosses and moths are hit from a little further.
// The [Swatter] widens it, for bugs.
const ShotRadius = 10

const (
	// Big targets are hit from further away, so that what looks a hit is one.
	bossMargin = 6
	mothMargin = 4

	hitCooldown  = 20
	missCooldown = 36
	markTicks    = 2 * Hz
	// triggerTicks is how long a tap waits for the cooldown to end, so that
	// tapping fires as fast as holding.
	triggerTicks = 8

	// The crosshair's speeds are in subpixels a tick.
	aimSlow   = 2 * subpixels
	aimFast   = 4 * subpixels
	aimRunUp  = 10  // ticks at the slow speed
	aimSlants = 181 // 256 over the square root of 2
)

// The crosshairs' first places and their bounds, in subpixels.
var (
	firstAims = [...]Point{{88 * subpixels, 52 * subpixels}, {152 * subpixels, 52 * subpixels}}
	aimMin    = Point{0, 12 * subpixels}
	aimMax    = Point{319 * subpixels, 127 * subpixels}
)

// gun is the hidden state of a player's shot.
type gun struct {
	aim     Point // in subpixels
	way     Point // the stick a tick ago
	run     int   // ticks for which it has moved without stopping or turning back
	trigger int   // ticks for which a press still asks for a shot
	hits    int   // towards the streak
}

func (n *gun) crosshair() Point { return Point{n.aim.X / subpixels, n.aim.Y / subpixels} }

// steer moves the crosshair. At double speed it goes half as far each tick, so
// that it feels the same.
func (n *gun) steer(way Point, speed int) {
	if way.X*n.way.X+way.Y*n.way.Y <= 0 {
		n.run = 0
	}
	n.way = way
	n.run++
	step := aimSlow / speed
	if n.run > aimRunUp*speed {
		step = aimFast / speed
	}
	if way.X != 0 && way.Y != 0 {
		step = step * aimSlants / subpixels
	}
	n.aim.X = min(max(n.aim.X+way.X*step, aimMin.X), aimMax.X)
	n.aim.Y = min(max(n.aim.Y+way.Y*step, aimMin.Y), aimMax.Y)
}

func (g *Game) stepGun(p Player) {
	s, seat, n, c := &g.now, &g.now.seats[p], &g.players[p].gun, &g.players[p].controls
	n.steer(stick(c.held), g.Speed())
	seat.CrosshairWas, seat.Crosshair = seat.Crosshair, n.crosshair()

	seat.Cooldown, n.trigger = max(seat.Cooldown-1, 0), max(n.trigger-1, 0)
	if g.pressed(p, input.A) {
		n.trigger = triggerTicks
	}
	held := c.fresh
	if s.rules().heldAFires {
		held = c.held // the guard still keeps the tap that placed the unit from being a miss
	}
	holding := held.Has(input.A) && s.PhaseTicks > guardTicks
	if seat.Cooldown == 0 && (holding || n.trigger > 0) && !s.Fleeing {
		n.trigger = 0
		g.fire(p)
	}
}

func (g *Game) fire(p Player) {
	seat, who := &g.now.seats[p], &g.players[p]
	g.emit(Event{Kind: ShotHit, Player: p, From: house, At: seat.Crosshair})
	shot := &g.events[g.eventCount-1] // reported before the deaths that it causes
	shot.Amount = g.shootBugs(p, seat.Crosshair) + g.shootMoths(seat.Crosshair)
	if shot.Amount > 0 {
		seat.CooldownLength = hitCooldown
		who.hits++
		who.gun.hits = min(who.gun.hits+1, (MaxStreak-1)*hitsPerStreak)
	} else {
		shot.Kind = ShotMissed
		seat.CooldownLength = missCooldown
		who.gun.hits = max(who.gun.hits/hitsPerStreak-1, 0) * hitsPerStreak
	}
	seat.Cooldown = seat.CooldownLength
	g.followStreak()
}

func (g *Game) shootBugs(p Player, at Point) (hit int) {
	s := &g.now
	for i := range s.bugsAlive {
		b := &s.bugs[i]
		radius := ShotRadius
		if b.Kind.Boss() {
			radius += bossMargin
		}
		if b.gone() || !at.Within(radius+s.bonus(Swatter), b.At) {
			continue
		}
		if !at.Within(radius, b.At) {
			s.light(Swatter)
		}
		hit++
		b.Marked, b.Hurt = markTicks, s.Tick
		if !b.Kind.Boss() {
			b.Thrown = max(b.Thrown, s.rules().shotThrow)
		}
		if b.Health -= s.shotBlow(); b.gone() || s.Finishable() {
			b.Health = 0
			g.rewardKill(b, Event{Shot: true, Player: p})
		}
	}
	return hit
}

func (s *Snapshot) shotBlow() int {
	return raised(s.rules().shotPoints*point+s.Wave.base*point/s.rules().shotDivisor, s.ShotBonus)
}

// Finishable reports whether the wave is down to one bug, which any hit kills.
func (s *Snapshot) Finishable() bool {
	return s.rules().brisk && s.Waiting == 0 && s.bugsAlive == 1 && !s.bugs[0].Kind.Boss() && !s.Fleeing
}
