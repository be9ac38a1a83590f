package sim

import (
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

func (r *rig) setHits(first, second int) {
	r.players[PlayerOne].hits, r.players[PlayerTwo].hits = first, second
}

func TestOnePartnerMayJoinAGameOfRules2(t *testing.T) {
	want(t, "joining rules 1", newRig(t, Options{Rules: Rules1}).Join(), false)
	want(t, "joining a finished game", solo(t).at(Over).Join(), false)

	r := solo(t).at(Turn)
	want(t, "joining", r.Join(), true)
	want(t, "joining twice in a tick", r.Join(), false)
	want(t, "seats before the step", len(r.Snapshot().Seats()), 1)
	r.hold(0, 2)
	want(t, "seats after it", len(r.Snapshot().Seats()), 2)
	wantAll(t, "events", r.log, Event{Kind: PlayerJoined, Player: PlayerTwo})
	want(t, "joining a pair", r.Join(), false)
}

func TestTheSecondButtonsDoNothingUntilSomeoneJoins(t *testing.T) {
	for _, rules := range []RulesVersion{Rules1, Rules2} {
		alone, pestered := New(Options{Rules: rules}, 2), New(Options{Rules: rules}, 2)
		for first, second := newMasher(2), newMasher(3); !alone.Over(); {
			held := first.next()
			alone.Step(held)
			pestered.StepPair(held, second.next())
		}
		want(t, "the games are equal", alone == pestered, true)
	}
}

func TestANewcomerChangesNothingInTheWaveAndHasTheNextHand(t *testing.T) {
	for _, wave := range []int{5, 6} {
		r := daring(solo(t), 2).field(wave)
		health := r.health(Ant)
		r.setHits(500, 0)
		r.Join()
		r.hold(0, 1)
		want(t, "health", r.health(Ant), health)
		r.finish()
		r.reach(Turn)
		want(t, "chooser", r.now.Chooser, PlayerTwo)
		want(t, "luck, since earlier hits do not count", r.now.Luck, 0)
		r.tapBoth(0, left)
		want(t, "dare", r.now.Dare, 2)
	}
}

func TestANewcomerToAnAbandonedGameIsNotHurried(t *testing.T) {
	r := solo(t).at(Cleared).at(Turn)
	r.Join()
	r.hold(0, Hz)
	want(t, "chooser", r.now.Chooser, PlayerTwo)
	want(t, "time to choose", r.now.TimerLength, 8*Hz)
}

func TestPlayersTakeTurnsAtHandsAndAtDrafts(t *testing.T) {
	r := pair(t)
	for wave := 1; wave < 16; wave++ {
		want(t, "chooser of a hand", r.deal(wave).now.Chooser, Player(1-wave%2))
	}
	for draft, wave := range []int{2, 4, 8, 12} {
		r.deal(wave).beginDraft()
		want(t, "chooser of a charm", r.now.Chooser, Player(draft%2))
	}
}

func TestOnlyTheChooserChooses(t *testing.T) {
	for _, phase := range []Phase{Turn, River, Place} {
		r := pair(t).choice(2, phase)
		r.tap(left | up | keyA | keyB)
		wantAll(t, "events after the other's buttons", r.log)
		r.tapBoth(0, keyA)
		want(t, "still choosing after the chooser's A", r.now.Phase == phase, false)
	}
}

func TestAPairCannotPassUpACharm(t *testing.T) {
	r := drafting(pair(t), 2)
	r.tapBoth(keyB, keyB)
	want(t, "phase", r.now.Phase, Draft)
}

func TestEachPlayerHasAGun(t *testing.T) {
	r := pair(t).field(12)
	r.holdBoth(0, right, 5)
	seats := r.Snapshot().Seats()
	want(t, "crosshairs", [2]Point{seats[0].Crosshair, seats[1].Crosshair}, [2]Point{{88, 52}, {162, 52}})
	r.bug(Ant, 170)
	r.holdBoth(keyA, keyA, 1)
	want(t, "who missed and who hit", [2]Player{r.logged(ShotMissed)[0].Player, r.logged(ShotHit)[0].Player}, [2]Player{PlayerOne, PlayerTwo})
	want(t, "cooldowns", [3]int{seats[0].Cooldown, seats[1].Cooldown, r.Snapshot().Cooldown}, [3]int{36, 20, 36})
}

func TestOnePlayersMissesCostTheOtherNoStreak(t *testing.T) {
	r := pair(t).field(12)
	king := r.bug(King, 0)
	for range 2 * hitsPerStreak {
		r.shoot(&king.At)
	}
	r.holdBoth(0, down|keyA, 3*Hz)
	want(t, "the partner missed", len(r.logged(ShotMissed)) > 2, true)
	want(t, "streak", r.now.Streak, 3)
}

func TestDoubleSpeedNeedsBoth(t *testing.T) {
	r := pair(t).field(3)
	r.tapBoth(keyB, 0)
	r.tapBoth(0, keyB)
	r.tapBoth(keyB, 0)
	wantAll(t, "speeds", r.amounts(SpeedChanged), 1, 2, 1)
}

func TestAnIdlePartnersTurnsPassUntilTheyAreBack(t *testing.T) {
	r := pair(t).choice(2, Turn)
	r.hold(0, r.now.Timer)
	wantAll(t, "passes", r.logged(TurnPassed), Event{Kind: TurnPassed, Player: PlayerOne})
	want(t, "timeouts", len(r.logged(TimedOut)), 0)
	want(t, "timer", r.now.Timer, 8*Hz)
	r.tap(keyA)
	want(t, "phase after an impatient A", r.now.Phase, Turn)
	r.hold(0, guardTicks)
	r.tap(keyA)
	want(t, "phase after a later one", r.now.Phase, River)

	want(t, "chooser while they are away", r.deal(4).now.Chooser, PlayerOne)
	r.field(5).tap(keyB)
	want(t, "speed that one asks for", r.Speed(), 2)
	r.tapBoth(0, left)
	want(t, "speed once they are back", r.Speed(), 1)
	want(t, "chooser once they are back", r.deal(6).now.Chooser, PlayerTwo)
}

func TestASlowPartnerKeepsTheirTurn(t *testing.T) {
	r := pair(t).choice(2, Turn)
	r.tapBoth(0, left)
	r.reach(River)
	want(t, "timeouts", len(r.logged(TimedOut)), 1)
	want(t, "chooser", r.now.Chooser, PlayerTwo)
}

func TestWhoeverComesBackToAnEmptyCabinetChooses(t *testing.T) {
	r := pair(t).at(Cleared).at(Turn)
	want(t, "timer with both away", r.now.TimerLength, Hz)
	want(t, "chooser", r.now.Chooser, PlayerTwo)
	r.tap(left)
	want(t, "chooser after a touch", r.now.Chooser, PlayerOne)
	want(t, "timer after a touch", r.now.TimerLength, 8*Hz)
}

func TestAPairsBugsHaveHealthByTheWeakerShot(t *testing.T) {
	alone := solo(t).field(5).health(Ant)
	for hits, percent := range map[[2]int]int{{0, 0}: 85, {80, 0}: 85, {0, 80}: 85, {80, 40}: 110, {40, 80}: 110, {80, 80}: 135} {
		r := pair(t)
		r.setHits(hits[0], hits[1])
		want(t, "health", r.field(5).health(Ant), alone*percent/100)
		r.now.seats[PlayerOne].Away = true
		want(t, "health with one away", r.field(5).health(Ant), alone*85/100)
	}
}

func TestMuchTheWeakerShotHasLuck(t *testing.T) {
	for hits, luck := range map[int]int{0: 350, 18: 210, 45: 0, 200: 0} {
		r := pair(t)
		r.setHits(100, hits)
		r.choice(2, Place)
		plain := UnitFor(r.now.Hand, r.now.Unit.Suit).Power
		want(t, "luck", r.now.Luck, luck)
		want(t, "power", r.now.Unit.Power, plain*(100+luck)/100)
		want(t, "the hand's score", r.now.Score, 10*plain)
		want(t, "the partner's luck", r.deal(3).now.Luck, 0)
	}
}

func TestLuckDoesNotPassWithTheTurn(t *testing.T) {
	r := pair(t)
	r.setHits(100, 0)
	before := r.choice(2, River).now.offers
	r.hold(0, r.now.Timer)
	for i, o := range r.now.Offers() {
		before[i].Unit = UnitFor(o.Makes, o.Unit.Suit)
		want(t, "offer", o, before[i])
	}

	r = pair(t)
	r.setHits(100, 0)
	r.choice(2, Place).hold(0, r.now.Timer)
	want(t, "unit", r.now.Unit, UnitFor(poker.Category(r.now.Unit.Kind), r.now.Unit.Suit))
}

func TestACleanWavePaysForTheWholeGamesTeamwork(t *testing.T) {
	r := pair(t)
	var paid []int
	for wave, hits := range []int{0, 60, 90} {
		r.field(wave+1).setHits(100, hits)
		r.finish()
		paid = append(paid, r.amounts(CleanWave)...)
	}
	wantAll(t, "scores", paid, 200, 200+25*30, 200+25*50)
}
