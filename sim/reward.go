package sim

import (
	"math"

	"github.com/kiosk/kiosk/sim/poker"
)

const (
	handScore      = 10 // for each point of a new unit's power
	cleanWaveScore = 200
	winScore       = 10_000
	lifeScore      = 2_000
	goldScore      = 500

	hitsPerStreak = 5

	bossLeakCost = 2
)

// award adds points times the act to the score, and returns what it added.
func (g *Game) award(points int) int {
	points *= g.now.Wave.Act
	g.now.Score += points
	return points
}

// rewardKill completes an event that says who has killed a bug.
func (g *Game) rewardKill(b *Bug, e Event) {
	s, score := &g.now, species[b.Kind].score*g.now.Streak
	if e.Shot {
		score = raised(score, s.rules().shotKillBonus)
	}
	if !b.shed {
		e.Amount = g.award(score)
	}
	e.Kind, e.At, e.Bug, e.ID = BugKilled, b.At, b.Kind, b.ID
	g.emit(e)
	if !b.Kind.Boss() {
		return
	}
	if !s.inLastWave() {
		g.lay(HoleSlot, poker.Joker) // the place is free: no moths fly with a boss
		g.emit(Event{Kind: JokerDropped, At: b.At, Card: poker.Joker, Index: HoleSlot})
	}
	g.rebuildLife()
}

func (g *Game) rebuildLife() {
	if s := &g.now; s.Lives < MaxLives {
		s.addLives(1)
		g.emit(Event{Kind: LifeRebuilt, At: house, Amount: s.Lives})
	}
}

// addLives and addGold rate the pads again, since charms make power of both.
func (s *Snapshot) addLives(n int) {
	s.Lives += n
	s.ratePads(&s.pads)
}

func (s *Snapshot) addGold(n int) {
	s.Gold += n
	s.ratePads(&s.pads)
}

func (g *Game) earn(gold int) {
	gold = min(gold, MaxGold-g.now.Gold)
	if gold > 0 {
		g.now.addGold(gold)
		g.emit(Event{Kind: GoldEarned, Amount: gold})
	}
}

func (g *Game) leak(b *Bug) {
	s := &g.now
	cost := g.leakCost(b)
	s.addLives(-cost)
	g.battle.livesLost += cost
	g.battle.leaks++
	g.emit(Event{Kind: BugLeaked, At: b.At, Bug: b.Kind, ID: b.ID, Amount: cost})
	for p := range g.players {
		g.players[p].gun.hits = 0
	}
	g.followStreak()
	if s.rules().bugsFlee && g.battle.livesLost == s.waveCost() && s.Lives > 0 {
		s.Fleeing, s.Alarm, s.Waiting = true, false, 0
		g.emit(Event{Kind: FlightBegan})
	}
}

func (g *Game) leakCost(b *Bug) int {
	s, cost := &g.now, 1
	if b.Kind.Boss() {
		cost = bossLeakCost
	}
	if b.Kind.Boss() && s.inLastWave() {
		return s.Lives // the last king must die
	}
	return min(cost, s.waveCost()-g.battle.livesLost, s.Lives)
}

// waveCost returns the most lives that this wave may take.
func (s *Snapshot) waveCost() int {
	switch rules := s.rules(); {
	case rules.bugsFlee && s.Wave.Number == 1:
		return 0
	case rules.bugsFlee && s.inLastWave():
		return math.MaxInt
	default:
		return rules.maxWaveCost
	}
}

// followStreak sets the streak from the longer run of hits, so that one player's
// misses cost the other nothing.
func (g *Game) followStreak() {
	was := g.now.Streak
	g.now.Streak = 1 + max(g.players[PlayerOne].gun.hits, g.players[PlayerTwo].gun.hits)/hitsPerStreak
	switch {
	case g.now.Streak > was:
		g.emit(Event{Kind: StreakRose, Amount: g.now.Streak})
	case g.now.Streak < was:
		g.emit(Event{Kind: StreakFell, Amount: g.now.Streak})
	}
}

func (g *Game) rewardWave() {
	gold := 1
	g.teamworkSum += g.teamwork()
	if g.battle.leaks == 0 {
		gold += g.now.Dare
		g.emit(Event{Kind: CleanWave, Amount: g.award(cleanWaveScore + teamworkScore*(g.teamworkSum/g.now.Wave.Number))})
	}
	g.settleDare()
	g.earn(gold)
}

func (g *Game) rewardWin() {
	s := &g.now
	bonus := winScore + s.Lives*lifeScore + s.Gold*goldScore
	s.Score += bonus
	s.Won = true
	g.emit(Event{Kind: GameWon, Amount: bonus})
}
