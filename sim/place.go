package sim

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim/poker"
)

// A showdown has ten beats: a card lifts on each of the first five, and the
// hand scores on the sixth.
const (
	showdownBeats  = 10
	beatTicks      = 6
	grandBeatTicks = 15 // for four of a kind and better
)

func (g *Game) beginShowdown(u Unit) {
	s := &g.now
	s.Unit, s.Scoring = u, scoringFive(s.Cards, s.Hand)
	g.bestHand = max(g.bestHand, s.Hand)
	if s.Hand >= poker.FourOfAKind {
		g.begin(Showdown, showdownBeats*grandBeatTicks)
	} else {
		g.begin(Showdown, showdownBeats*beatTicks)
	}
}

func (g *Game) stepShowdown() {
	s := &g.now
	beat := s.TimerLength / showdownBeats
	switch i := s.PhaseTicks/beat - 1; {
	case s.PhaseTicks%beat != 0:
	case i < len(s.Scoring):
		g.emit(Event{Kind: CardLifted, Card: s.Cards[s.Scoring[i]], Index: i})
	case i == len(s.Scoring):
		g.emit(Event{Kind: HandScored, Hand: s.Hand, Unit: s.Unit, Amount: g.award(handScore * units[s.Unit.Kind].power)})
	case s.Timer == 0:
		g.beginChoice(Place)
		s.Cursor = g.firstPad()
	}
}

// firstPad returns where the cursor starts, which is a pad with room.
func (g *Game) firstPad() int {
	if g.now.rules().guided {
		return g.now.goodPad()
	}
	return g.emptiestPad()
}

// goodPad returns, of the pads with the lowest stack, the one from which the unit
// would bring the most power to bear on the lane.
func (s *Snapshot) goodPad() (best int) {
	lowest, most := MaxStack, 0
	for i := range s.pads {
		p, stack := s.Preview(s.Unit, i), s.pads[i].Stack
		if worth := p.Gain * p.Pad.Cover; p.Allowed && (stack < lowest || stack == lowest && worth > most) {
			best, lowest, most = i, stack, worth
		}
	}
	return best
}

// emptiestPad returns the leftmost of the pads with the lowest stack. It is
// never full, since the pads have room for more hands than a game deals.
func (g *Game) emptiestPad() int {
	best := 0
	for column := range padColumns {
		for i := column; i < padCount; i += padColumns {
			if g.now.pads[i].Stack < g.now.pads[best].Stack {
				best = i
			}
		}
	}
	return best
}

func (g *Game) stepPlace() {
	g.moveCursor(padColumns, padCount/padColumns)
	g.stepDare()
	full := g.now.pads[g.now.Cursor].full()
	if g.chose(input.A) {
		if !full {
			g.placeUnit()
			return
		}
		g.emit(Event{Kind: Refused})
	}
	if g.timedOut() {
		if full {
			g.setCursor(g.firstPad())
		}
		g.placeUnit()
	}
}

func (g *Game) placeUnit() {
	s := &g.now
	s.pads = s.padsWith(s.Unit, s.Cursor)
	p := &s.pads[s.Cursor]
	g.emit(Event{Kind: UnitPlaced, At: p.At, Unit: p.Unit, Index: s.Cursor, Amount: p.Stack})
	g.beginFight()
}
