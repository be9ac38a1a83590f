package bot

import "github.com/kiosk/kiosk/sim"

// Where the crosshair can go.
const (
	screenLeft, screenRight = 0, 319
	fieldTop, fieldBottom   = 12, 127
)

// dangerZone is the distance along the lane from which a bug is about to leak.
const dangerZone = sim.LaneLength - 200

// mothReach is how near a moth must come, in pixels, to be worth leaving the bugs for.
const mothReach = 80

// locate returns where a bug or moth is, if it is still there.
func locate(s *sim.Snapshot, id sim.ID) (sim.Point, bool) {
	for i := range s.Bugs() {
		if bug := &s.Bugs()[i]; bug.ID == id {
			return bug.At, true
		}
	}
	for _, m := range s.Moths() {
		if m.ID == id {
			return m.At, true
		}
	}
	return sim.Point{}, false
}

// pickTarget returns the moth or bug to shoot next, or 0.
func (b *Bot) pickTarget(s *sim.Snapshot) sim.ID {
	for i := range s.Moths() {
		if m := &s.Moths()[i]; b.style.moths && b.wantsMoth(s, m) {
			return m.ID
		}
	}
	bugs := s.Bugs()
	if len(bugs) == 0 || b.style.shots == never {
		return 0
	}
	i, _ := best(len(bugs), func(i int) int { return b.targetScore(s, &bugs[i]) })
	return bugs[i].ID
}

// wantsMoth reports whether to go after a moth now. From rules 2 on, the shots lost to a
// chase cost nearly what the card gains, so the bot is choosier and lets the moth come to it.
func (b *Bot) wantsMoth(s *sim.Snapshot, m *sim.Moth) bool {
	if s.Rules == sim.Rules1 {
		return mothIsUseful(m, s.Cards, 2)
	}
	near := m.ID == b.aim.target || chebyshevDistance(b.seat(s).Crosshair, m.At) <= mothReach
	return mothIsUseful(m, s.Cards, 3) && (near || len(s.Bugs()) == 0)
}

// targetScore says how much the bot wants to shoot a bug, in pixels that it would
// move the crosshair to do so.
func (b *Bot) targetScore(s *sim.Snapshot, bug *sim.Bug) int {
	score := -chebyshevDistance(b.seat(s).Crosshair, bug.At)
	if bug.ID == b.aim.target {
		score += 20 // a new target costs reaction time
	}
	if bug.Kind.Boss() {
		score += 60
	}
	switch b.style.shots {
	case bestNow:
		score += bug.Distance
	case lookAhead:
		score += bug.Distance/4 + max(bug.Distance-dangerZone, 0) + 25*bugsInBlast(s, bug) + powerInRangePercent(s, bug)
	default:
	}
	return score
}

// bugsInBlast counts the bugs that a shot at one would hit.
func bugsInBlast(s *sim.Snapshot, bug *sim.Bug) (n int) {
	for i := range s.Bugs() {
		if bug.At.Within(sim.ShotRadius+bonus(s, sim.Swatter), s.Bugs()[i].At) {
			n++
		}
	}
	return n
}

// powerInRangePercent returns the percentage of the army's power that can reach
// a bug. Those units gain when a shot marks the bug.
func powerInRangePercent(s *sim.Snapshot, bug *sim.Bug) int {
	near, all := 0, 1
	for i := range s.Pads() {
		p := &s.Pads()[i]
		all += p.Power
		if p.At.Within(p.Range, bug.At) {
			near += p.Power
		}
	}
	return 100 * near / all
}

// chebyshevDistance returns the larger of the distances in x and in y.
func chebyshevDistance(p, q sim.Point) int { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) }
