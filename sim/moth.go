package sim

import (
	"slices"

	"github.com/kiosk/kiosk/sim/poker"
)

const (
	mothCount  = 3
	firstMoth  = 1 * Hz
	mothGap    = 2 * Hz
	mothFlight = 4 * Hz

	skyLeft, skyRight = -8, 328
	skyMiddle         = 30
	flutterTicks      = 48 // one rise and fall
	flutterHeight     = 4
	fleeSpeed         = 2 // pixels a tick, upwards
)

// awaitingMoths reports whether a moth could yet be caught in this wave.
func (g *Game) awaitingMoths() bool {
	return g.now.Wave.Moths && g.freeHole() >= 0 && (g.battle.launched < mothCount || g.now.mothsUp > 0)
}

func (g *Game) launchMoth() {
	s, order := &g.now, g.battle.launched
	if order == mothCount || s.PhaseTicks != firstMoth+order*mothGap || !g.awaitingMoths() {
		return
	}
	if order == mothCount-1 && !g.battle.matched {
		g.deck.raise(g.matchesTray) // so that the sky is always worth a look
	}
	m := Moth{ID: g.newID(), Card: g.deck.draw(), Heading: East, launched: s.PhaseTicks}
	m.Matches = g.matchesTray(m.Card)
	g.battle.matched = g.battle.matched || m.Matches
	if order%2 == 1 {
		m.Heading = West
	}
	m.At = m.course(0)
	s.moths[s.mothsUp] = m
	s.mothsUp++
	g.battle.launched++
	g.emit(Event{Kind: MothLaunched, At: m.At, Card: m.Card, ID: m.ID})
}

// course returns where the moth is after some ticks of flight.
func (m *Moth) course(age int) Point {
	flown := (skyRight - skyLeft) * age / mothFlight
	swing := min(age%flutterTicks, flutterTicks-age%flutterTicks)
	y := skyMiddle - flutterHeight/2 + swing*2*flutterHeight/flutterTicks
	if m.Heading == West {
		return Point{skyRight - flown, y}
	}
	return Point{skyLeft + flown, y}
}

// flyMoths moves the moths. With both hole cards won, the last one flees.
func (g *Game) flyMoths() {
	s := &g.now
	for i := s.mothsUp - 1; i >= 0; i-- {
		m := &s.moths[i]
		age := s.PhaseTicks - m.launched
		m.Was, m.At = m.At, m.course(age)
		if g.freeHole() < 0 {
			m.At.Y = m.Was.Y - fleeSpeed
		}
		if age == mothFlight || m.At.Y < -skyMiddle {
			g.removeMoth(i)
		}
	}
}

// shootMoths catches the moth under the crosshair. Where two cross it takes
// the nearer, so that a shot never wins a card that it was not aimed at.
func (g *Game) shootMoths(at Point) (hit int) {
	s, slot := &g.now, g.freeHole()
	for radius := 0; slot >= 0 && radius <= ShotRadius+mothMargin; radius++ {
		i := slices.IndexFunc(s.Moths(), func(m Moth) bool { return at.Within(radius, m.At) })
		if i < 0 {
			continue
		}
		m := s.moths[i]
		g.removeMoth(i)
		g.lay(slot, m.Card)
		for j := range s.mothsUp {
			s.moths[j].Matches = g.matchesTray(s.moths[j].Card)
		}
		g.emit(Event{Kind: MothCaught, At: m.At, Card: m.Card, ID: m.ID, Index: slot})
		if m.Matches {
			g.earn(s.rules().matchGold)
		}
		return 1
	}
	return 0
}

func (g *Game) removeMoth(i int) { g.now.mothsUp = len(slices.Delete(g.now.Moths(), i, i+1)) }

func (g *Game) matchesTray(card poker.Card) bool {
	return slices.ContainsFunc(g.now.Cards[:], func(c poker.Card) bool { return c.Rank() == card.Rank() })
}
