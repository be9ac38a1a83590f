package sim

// battle is the hidden state of one wave.
type battle struct {
	spawned   int  // bugs so far, not counting those shed
	spawnIn   int  // ticks until the next
	launched  int  // moths so far
	matched   bool // one of them matched the tray
	leaks     int
	livesLost int

	scoreBefore int
	pairHealth  int // the percentage that a second player adds to the bugs' health
	alarmAge    int // ticks since the alarm was raised
	calm        int // ticks since a bug was near the house
}

func (g *Game) beginFight() {
	g.battle = battle{scoreBefore: g.now.Score, pairHealth: g.pairHealth()}
	g.openHand()
	g.begin(Fight, 0)
}

// stepFight runs a tick of a wave. The order of its stages is part of the rules.
func (g *Game) stepFight() {
	s := &g.now
	for p := range s.seated {
		g.stepB(p)
	}
	if s.Fleeing {
		for i := range s.bugsAlive {
			g.flee(&s.bugs[i])
		}
	} else {
		g.spawnBugs()
		g.launchMoth()
		for i := range s.bugsAlive {
			g.stepBug(&s.bugs[i])
		}
	}
	g.flyMoths()
	for i := range s.pads {
		g.stepPad(i)
	}
	for p := range s.seated {
		g.stepGun(p)
	}
	g.sweepBugs()
	g.stepAlarm()
	g.checkWaveEnd()
}

func (g *Game) checkWaveEnd() {
	s := &g.now
	switch {
	case s.Lives == 0:
		g.emit(Event{Kind: GameLost})
		g.endFight(Over, 0)
	case s.Waiting > 0 || s.bugsAlive > 0 || g.awaitingMoths() && !s.Fleeing && !s.rules().brisk:
	case !s.inLastWave():
		g.rewardWave()
		g.endFight(Cleared, clearedTicks)
	default:
		g.rewardWave()
		g.rewardWin()
		g.endFight(Over, 0)
	}
}

// endFight brings everything to rest, so that nothing is drawn in mid-move.
func (g *Game) endFight(next Phase, ticks int) {
	s := &g.now
	s.mothsUp, s.Alarm, s.Slammed, s.Fleeing = 0, false, false, false
	for p := range s.seated {
		seat, n := &s.seats[p], &g.players[p].gun
		seat.Cooldown, seat.CrosshairWas, n.run, n.trigger = 0, seat.Crosshair, 0, 0
	}
	for i := range s.bugsAlive {
		s.bugs[i].Was = s.bugs[i].At
	}
	for i := range s.pads {
		s.pads[i].reload = 0
	}
	g.history = g.digest()
	g.begin(next, ticks)
}
