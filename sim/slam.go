package sim

import "github.com/kiosk/kiosk/input"

// SlamPrice is what a slam costs, in gold.
const SlamPrice = 3

const (
	alarmDistance = LaneLength * 2 / 3
	// alarmLinger keeps a late B from switching double speed on, and the alarm from flickering.
	alarmLinger = 1 * Hz
	// freeSlamDistance is on the doorstep, so that the free slam is never wasted.
	freeSlamDistance = LaneLength - 16

	slamThrow     = 120 // pixels
	bossSlamThrow = 60
	throwSpeed    = 6 // pixels a tick
)

// CanSlam reports whether the alarm is up and a slam can be had. B still does nothing
// in the alarm's first quarter of a second, or once no bug is near the house.
func (s *Snapshot) CanSlam() bool { return s.Alarm && !s.Slammed && s.Gold >= SlamPrice }

// stepAlarm raises the alarm while a bug is near the house, and gives a game's first slam.
func (g *Game) stepAlarm() {
	s, b := &g.now, &g.battle
	if !s.reached(s.rules().slamFrom) || s.Fleeing {
		return
	}
	furthest := 0
	for i := range s.bugsAlive {
		furthest = max(furthest, s.bugs[i].Distance)
	}
	b.alarmAge++
	b.calm++
	if furthest >= alarmDistance {
		b.calm = 0
		if !s.Alarm {
			g.raiseAlarm()
		}
	}
	s.Alarm = s.Alarm && b.calm < alarmLinger
	if furthest >= freeSlamDistance && !g.slammed {
		g.slam(Event{Kind: TableSlammed})
	}
}

func (g *Game) raiseAlarm() {
	s := &g.now
	s.Alarm, g.battle.alarmAge = true, 0
	for p := range s.seated {
		s.seats[p].Fast = false
	}
	g.agree()
	g.emit(Event{Kind: AlarmRaised})
}

// stepB obeys B in a wave: it is the slam during an alarm, and otherwise double speed.
func (g *Game) stepB(p Player) {
	s := &g.now
	switch {
	case !g.pressed(p, input.B):
	case s.Fleeing: // it was meant as a slam, and came too late
	case !s.Alarm:
		s.seats[p].Fast = !s.seats[p].Fast
		g.agree()
		g.emit(Event{Kind: SpeedChanged, Player: p, Amount: g.Speed()})
	case g.battle.alarmAge < guardTicks || g.battle.calm > 0: // it was not meant for this danger
	case !s.CanSlam():
		g.emit(Event{Kind: Refused, Player: p})
	case g.slammed:
		g.slam(Event{Kind: TableSlammed, Player: p, Amount: SlamPrice})
	default:
		g.slam(Event{Kind: TableSlammed, Player: p})
	}
}

// slam throws every bug back, for the price in the event.
func (g *Game) slam(e Event) {
	s := &g.now
	s.Slammed, g.slammed = true, true
	s.addGold(-e.Amount)
	for i := range s.bugsAlive {
		b := &s.bugs[i]
		b.Thrown = slamThrow / throwSpeed
		if b.Kind.Boss() {
			b.Thrown = bossSlamThrow / throwSpeed
		}
	}
	g.emit(e)
}
