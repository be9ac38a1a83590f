package sim

import (
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

// Pad 1 is at (88, 68), and the lane passes right above it after this distance.
const abovePad1 = 96

// A wave with no modifier, whose bugs survive a few blows.
const plainWave = 10

func TestPowerIsDamagePerSecond(t *testing.T) {
	for hand := range poker.FiveOfAKind {
		r := rigField(t, 24)
		r.put(1, hand, poker.Clubs)
		b := r.bug(Ant, 0)
		const seconds = 12 // a whole number of reloads for every unit
		for range seconds * Hz {
			b.along = abovePad1 * subpixels
			r.hold(0, 1)
		}
		want(t, hand.String(), damage(b), seconds*r.now.pads[1].Power*point)
	}
}

func TestAUnitHitsTheFurthestBugInRangeAndSplashesOthers(t *testing.T) {
	r := rigField(t, plainWave)
	r.put(1, poker.ThreeOfAKind, poker.Clubs)
	spared, splashed := r.bug(Ant, abovePad1-13), r.bug(Ant, abovePad1-12)
	target, beyond := r.bug(Ant, abovePad1), r.bug(Ant, abovePad1+40)
	r.hold(0, 1)
	wantAll(t, "damage", []int{damage(spared), damage(splashed), damage(target), damage(beyond)}, 0, 32*48/2, 32*48, 0)
	e := r.logged(UnitAttacked)[0]
	want(t, "event", e, Event{Kind: UnitAttacked, Bug: Ant, ID: target.ID, From: Point{88, 68}, At: target.At, Unit: r.now.pads[1].Unit, Index: 1, Amount: 25})
}

func TestArmourAndMark(t *testing.T) {
	const blow = 20 * 12
	for _, c := range []struct {
		kind           BugKind
		suit           poker.Suit
		marked, damage int
	}{
		{Ant, poker.Clubs, 0, blow},
		{Beetle, poker.Clubs, 0, blow / 2},
		{Beetle, poker.Spades, 0, blow},
		{Ant, poker.Clubs, 9, blow * 13 / 10},
		{Beetle, poker.Diamonds, 9, blow * 13 / 20},
	} {
		r := rigField(t, plainWave)
		r.put(1, poker.TwoPair, c.suit)
		b := r.bug(c.kind, abovePad1)
		b.Marked = c.marked
		r.hold(0, 1)
		want(t, c.suit.String()+" on "+c.kind.String(), damage(b), c.damage)
	}
}

func TestOnlyTheStrongestBurnBurns(t *testing.T) {
	r := rigField(t, plainWave)
	b := r.bug(Beetle, 0)
	for _, power := range []int{20, 40, 12} {
		r.strike(&Pad{Power: power, Unit: Unit{Suit: poker.Hearts}}, b, 0)
	}
	r.hold(0, 3*Hz)
	want(t, "damage", damage(b), 2*10*point)
}

func TestMendHealsWhatIsNotBurning(t *testing.T) {
	r := rigField(t, 14)
	cool, hot, whole := r.bug(Ant, 0), r.bug(Ant, 0), r.bug(Ant, 0)
	cool.Health, hot.Health, hot.Burning = 1, 1, 2*Hz
	r.hold(0, Hz)
	want(t, "percent healed in a second", (100*cool.Health+cool.FullHealth/2)/cool.FullHealth, 5)
	want(t, "health while burning", hot.Health, 1)
	want(t, "damage to a whole bug", damage(whole), 0)
}

func TestSpeeds(t *testing.T) {
	for _, c := range []struct {
		kind         BugKind
		wave, pixels int // in four seconds
	}{
		{Ant, 1, 180}, {Silverfish, 1, 300}, {Beetle, 1, 150}, {Mite, 1, 210},
		{King, 12, 120}, {Jack, 4, 150}, {Ant, 13, 225},
	} {
		r := rigField(t, c.wave)
		b := r.bug(c.kind, 0)
		r.hold(0, 4*Hz)
		want(t, c.kind.String(), b.Distance, c.pixels)
	}
}

func TestSlowsDoNotAddUp(t *testing.T) {
	for kind, subs := range map[BugKind]int{Silverfish: 90*224 + 30*320, King: 90*108 + 30*128} {
		r := rigField(t, 12)
		b := r.bug(kind, 0)
		for range 2 {
			r.strike(&Pad{Unit: Unit{Suit: poker.Diamonds}}, b, 0)
		}
		r.hold(0, 2*Hz)
		want(t, kind.String(), b.along, subs)
	}
}

func TestAQueenShedsMitesThatScoreNothing(t *testing.T) {
	r := rigField(t, 8)
	r.bug(Queen, 0)
	r.now.bugs[0].age = 1
	r.hold(0, 2*Hz)
	mite := &r.now.bugs[1]
	r.wound(mite, mite.Health)
	want(t, "score", r.now.Score, 0)
	r.hold(0, 22*Hz)
	want(t, "mites before the last stretch", len(r.logged(MiteShed)), 9)
}

func TestSpawning(t *testing.T) {
	for wave, size := range map[int]int{1: 8, 2: 10, 4: 7, 6: 54, 14: 60} {
		want(t, "size", rigWave(t, wave).now.Wave.size(), size)
	}
	r := rigWave(t, 24)
	r.hold(0, 60+60+48+84+1)
	var kinds []BugKind
	for _, b := range r.now.Bugs() {
		kinds = append(kinds, b.Kind)
	}
	wantAll(t, "bugs", kinds, King, Ant, Silverfish, Beetle, Ant)
	wantAll(t, "bugs announced", r.now.Wave.Bugs(), Ant, Silverfish, Beetle)
}

func TestEasyBugsHaveLessHealth(t *testing.T) {
	normal, easy := rigWave(t, 12), rigWave(t, 12)
	easy.options.Difficulty = Easy
	easy.now.Wave = easy.newWave(12)
	want(t, "a king", easy.health(King), normal.health(King)*7/10)
}
