package sim

import (
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim/poker"
)

func TestAWaveGoesThroughItsPhases(t *testing.T) {
	r := newRig(t, Options{Rules: Rules1})
	want(t, "events before the first step", len(r.Events()), 0)
	want(t, "ticks to the first choice", r.reach(Turn), 90)
	r.reach(Cleared)
	want(t, "ticks from a wave to the next choice", r.reach(Turn), 90)
	var phases []Phase
	for _, e := range r.logged(PhaseBegan) {
		phases = append(phases, e.Phase)
	}
	wantAll(t, "phases", phases, Deal, Turn, River, Showdown, Place, Fight, Cleared, Deal, Turn)
}

func TestTimers(t *testing.T) {
	for long, scale := range map[bool]int{false: 1, true: 2} {
		r := newRig(t, Options{Rules: Rules1, LongTimers: long})
		r.reach(Turn)
		want(t, "a choice in the first hand", r.reach(River), 10*Hz*scale)
		wantAll(t, "warnings", r.amounts(TimerWarned), 3, 2, 1)
		r.tap(left)
		r.reach(Turn)
		want(t, "a later choice", r.reach(River), 8*Hz*scale)
	}
}

func TestATimeoutTakesWhatIsHighlighted(t *testing.T) {
	r := rigAt(t, Turn)
	want(t, "first cursor", r.now.Cursor, 1)
	r.tap(right)
	card := r.now.Offers()[2].Card
	r.reach(River)
	want(t, "turn card", r.now.Cards[TurnSlot], card)
	want(t, "timeouts", len(r.logged(TimedOut)), 1)
}

func TestAnAbandonedGameHurriesUntilTouched(t *testing.T) {
	r := rigAt(t, Cleared)
	r.reach(Turn)
	want(t, "a choice after three timeouts", r.reach(River), Hz)
	r.hold(input.Of(input.Start, input.Coin), 1)
	want(t, "timer after buttons that are not the game's", r.now.Timer, Hz-1)
	r.hold(left, 1)
	want(t, "timer after a touch", r.now.Timer, 8*Hz-1)
}

func TestAStuckButtonDoesNotKeepAGameAwake(t *testing.T) {
	r := newRig(t, Options{Rules: Rules1})
	for r.now.Wave.Number < 2 || r.now.Phase != Turn {
		r.hold(keyA|left, 1)
	}
	want(t, "timer", r.now.Timer, Hz)
	want(t, "shots", len(r.logged(ShotMissed))+len(r.logged(ShotHit)), 0)
}

func TestAChoiceNeedsAFreshPressAfterTheGuard(t *testing.T) {
	r := newRig(t, Options{Rules: Rules1})
	r.reach(Turn)
	r.hold(0, 14)
	r.hold(keyA, 60)
	want(t, "phase after a press in the 15th tick", r.now.Phase, Turn)
	r.hold(0, 1)
	r.hold(keyA, 1)
	want(t, "phase after a fresh press", r.now.Phase, River)
	r.hold(0, 15)
	r.hold(keyA, 1)
	want(t, "phase after a press in the 16th tick", r.now.Phase, Showdown)
}

func TestTheCursorRepeatsAndStopsAtTheEdges(t *testing.T) {
	r := rigAt(t, Place)
	r.tap(left | up)
	want(t, "cursor in the corner", r.now.Cursor, 0)
	r.hold(right, repeatDelay)
	want(t, "cursor before the repeat", r.now.Cursor, 1)
	r.hold(right, 1+repeatGap)
	want(t, "cursor after two repeats", r.now.Cursor, 3)
	r.hold(right|down, Hz)
	want(t, "cursor in the far corner", r.now.Cursor, 9)
	want(t, "moves", len(r.logged(CursorMoved)), 5)
}

func TestAStickHeldFromBeforeMovesNoCursor(t *testing.T) {
	r := newRig(t, Options{Rules: Rules1})
	r.hold(left, firstDealTicks+2*Hz)
	want(t, "cursor", r.now.Cursor, 1)
}

func TestRedraws(t *testing.T) {
	r := rigAt(t, River)
	r.now.Gold = MaxGold
	seen := map[poker.Card]bool{}
	for range 5 {
		for _, o := range r.now.Offers() {
			seen[o.Card] = true
		}
		r.tap(keyB)
	}
	wantAll(t, "prices", r.amounts(Redrew), 1, 2, 3, 3)
	want(t, "gold", r.now.Gold, 0)
	want(t, "refusals", len(r.logged(Refused)), 1)
	want(t, "different cards", len(seen), 15)
	r.reach(Fight)
	r.reach(River)
	want(t, "the next hand's price", r.now.RedrawPrice, 1)
}

func TestARedrawInTheLastTickBuysTime(t *testing.T) {
	r := rigAt(t, River)
	r.hold(0, r.now.Timer-1)
	r.hold(keyA|keyB, 1)
	want(t, "phase", r.now.Phase, River)
	want(t, "timer", r.now.Timer, 4*Hz)
}

func TestOnlyTheRiverIsRedrawn(t *testing.T) {
	r := rigAt(t, Turn)
	r.tap(keyB)
	want(t, "gold", r.now.Gold, startGold)
}

func TestShowdown(t *testing.T) {
	for text, ticks := range map[string]int{"2S 2H 2D 9C 9S KD 4H": 60, "2S 2H 2D 2C 9S KD 4H": 150} {
		r := rigAt(t, River)
		r.now.Cards = cards(t, text)
		r.lay(RiverSlot, r.now.Cards[RiverSlot])
		r.beginShowdown(UnitFor(r.now.Hand, poker.Hearts))
		want(t, "length", r.reach(Place), ticks)
		want(t, "cards lifted", len(r.logged(CardLifted)), 5)
		want(t, "score", r.now.Score, 10*r.now.Unit.Power)
		want(t, "best hand", r.Result().BestHand, r.now.Hand)

		best := r.now.Hand
		r.now.Cards, r.now.Hand = cards(t, "2S 5H 7D 9C JS KD 4H"), poker.HighCard
		r.beginShowdown(Unit{})
		want(t, "best hand after a worse one", r.Result().BestHand, best)
	}
}

func TestAFullPadRefusesAndATimeoutGoesElsewhere(t *testing.T) {
	r := rigAt(t, Place)
	for range MaxStack {
		r.put(0, poker.Pair, poker.Hearts)
	}
	want(t, "preview", r.now.Preview(r.now.Unit, 0), Placement{Pad: r.now.pads[0]})
	r.tap(keyA)
	want(t, "refusals", len(r.logged(Refused)), 1)
	r.reach(Fight)
	want(t, "pad", r.logged(UnitPlaced)[0].Index, padColumns)
}

func TestDoubleSpeedAppliesInWavesAlone(t *testing.T) {
	r := rigAt(t, Fight)
	r.tap(keyB)
	want(t, "speed", r.Speed(), 2)
	r.reach(Turn)
	want(t, "speed between waves", r.Speed(), 1)
	r.reach(Fight)
	r.hold(0, guardTicks)
	r.tap(keyB)
	wantAll(t, "changes", r.amounts(SpeedChanged), 2, 1)
}
