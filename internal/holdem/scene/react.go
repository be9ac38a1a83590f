package scene

import (
	"image"
	"slices"
	"time"

	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// add starts an effect now.
func (s *Scene) add(life time.Duration, e effect) {
	e.life = life
	s.effects.Push(e, int64(s.now), int64(life))
}

// react starts whatever an event looks like.
func (s *Scene) react(e *sim.Event, g *sim.Snapshot) {
	s.reactToCards(e, g)
	s.reactToCombat(e, g)
	s.reactToProgress(e, g)
	s.reactToDecisions(e, g)
}

func (s *Scene) reactToCards(e *sim.Event, g *sim.Snapshot) {
	switch e.Kind {
	case sim.Refused:
		s.refusedAt = s.now
	case sim.Redrew:
		s.tray.offeredAt = s.now
		s.spend(e.Amount)
	case sim.CardTaken:
		s.flyToTray(e.Card, offerCentre(e.Index), slices.Index(g.Cards[sim.TurnSlot:], e.Card)+sim.TurnSlot)
	case sim.MothCaught, sim.JokerDropped:
		s.flyToTray(e.Card, image.Point(e.At), e.Index)
		s.add(450*ms, effect{kind: sparkle, at: image.Point(e.At), amount: 22})
	case sim.CardLifted:
		// It lasts until the unit appears, a beat after the hand scores.
		beat := time.Duration(g.PhaseTicks/(e.Index+1)) * tick
		from := g.Scoring[e.Index]
		s.tray.slots[from].lifted = true
		s.add(beat*time.Duration(len(g.Scoring)+1-e.Index), effect{kind: lift, card: e.Card, from: slotCentre(from), amount: e.Index, beat: beat})
	case sim.HandScored:
		if e.Hand >= s.best.hand {
			s.best = bestHand{e.Hand, g.Cards, e.Unit}
		}
		s.add(time.Duration(g.Timer)*tick, effect{kind: reveal, unit: e.Unit})
	case sim.UnitPlaced:
		s.add(400*ms, effect{kind: sparkle, at: image.Point(e.At), amount: 20})
	default:
	}
}

func (s *Scene) spend(gold int) {
	if gold > 0 {
		s.add(700*ms, effect{kind: signedAmount, at: image.Pt(panelLeft+10, panelFoot-4), amount: -gold, ramp: art.Rosy})
	}
}

func (s *Scene) flyToTray(card poker.Card, from image.Point, slot int) {
	s.tray.receive(slot, card, s.now)
	s.add(flightTime, effect{kind: flight, card: card, from: from, at: slotCentre(slot)})
}

func (s *Scene) reactToCombat(e *sim.Event, g *sim.Snapshot) {
	at := image.Point(e.At)
	switch e.Kind {
	case sim.UnitAttacked:
		s.add(300*ms, effect{kind: missile, from: image.Point(e.From).Sub(image.Pt(0, 6)), at: at, unit: e.Unit})
	case sim.ShotHit, sim.ShotMissed:
		top := storeyFoot(houseFoot, max(g.Lives-1, 0)).Sub(image.Pt(0, 14))
		s.add(220*ms, effect{kind: shot, from: top, at: at, amount: e.Amount, ramp: art.Players[e.Player]})
	case sim.BugKilled:
		s.add(480*ms, effect{kind: death, at: at, bug: e.Bug, amount: int(e.ID)})
		if e.Amount > 0 {
			s.tallies.add(at, e.Amount, ifElse(e.Shot, art.Players[e.Player], nil), s.now)
		}
		if e.Bug.Boss() {
			s.add(800*ms, effect{kind: sparkle, at: at, amount: 48})
			s.joltedAt = s.now
		}
	case sim.MiteShed:
		s.add(250*ms, effect{kind: dust, at: at})
	case sim.BugLeaked:
		s.add(350*ms, effect{kind: dust, at: at})
		if e.Amount > 0 {
			s.loseLives(e, g)
		}
	case sim.StreakRose:
		s.add(800*ms, effect{kind: streak, at: image.Point(g.Crosshair), amount: e.Amount})
	default:
	}
}

func (s *Scene) loseLives(e *sim.Event, g *sim.Snapshot) {
	s.culprit = e.Bug
	s.startShake()
	for life := g.Lives; life < min(g.Lives+e.Amount, sim.MaxLives); life++ {
		s.add(900*ms, effect{kind: collapse, at: storeyFoot(houseFoot, life).Sub(image.Pt(0, 8)), amount: life})
	}
	if g.Lives == 1 {
		s.announce("LAST LIFE!", art.Creamy)
	}
}

const announceTime = 1500 * ms

// announce sweeps a headline across the sky, where it hides no bug.
func (s *Scene) announce(words string, ramp *art.Ramp) {
	if s.now-s.announcedAt < announceTime && words == s.announced { // a hammered button asks again and again
		return
	}
	s.announced, s.announcedAt = words, s.now
	s.add(announceTime, effect{kind: headline, words: words, at: image.Pt(centreX, skyTop+1), ramp: ramp})
}

// sealHomes is where each seal's gift is kept.
var sealHomes = [...]image.Point{
	sim.GoldSeal: {panelLeft + 4, panelFoot + 5}, sim.ShotSeal: {panelLeft + 27, panelFoot + 5}, sim.LifeSeal: {218, 6},
}

func (s *Scene) reactToDecisions(e *sim.Event, g *sim.Snapshot) {
	switch e.Kind {
	case sim.SealBroken:
		s.add(450*ms, effect{kind: sealFlight, seal: e.Seal, from: sealCentre(e.Index), at: sealHomes[e.Seal]})
	case sim.CharmTaken:
		if e.Charm != sim.NoCharm {
			locket := locketCentre(len(g.Charms()) - 1)
			s.add(charmFlightTime, effect{kind: charmFlight, charm: e.Charm, from: offerCentre(e.Index), at: locket})
			s.add(2*charmFlightTime, effect{kind: sparkle, at: locket, amount: 18})
		}
	case sim.DareWon:
		s.add(1300*ms, effect{kind: remark, words: "DARE WON!", at: image.Pt(centreX-34, 108), ramp: art.Rosy})
		s.add(1200*ms, effect{kind: signedAmount, at: image.Pt(centreX+34, 118), amount: e.Amount, ramp: art.Rosy})
	case sim.DareLost:
		s.add(1300*ms, effect{kind: remark, words: "DARE LOST", at: image.Pt(centreX, 84), ramp: art.Rosy})
	case sim.TableSlammed:
		s.slammed = true
		s.spend(e.Amount)
		s.add(800*ms, effect{kind: fist})
		s.joltedAt = s.now
	case sim.PlayerJoined:
		s.announce("PLAYER 2 JOINS!", art.Players[e.Player])
	case sim.TurnPassed:
		s.announce(ifElse(e.Player == sim.PlayerOne, "P1 TAKES OVER", "P2 TAKES OVER"), art.Players[e.Player])
	default:
	}
}

func (s *Scene) reactToProgress(e *sim.Event, g *sim.Snapshot) {
	switch e.Kind {
	case sim.PhaseBegan:
		s.reactToPhase(e.Phase, g)
	case sim.BugSpawned:
		if e.Bug.Boss() {
			s.add(2400*ms, effect{kind: bossRibbon, bug: e.Bug})
			s.joltedAt = s.now
		}
	case sim.LifeRebuilt:
		s.add(700*ms, effect{kind: sparkle, at: storeyFoot(houseFoot, e.Amount-1).Sub(image.Pt(0, 8)), amount: 18})
	case sim.CleanWave:
		s.add(1200*ms, effect{kind: signedAmount, at: image.Pt(centreX, 94), amount: e.Amount, ramp: art.Golden})
		s.cleanWave = true
	case sim.FlightBegan:
		s.robbed = true
		for i := range g.Bugs() {
			if b := &g.Bugs()[i]; burrows(b) {
				s.add(time.Duration(250+b.ID%4*80)*ms, effect{kind: dust, at: image.Point(b.At)})
			}
		}
	case sim.GoldEarned:
		for i := range e.Amount {
			s.add(time.Duration(600+150*i)*ms, effect{kind: coin, from: image.Pt(centreX+14*i, 70), at: image.Pt(panelLeft+4, panelFoot+5)})
		}
	case sim.GameLost:
		for life := range sim.MaxLives {
			s.add(1400*ms, effect{kind: collapse, at: storeyFoot(houseFoot, life%3), amount: sim.MaxLives + life})
		}
	default:
	}
}

func (s *Scene) reactToPhase(p sim.Phase, g *sim.Snapshot) {
	switch p {
	case sim.Turn, sim.River, sim.Draft:
		s.tray.offeredAt = s.now
	case sim.Fight:
		s.tray, s.cleanWave, s.robbed = tray{}, false, false
		if !g.Wave.Boss.Boss() {
			s.add(time.Second, effect{kind: headline, words: "WAVE ", amount: g.Wave.Number, at: image.Pt(centreX, 16), ramp: art.Silver})
		}
	case sim.Cleared:
		words := ifElse(s.cleanWave, "PERFECT!", ifElse(s.robbed, "THEY GOT AWAY", "WAVE CLEAR"))
		s.add(1300*ms, effect{kind: headline, words: words, at: image.Pt(centreX, 56), ramp: ifElse(s.cleanWave, art.Golden, art.Silver)})
	default:
	}
}
