package sim

import (
	"slices"

	"github.com/kiosk/kiosk/sim/poker"
)

// maxFightTicks is the longest wave: 10 s of spawning, then a slowed beetle's walk,
// which a slam makes longer.
var maxFightTicks = [...]int{Rules1: 39 * Hz, Rules2: 44 * Hz, Rules3: 44 * Hz}

// auditor keeps a game's books from its events alone, and checks each snapshot
// against them and against the invariants.
type auditor struct {
	score, lives, gold, streak int
	tick, livesLost, slammedAt int
	slams, freeSlams           int // in this wave, and in the game
	seats, charms, shotBonus   int
	lastID                     ID
	bugs                       map[ID]Point // where each was last seen
	broken                     string
}

func newAuditor(s *Snapshot) *auditor {
	return &auditor{lives: s.Lives, gold: s.Gold, streak: 1, seats: 1, bugs: map[ID]Point{}}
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
	a.checkPads(s)
	a.checkSeats(s)
	a.checkDanger(s)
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
	case BugFled:
		a.removeBug(e.ID)
	case HandScored, CleanWave, GameWon, DareWon:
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
		a.livesLost, a.slams = 0, 0
	default:
		a.bookRules2(e)
	}
	a.must(e.Amount >= 0, "no amount is negative")
}

func (a *auditor) bookRules2(e Event) {
	switch {
	case e.Kind == TableSlammed:
		a.gold -= e.Amount
		a.slams, a.slammedAt = a.slams+1, a.tick
		if e.Amount == 0 {
			a.freeSlams++
		}
	case e.Kind == PlayerJoined:
		a.seats++
	case e.Charm != NoCharm:
		a.charms++
	case e.Seal == ShotSeal:
		a.shotBonus += sealShotPercent
	}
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
	a.must(len(s.Seats()) == a.seats && len(s.Charms()) == a.charms && s.ShotBonus == a.shotBonus, "the events explain what is held")
	a.must((s.Phase == Over) == (s.Won != (s.Lives == 0)), "a game is over when it is either won or lost")
	a.must(within(s.Timer, 0, s.TimerLength) && within(s.Cooldown, 0, s.CooldownLength), "timers are within their lengths")
	a.must((s.Timer == 0) == (s.Phase == Fight || s.Phase == Over), "every phase but a fight has a timer")
	a.must(s.Phase != Fight || s.PhaseTicks <= maxFightTicks[s.Rules], "a wave ends")
}

func (a *auditor) checkDanger(s *Snapshot) {
	most := [...]int{Rules1: 3, Rules2: 2, Rules3: 2}[s.Rules]
	a.must(a.livesLost <= most || s.Wave.Number == s.Waves, "no wave takes more lives than it may")
	a.must(s.Rules == Rules1 || s.Wave.Number > 1 || s.Lives == MaxLives, "from rules 2 on, the first wave takes no life")
	a.must(a.slams <= 1 && a.freeSlams <= 1, "a wave has one slam, and a game one free one")
	a.must(s.Phase == Fight || !s.Alarm && !s.Slammed && !s.Fleeing, "danger ends with its wave")
	a.must(!s.Alarm || !s.Fast && !s.Fleeing, "an alarm is at normal speed, with bugs coming")
	a.must(within(s.Dare, 1, MaxDare) && (s.Dare == 1 || s.Wave.Number >= 5), "the dare is within its limits")
}

func (a *auditor) checkSeats(s *Snapshot) {
	seats := s.Seats()
	for _, seat := range seats {
		a.must(within(seat.Crosshair.X, 0, 319) && within(seat.Crosshair.Y, 12, 127), "the crosshair is on the field")
		a.must(within(seat.Cooldown, 0, seat.CooldownLength), "timers are within their lengths")
		a.must(seat.Away || s.Phase != Place || s.Dare <= seat.Dare, "nobody who is there gets a dare that they did not ask for")
	}
	a.must(s.Crosshair == seats[PlayerOne].Crosshair, "the snapshot's crosshair is the first player's")
	a.must(int(s.Chooser) < len(seats), "the chooser has a seat")
	a.must(!s.Phase.choice() || !seats[s.Chooser].Away || seats[s.Chooser.other()].Away, "nobody waits for a partner who is away")
	a.must(within(s.Luck, 0, maxLuck*(len(seats)-1)), "luck is within its limits, and for pairs")
}

func (a *auditor) checkPads(s *Snapshot) {
	for i := range s.Pads() {
		p := &s.Pads()[i]
		reach := p.Unit.Range + s.bonus(Spyglass)
		if p.Gilded {
			reach += gildedReach
		}
		a.must(p.Stack <= MaxStack && p.Power >= p.Unit.Power && p.Range <= reach, "pads are within their limits")
		a.must(!p.Blocked || p.Stack == 0, "a blocked pad stays empty")
	}
}

func (a *auditor) checkBugs(s *Snapshot) {
	a.must(len(s.Bugs()) == len(a.bugs), "the events explain the bugs")
	a.must(s.Phase == Fight || s.Phase == Over || len(s.Bugs())+len(s.Moths()) == 0, "cards and combat never run together")
	for i := range s.Bugs() {
		b := &s.Bugs()[i]
		// A bug may reach the door in the tick in which the others turn to flee.
		a.must(within(b.Health, 1, b.FullHealth) && b.Distance >= 0 && (b.Distance < LaneLength || s.Fleeing), "bugs are alive and on the lane")
		step := 2
		if s.Fleeing || s.Slammed && a.tick-a.slammedAt <= 1+slamThrow/throwSpeed {
			step = fleeBugSpeed
		} else if s.Rules >= Rules3 && b.Marked >= markTicks-1 { // a shot has just thrown it back
			step = throwSpeed
		}
		a.must(s.Phase == Over || b.Was == a.bugs[b.ID] && b.At.Within(step, b.Was), "bugs move smoothly from where they were")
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
		unit := UnitFor(s.Hand, s.Unit.Suit)
		unit.Power = unit.Power * (100 + s.Luck) / 100
		a.must(s.Unit == unit, "the hand makes the unit")
	}
}

func within(v, low, high int) bool { return low <= v && v <= high }
