package sim

const (
	// point is one point of health. In sixtieths, a unit's power is the damage
	// that it does each tick, and all of it is whole numbers.
	point = Hz

	rushPercent     = 125
	bossSlowPercent = 85
	mendTicks       = 20 * Hz // to heal from nothing to full

	dashCycle = 4 * Hz // a jack dashes for the last dashTicks of each
	dashTicks = 1 * Hz
	shedGap   = 2 * Hz
	shedUntil = LaneLength - 160

	fleeBugSpeed = 8 // pixels a tick

	// maxBugs leaves room for all that the slowest queen can shed.
	maxBugs = maxSpawns + 12
)

func (g *Game) spawnBugs() {
	s, b := &g.now, &g.battle
	for i := range s.bugsAlive {
		if q := &s.bugs[i]; q.Kind == Queen && q.age%shedGap == 0 && q.Distance < shedUntil {
			g.addBug(MiteShed, Mite, q.along).shed = true
		}
	}
	b.spawnIn--
	if b.spawnIn <= 0 && s.Waiting > 0 {
		var kind BugKind
		kind, b.spawnIn = s.Wave.spawn(b.spawned)
		b.spawned++
		s.Waiting--
		g.addBug(BugSpawned, kind, 0)
	}
}

func (g *Game) addBug(how EventKind, kind BugKind, along int) *Bug {
	s := &g.now
	b := &s.bugs[s.bugsAlive]
	s.bugsAlive++
	health := g.health(kind)
	*b = Bug{ID: g.newID(), Kind: kind, Health: health, FullHealth: health}
	b.advance(along)
	g.emit(Event{Kind: how, At: b.At, Bug: kind, ID: b.ID})
	return b
}

// stepBug burns or mends a bug, and then moves it.
func (g *Game) stepBug(b *Bug) {
	switch {
	case b.Burning > 0:
		g.wound(b, b.burn)
	case g.now.Wave.Modifier == Mend:
		b.Health = min(b.Health+b.FullHealth/mendTicks, b.FullHealth)
	}
	if b.gone() {
		return
	}
	b.Dashing = b.Kind == Jack && b.age%dashCycle >= dashCycle-dashTicks
	b.Was = b.At
	if b.Thrown > 0 {
		b.Thrown--
		b.advance(-min(throwSpeed*subpixels, b.along))
	} else {
		b.advance(b.speed(g.now.Wave.Modifier, g.now.rules().slowPercent))
	}
	b.age++
	b.Burning, b.Slowed, b.Marked = max(b.Burning-1, 0), max(b.Slowed-1, 0), max(b.Marked-1, 0)
	if b.Distance >= LaneLength && !g.now.Fleeing {
		b.Health = 0
		g.leak(b)
	}
}

// flee runs a bug back up the lane and off the table.
func (g *Game) flee(b *Bug) {
	b.Was = b.At
	b.advance(-min(fleeBugSpeed*subpixels, b.along))
	b.Heading = West - b.Heading
	b.Dashing, b.Thrown, b.Burning, b.Slowed, b.Marked = false, 0, 0, 0, 0
	if b.along == 0 {
		b.Health = 0
		g.emit(Event{Kind: BugFled, At: b.At, Bug: b.Kind, ID: b.ID})
	}
}

// speed returns how far the bug moves in this tick, in subpixels.
func (b *Bug) speed(m Modifier, slowPercent int) int {
	v := species[b.Kind].speed
	if b.Dashing {
		v *= 2
	}
	if m == Rush {
		v = v * rushPercent / 100
	}
	switch {
	case b.Slowed == 0:
		return v
	case b.Kind.Boss():
		return v * bossSlowPercent / 100
	}
	return v * slowPercent / 100
}

func (b *Bug) advance(by int) {
	b.along += by
	b.Distance = b.along / subpixels
	b.At, b.Heading = LaneAt(b.Distance)
}

// gone reports whether the bug died or leaked earlier in this tick.
func (b *Bug) gone() bool { return b.Health <= 0 }

func (g *Game) sweepBugs() {
	s := &g.now
	kept := 0
	for i := range s.bugsAlive {
		if s.bugs[i].gone() {
			continue
		}
		if kept != i {
			s.bugs[kept] = s.bugs[i]
		}
		kept++
	}
	s.bugsAlive = kept
}
