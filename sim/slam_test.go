package sim

import "testing"

// alarmed returns a field in which B would slam, with the game's free slam used up.
func alarmed(r *rig, gold int) *rig {
	r.field(3)
	r.slammed, r.now.Gold = true, gold
	r.bug(Ant, alarmDistance)
	r.hold(0, 1+guardTicks)
	return r
}

func TestTheAlarmIsForTheLastThirdAndEndsDoubleSpeed(t *testing.T) {
	r := solo(t).field(2)
	r.tap(keyB)
	r.bug(Ant, 500)
	r.hold(0, 1)
	want(t, "alarm at 500 pixels", r.now.Alarm, false)
	want(t, "speed before", r.Speed(), 2)
	r.hold(0, 1)
	want(t, "alarm at 501", r.now.Alarm, true)
	want(t, "speed after", r.Speed(), 1)
	r.hold(0, Hz)
	want(t, "alarms raised", len(r.logged(AlarmRaised)), 1)
}

func TestTheFirstWaveHasNoAlarmOrSlam(t *testing.T) {
	r := solo(t).field(1)
	r.bug(Ant, alarmDistance)
	r.reach(Cleared)
	want(t, "alarms and slams", len(r.logged(AlarmRaised))+len(r.logged(TableSlammed)), 0)
}

func TestTheFirstSlamIsFreeAndHappensByItself(t *testing.T) {
	r := solo(t).field(2)
	r.now.Gold = 0
	b := r.bug(Ant, 735)
	r.hold(0, 1)
	want(t, "slammed at 735 pixels", r.now.Slammed, false)
	r.hold(0, 1+20)
	want(t, "distance after the throw", b.Distance, 736-120)
	wantAll(t, "gold paid", r.amounts(TableSlammed), 0)

	r.finish()
	r.field(3).bug(Ant, 735)
	r.hold(0, Hz)
	want(t, "slams in the next wave", len(r.logged(TableSlammed)), 0)
	want(t, "lives", r.now.Lives, MaxLives-1)
}

func TestTheFirstSlamIsFreeByHandToo(t *testing.T) {
	r := alarmed(solo(t), 3)
	r.slammed = false
	r.tap(keyB)
	want(t, "gold", r.now.Gold, 3)
	r.hold(0, 10*Hz)
	wantAll(t, "gold paid", r.amounts(TableSlammed), 0)
}

func TestASlamCostsThreeGoldOnceAWave(t *testing.T) {
	r := alarmed(solo(t), 9)
	r.bug(Ant, 700) // which keeps the danger up
	want(t, "can slam", r.now.CanSlam(), true)
	r.tap(keyB)
	want(t, "can slam again", r.now.CanSlam(), false)
	r.tap(keyB)
	wantAll(t, "gold paid", r.amounts(TableSlammed), 3)
	want(t, "gold", r.now.Gold, 6)
	want(t, "refusals", len(r.logged(Refused)), 1)
	r.finish()
	want(t, "can slam in the next wave", alarmed(r, 3).now.CanSlam(), true)
}

func TestASlamIsRefusedWithoutTheGold(t *testing.T) {
	r := alarmed(pair(t), 2)
	r.tapBoth(0, keyB)
	wantAll(t, "refusals", r.logged(Refused), Event{Kind: Refused, Player: PlayerTwo})
	want(t, "gold", r.now.Gold, 2)
	want(t, "slammed", r.now.Slammed, false)
}

func TestTwoPlayersPayForOneSlam(t *testing.T) {
	r := alarmed(pair(t), 9)
	r.tapBoth(keyB, keyB)
	wantAll(t, "gold paid", r.amounts(TableSlammed), 3)
}

func TestASlamThrowsEveryBugBack(t *testing.T) {
	r := alarmed(solo(t), 3)
	r.now.Wave.bossTenths = 10
	ant, king, newest := r.bug(Ant, 300), r.bug(King, 300), r.bug(Ant, 50)
	r.hold(keyB, 10)
	want(t, "a boss", [2]int{king.Distance, king.Thrown}, [2]int{300 - 60, 0})
	r.hold(0, 10)
	want(t, "an ant", [2]int{ant.Distance, ant.Thrown}, [2]int{300 - 120, 0})
	want(t, "an ant near the start", newest.Distance, 0)
}

func TestAnEarlyOrLateBDoesNothing(t *testing.T) {
	r := solo(t).field(3)
	r.now.Gold = MaxGold
	r.bug(Ant, alarmDistance)
	r.hold(0, guardTicks)
	r.tap(keyB) // meant as double speed
	r.now.bugsAlive = 0
	r.hold(0, Hz-1)
	want(t, "alarm, just under a second after the danger", r.now.Alarm, true)
	r.tap(keyB) // meant as a slam
	want(t, "alarm after that", r.now.Alarm, false)
	wantAll(t, "events", r.log, Event{Kind: AlarmRaised})
}

func TestASlamThatComesTooLateIsNotDoubleSpeed(t *testing.T) {
	r := alarmed(solo(t), 3)
	r.leakAll(Ant, Ant)
	r.tap(keyB)
	want(t, "fleeing", r.now.Fleeing, true)
	want(t, "double speed", r.now.Fast, false)
	want(t, "gold", r.now.Gold, 3)
}
