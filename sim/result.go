package sim

import (
	"fmt"

	"github.com/kiosk/kiosk/sim/poker"
)

// Result sums up a game so far.
type Result struct {
	Ticks    int // steps taken before the game was over
	Wave     int // the wave reached
	Score    int
	Won      bool
	BestHand poker.Category
	Digest   Digest
}

// Result returns the game's result so far. It may be called at any tick, and
// does not allocate.
func (g *Game) Result() Result {
	s := &g.now
	return Result{Ticks: s.Tick, Wave: s.Wave.Number, Score: s.Score, Won: s.Won, BestHand: g.bestHand, Digest: g.digest()}
}

// Digest is a fingerprint of a game: of its state now and as each wave ended.
// For a given [RulesVersion] it is the same on every machine and in every
// release. It shows up accidents, and is no defence against forgery.
type Digest uint64

// String returns 16 hexadecimal digits.
func (d Digest) String() string { return fmt.Sprintf("%016x", uint64(d)) }

func (d *Digest) add(values ...int) {
	for _, v := range values {
		*d = Digest(mix(uint64(*d) + golden + uint64(v)))
	}
}

// digest names its fields one by one, so that a field added for the sake of
// drawing does not change it.
func (g *Game) digest() Digest {
	s, one := &g.now, &g.players[PlayerOne].gun
	d := g.history ^ Digest(mix(uint64(g.seed)))
	d.add(s.Tick, int(s.Phase), s.PhaseTicks, s.Timer, s.Wave.Number, s.Wave.base, s.Waiting)
	d.add(s.Score, s.Lives, s.Gold, s.Cursor, s.RedrawPrice, s.seats[PlayerOne].Cooldown, g.Speed())
	d.add(g.deck.drawn, g.timeouts, g.battle.leaks, one.aim.X, one.aim.Y, one.hits)
	for _, c := range s.Cards {
		d.add(int(c))
	}
	for _, p := range s.Pads() {
		d.add(p.Stack, int(p.Unit.Kind), int(p.Unit.Suit), p.Power, p.Range, p.reload, p.Attacked)
	}
	for _, b := range s.Bugs() {
		d.add(int(b.ID), int(b.Kind), b.along, b.Health, b.Burning, b.Slowed, b.Marked)
	}
	for _, m := range s.Moths() {
		d.add(int(m.Card), m.At.X, m.At.Y)
	}
	if s.Rules == Rules1 {
		return d
	}
	d.add(int(s.Rules), int(s.Chooser), int(s.charmSet), s.ShotBonus, s.Dare, g.battle.pairHealth)
	for p, seat := range s.Seats() {
		who := &g.players[p]
		d.add(seat.Cooldown, seat.Dare, who.gun.aim.X, who.gun.aim.Y, who.gun.hits, who.hits)
	}
	return d
}
