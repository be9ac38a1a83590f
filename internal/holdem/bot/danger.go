package bot

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
)

// Distances along the lane.
const (
	worryDistance = sim.LaneLength * 3 / 5 // a wave that came this far makes a bot save for a slam
	easyDistance  = 350
	closeDistance = 520
	slamDistance  = sim.LaneLength - 70
)

// timidLives is too few to dare with.
const timidLives = 4

// danger is what a bot remembers of how close the bugs have come.
type danger struct {
	lastReach int // the furthest that a bug came in the newest wave
	lastDare  int // which that wave had
	alarmed   int // ticks for which a bug has been on the doorstep
}

// watchLane notes how far the bugs come, and slams once one is about to get in.
func (b *Bot) watchLane(s *sim.Snapshot) {
	d, furthest := &b.danger, 0
	if s.PhaseTicks == 0 {
		*d = danger{lastDare: s.Dare}
	}
	for i := range s.Bugs() {
		furthest = max(furthest, s.Bugs()[i].Distance)
	}
	d.lastReach = max(d.lastReach, furthest)
	d.alarmed++
	if furthest < slamDistance {
		d.alarmed = 0
	}
	if b.style.slams && s.CanSlam() && d.alarmed > b.style.react {
		d.alarmed = 0
		b.tap(input.Of(input.B))
	}
}

// chooseDare raises the dare after an easy wave, and lowers it after a close one.
func (b *Bot) chooseDare(s *sim.Snapshot) int {
	d := &b.danger
	dare := d.lastDare
	switch {
	case !b.style.dares, s.Lives <= timidLives, d.lastReach >= sim.LaneLength-8:
		return 1
	case d.lastReach < easyDistance/2:
		dare += 2
	case d.lastReach < easyDistance:
		dare++
	case d.lastReach > closeDistance:
		dare--
	}
	return min(max(dare, 1), sim.MaxDare)
}
