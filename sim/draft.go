package sim

import (
	"slices"

	"github.com/kiosk/kiosk/input"
)

const (
	maxCharms = 4
	// draftGuardTicks is longer than other guards: a charm is for good, and the
	// player has only just been hammering both buttons.
	draftGuardTicks = 45
)

// CharmOffers returns the charms to choose from, left to right. There are none outside Draft.
func (s *Snapshot) CharmOffers() []Charm {
	if s.Phase != Draft {
		return nil
	}
	return s.charmOffers[:]
}

// beginDraft offers three charms, if this wave has earned one. A whole game
// offers each charm once.
func (g *Game) beginDraft() bool {
	s := &g.now
	draft := slices.Index(s.rules().draftsAfter, s.Wave.Number)
	if draft < 0 {
		return false
	}
	var all [LastStand]Charm
	for i := range all {
		all[i] = Underdog + Charm(i)
	}
	d := newDice(g.seed, charmDice, 0)
	shuffle(&d, all[:])
	copy(s.charmOffers[:], all[draft*offerCount:])
	g.giveTurn(draft)
	g.beginChoice(Draft)
	s.Cursor = offerCount / 2
	return true
}

// SkipGold is paid for taking no charm.
const SkipGold = 2

// CanSkip reports whether B would take gold in place of a charm now. In a pair, a charm is not one player's to give away.
func (s *Snapshot) CanSkip() bool {
	return s.Phase == Draft && !s.paired() && (s.Gold < MaxGold || !s.rules().skipMustPay)
}

func (g *Game) stepDraft() {
	s := &g.now
	g.moveCursor(offerCount, 1)
	ready := s.PhaseTicks > draftGuardTicks
	switch {
	case ready && g.chose(input.B) && s.CanSkip():
		g.emit(Event{Kind: CharmTaken, Index: s.Cursor})
		g.earn(SkipGold)
	case ready && g.chose(input.A) || g.timedOut():
		g.emit(Event{Kind: CharmTaken, Charm: s.charmOffers[s.Cursor], Index: s.Cursor})
		s.take(s.charmOffers[s.Cursor])
	default:
		return
	}
	g.beginDeal()
}

func (s *Snapshot) take(c Charm) {
	s.charms[s.charmsHeld] = HeldCharm{Charm: c, Acted: s.Tick}
	s.charmsHeld++
	s.charmSet |= 1 << c
	s.surveyPads()
	s.ratePads(&s.pads)
}
