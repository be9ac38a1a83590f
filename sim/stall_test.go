package sim

import (
	"testing"

	"github.com/kiosk/kiosk/input"
)

// The staller has endless gold and lives, waits out every timer and redraws at
// the last moment. Its bugs are always slowed and never hurt, so the lane is as
// full as it can be.
func TestNoGameLastsForEver(t *testing.T) {
	for long, minutes := range map[bool]int{false: 33, true: 49} {
		g := New(Options{Rules: Rules1, LongTimers: long}, 1)
		for s := &g.now; !g.Over(); {
			var held input.Buttons
			switch {
			case s.Phase == Turn:
				s.Gold, g.timeouts = MaxGold, 0
			case s.Phase == River && s.Timer == 1:
				held = keyB
			case s.Phase == Showdown && s.PhaseTicks == 0:
				s.Timer, s.TimerLength = showdownBeats*grandBeatTicks, showdownBeats*grandBeatTicks
			case s.Phase == Fight:
				s.Lives, s.pads = MaxLives, emptyPads()
				for i := range s.Bugs() {
					s.bugs[i].Slowed = slowTicks
				}
			}
			g.Step(held)
			if s.Tick > minutes*60*Hz {
				t.Fatalf("still in wave %d after %d minutes", s.Wave.Number, minutes)
			}
		}
		want(t, "wave", g.Result().Wave, Waves)
	}
}

// stallLaterRules is the staller for rules 2, with the sleeve and a slam in each wave. Its
// bugs vanish at the door, since they would otherwise flee. In a pair, the turn
// passes as late and as often as it can.
func stallLaterRules(g *Game) (held [2]input.Buttons) {
	s := &g.now
	switch {
	case s.Phase == Showdown && s.PhaseTicks == 0:
		s.Timer, s.TimerLength = showdownBeats*grandBeatTicks, showdownBeats*grandBeatTicks
	case s.Phase == Fight:
		s.Lives, s.Gold, s.pads = MaxLives, MaxGold, emptyPads()
		for i := range s.Bugs() {
			s.bugs[i].Slowed = slowTicks
			if s.bugs[i].Distance >= LaneLength-2 {
				s.bugs[i].Health = 0
			}
		}
		if s.CanSlam() && s.Tick%2 == 0 {
			held[PlayerOne] = keyB
		}
	case !s.Phase.choice():
		s.seats[PlayerOne].Away, s.seats[PlayerTwo].Away = false, false
	case s.Phase == River && s.Timer == 1 && (!s.paired() || s.seats[s.Chooser.other()].Away || g.players[s.Chooser.other()].controls.touched):
		held[s.Chooser] = keyB
	case s.Timer == 2 && s.seats[s.Chooser.other()].Away:
		held[s.Chooser.other()] = up
	}
	g.timeouts = 0
	return held
}

func TestNoGameOfLaterRulesLastsForEver(t *testing.T) {
	for _, c := range []struct {
		rules       RulesVersion
		pairs, long bool
		minutes     int
	}{{Rules2, false, false, 26}, {Rules2, false, true, 43}, {Rules2, true, true, 69}, {Rules3, false, false, 29}, {Rules3, false, true, 48}, {Rules3, true, true, 74}} {
		g := New(Options{Rules: c.rules, LongTimers: c.long}, 1)
		if c.pairs {
			g.Join()
		}
		for !g.Over() {
			g.now.charmSet |= 1 << Sleeve
			held := stallLaterRules(&g)
			g.StepPair(held[0], held[1])
			if g.now.Tick > c.minutes*60*Hz || g.now.Phase == Fight && g.now.PhaseTicks > maxFightTicks[c.rules] {
				t.Fatalf("%+v: still in wave %d at tick %d", c, g.now.Wave.Number, g.now.Tick)
			}
		}
		wantAll(t, "the last wave, and the minutes", []int{g.Result().Wave, g.now.Tick/Hz/60 + 1}, 16, c.minutes)
	}
}
