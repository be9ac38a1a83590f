package sim

import (
	"slices"

	"github.com/kiosk/kiosk/sim/poker"
)

// maxFightTicks is the longest wave: 10 s of spawning, then a slowed beetle's walk.
const maxFightTicks = 39 * Hz

// auditor keeps a game's books from its events alone, and checks each snapshot
// against them and against the invariants.
type auditor struct {
	score, lives, gold, streak int
	tick, livesLost            int
	lastID                     ID
	bugs                       map[ID]Point // where each was last seen
	broken                     string
}

func newAuditor(s *Snapshot) *auditor {
	return &auditor{lives: s.Lives, gold: s.Gold, streak: 1, bugs: map[ID]Point{}}
}

// audit returns the first invariant that does not hold, or "".
func (a *auditor) audit(s *Snapshot, events []Event) string {
	for _, e := range events {
		a.book(e)
	}
	a.tick++
	a.checkTotals(s)
	a.checkBugs(s)
	a.checkCards(s)
	for i := range s.Pads() {
		p := &s.Pads()[i]
		a.must(p.Stack <= MaxStack && p.Power >= p.Unit.Power && p.Range <= p.Unit.Range, "pads are within their limits")
	}
	return a.broken
}

func (a *auditor) must(holds bool, invariant string) {
	if !holds && a.broken == "" {
		a.broken = invariant
	}
}

func (a *auditor) book(e Event) {
	switch e.Kind {
	case BugSpawned, MiteShed:
		a.must(e.ID > a.lastID, "every bug has a new ID")
		a.bugs[e.ID], a.lastID = e.At, e.ID
	case BugKilled:
		a.removeBug(e.ID)
		a.score += e.Amount
	case BugLeaked:
		a.removeBug(e.ID)
		a.lives -= e.Amount
		a.livesLost += e.Amount
	case HandScored, CleanWave, GameWon:
		a.score += e.Amount
	case LifeRebuilt:
		a.lives++
	case GoldEarned:
		a.gold += e.Amount
	case Redrew:
		a.gold -= e.Amount
	case StreakRose, StreakFell:
		a.streak = e.Amount
	case UnitPlaced:
		a.livesLost = 0
	default:
	}
	a.must(e.Amount >= 0, "no amount is negative")
}

func (a *auditor) removeBug(id ID) {
	_, alive := a.bugs[id]
	a.must(alive, "a bug goes only once")
	delete(a.bugs, id)
}

func (a *auditor) checkTotals(s *Snapshot) {
	a.must(s.Tick == a.tick, "each step is one tick")
	a.must(s.Score == a.score && s.Lives == a.lives && s.Gold == a.gold && s.Streak == a.streak, "the events explain the totals")
	a.must(within(s.Lives, 0, MaxLives) && within(s.Gold, 0, MaxGold) && within(s.Streak, 1, MaxStreak), "the totals are within their limits")
	a.must(a.livesLost <= s.waveCost() || s.inLastWave() || s.Phase < Fight, "no wave takes more lives than it may")
	a.must((s.Phase == Over) == (s.Won != (s.Lives == 0)), "a game is over when it is either won or lost")
	a.must(within(s.Timer, 0, s.TimerLength) && within(s.Cooldown, 0, s.CooldownLength), "timers are within their lengths")
	a.must((s.Timer == 0) == (s.Phase == Fight || s.Phase == Over), "every phase but a fight has a timer")
	a.must(s.Phase != Fight || s.PhaseTicks <= maxFightTicks, "a wave ends")
	a.must(within(s.Crosshair.X, 0, 319) && within(s.Crosshair.Y, 12, 127), "the crosshair is on the field")
}

func (a *auditor) checkBugs(s *Snapshot) {
	a.must(len(s.Bugs()) == len(a.bugs), "the events explain the bugs")
	a.must(s.Phase == Fight || s.Phase == Over || len(s.Bugs())+len(s.Moths()) == 0, "cards and combat never run together")
	for i := range s.Bugs() {
		b := &s.Bugs()[i]
		a.must(within(b.Health, 1, b.FullHealth) && b.Distance < LaneLength, "bugs are alive and on the lane")
		a.must(s.Phase == Over || b.Was == a.bugs[b.ID] && b.At.Within(2, b.Was), "bugs move smoothly from where they were")
		a.must(s.Phase != Over || b.Was == b.At, "bugs stand still once the game is over")
		a.bugs[b.ID] = b.At
	}
}

func (a *auditor) checkCards(s *Snapshot) {
	var seen uint64
	once := func(c poker.Card) {
		a.must(c == poker.NoCard || seen>>c&1 == 0, "no card is in two places")
		seen |= 1 << c
	}
	for _, c := range s.Cards {
		once(c)
	}
	for _, m := range s.Moths() {
		once(m.Card)
		pairs := slices.ContainsFunc(s.Cards[:], func(c poker.Card) bool { return c.Rank() == m.Card.Rank() })
		a.must(m.Matches == pairs, "a moth matches when the tray has its rank")
	}
	for _, o := range s.Offers() {
		once(o.Card)
		a.must(o.Makes >= s.Hand && o.Improves == (o.Makes != s.Hand), "no offer makes the hand worse")
	}
	if s.Phase == Showdown {
		var five [5]poker.Card
		for i, slot := range s.Scoring {
			five[i] = s.Cards[slot]
		}
		a.must(!slices.Contains(s.Cards[:], poker.NoCard) && poker.Evaluate(five[:]) == s.Hand, "the scoring cards make the hand")
		a.must(s.Unit == UnitFor(s.Hand, s.Unit.Suit), "the hand makes the unit")
	}
}

func within(v, low, high int) bool { return low <= v && v <= high }
