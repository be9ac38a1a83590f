package sim

import "github.com/kiosk/kiosk/sim/poker"

const (
	handScore      = 10 // for each point of a new unit's power
	cleanWaveScore = 200
	winScore       = 10_000
	lifeScore      = 2_000
	goldScore      = 500

	hitsPerStreak = 5

	bossLeakCost = 2
	maxWaveCost  = 3 // lives; so that one bad wave never ends a healthy game
)

// award adds points times the act to the score, and returns what it added.
func (g *Game) award(points int) int {
	points *= g.now.Wave.Act
	g.now.Score += points
	return points
}

func (g *Game) rewardKill(b *Bug) {
	s := &g.now
	score := 0
	if !b.shed {
		score = g.award(species[b.Kind].score * s.Streak)
	}
	g.emit(Event{Kind: BugKilled, At: b.At, Bug: b.Kind, ID: b.ID, Amount: score})
	if !b.Kind.Boss() {
		return
	}
	if s.Wave.Number < Waves {
		g.lay(HoleSlot, poker.Joker) // the place is free: no moths fly with a boss
		g.emit(Event{Kind: JokerDropped, At: b.At, Card: poker.Joker, Index: HoleSlot})
	}
	if s.Lives < MaxLives {
		s.Lives++
		g.emit(Event{Kind: LifeRebuilt, At: house, Amount: s.Lives})
	}
}

func (g *Game) leak(b *Bug) {
	s := &g.now
	cost := 1
	if b.Kind.Boss() {
		cost = bossLeakCost
	}
	cost = min(cost, maxWaveCost-g.battle.livesLost, s.Lives)
	if b.Kind.Boss() && s.Wave.Number == Waves {
		cost = s.Lives // the last king must die
	}
	s.Lives -= cost
	g.battle.livesLost += cost
	g.battle.leaks++
	g.emit(Event{Kind: BugLeaked, At: b.At, Bug: b.Kind, ID: b.ID, Amount: cost})
	g.setHits(0)
}

// setHits sets the count of hits that the streak follows from.
func (g *Game) setHits(hits int) {
	g.gun.hits = min(max(hits, 0), (MaxStreak-1)*hitsPerStreak)
	was := g.now.Streak
	g.now.Streak = 1 + g.gun.hits/hitsPerStreak
	switch {
	case g.now.Streak > was:
		g.emit(Event{Kind: StreakRose, Amount: g.now.Streak})
	case g.now.Streak < was:
		g.emit(Event{Kind: StreakFell, Amount: g.now.Streak})
	}
}

func (g *Game) rewardWave() {
	gold := 1
	if g.battle.leaks == 0 {
		gold++
		g.emit(Event{Kind: CleanWave, Amount: g.award(cleanWaveScore)})
	}
	gold = min(gold, MaxGold-g.now.Gold)
	if gold > 0 {
		g.now.Gold += gold
		g.emit(Event{Kind: GoldEarned, Amount: gold})
	}
}

func (g *Game) rewardWin() {
	s := &g.now
	bonus := winScore + s.Lives*lifeScore + s.Gold*goldScore
	s.Score += bonus
	s.Won = true
	g.emit(Event{Kind: GameWon, Amount: bonus})
}
