package sim

import "github.com/kiosk/kiosk/input"

// MaxDare is the highest Snapshot.Dare.
const MaxDare = 3

// dareScore is added for each step above x1, since the waves that can be dared score little.
const dareScore = 3000

// dareHealth is the percentage that each dare adds to the bugs' health.
var dareHealth = [MaxDare + 1]int{2: 40, 3: 90}

// CanDare reports whether B would change the dare now.
func (s *Snapshot) CanDare() bool { return s.Phase == Place && s.reached(s.rules().dareFrom) }

func (g *Game) stepDare() {
	s := &g.now
	for p := range s.seated {
		if seat := &s.seats[p]; s.CanDare() && g.pressed(p, input.B) {
			seat.Dare = seat.Dare%MaxDare + 1
			g.agree()
			g.emit(Event{Kind: DareChanged, Player: p, Amount: seat.Dare})
		}
	}
}

// settleDare ends a wave: a clean one has its score multiplied, and any other ends the dare.
func (g *Game) settleDare() {
	s := &g.now
	switch {
	case s.Dare == 1:
	case g.battle.leaks == 0:
		more := (s.Score - g.battle.scoreBefore + dareScore) * (s.Dare - 1)
		s.Score += more
		g.emit(Event{Kind: DareWon, Amount: more})
	default:
		for p := range s.seated {
			s.seats[p].Dare = 1
		}
		s.Dare = 1
		g.emit(Event{Kind: DareLost})
	}
}
