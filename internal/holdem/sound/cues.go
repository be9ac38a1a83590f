package sound

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// greatHand is the least hand that earns a fanfare.
const greatHand = poker.FourOfAKind

// musicFor returns the name of the music that should be playing, or "".
func musicFor(v *view.View) string {
	switch g := v.Game; {
	case v.Stage.Attract():
		return "title"
	case v.Stage == arcade.StageInitials:
		return "deal"
	case g == nil:
		return ""
	case g.Won:
		return "win"
	case g.Phase == sim.Over:
		return "lose"
	case g.Phase == sim.Cleared, g.Phase == sim.Showdown && g.Hand >= greatHand:
		return "" // the music stops for a fanfare
	case g.Lives == 1:
		return "last-life"
	case g.Phase != sim.Fight:
		return "deal"
	case g.Wave.Boss != sim.NoBug:
		return "boss"
	default:
		return "wave"
	}
}

// effect is a piece in score/effects.txt, raised by some semitones. The zero
// value is silence.
type effect struct {
	name      string
	transpose int
}

// plainEffects has the events that always sound the same.
var plainEffects = map[sim.EventKind]string{
	sim.CursorMoved:  "move",
	sim.TimedOut:     "time-up",
	sim.Refused:      "refuse",
	sim.Redrew:       "redraw",
	sim.MiteShed:     "shed",
	sim.ShotHit:      "hit",
	sim.ShotMissed:   "miss",
	sim.BugLeaked:    "leak",
	sim.MothLaunched: "moth",
	sim.MothCaught:   "catch",
	sim.JokerDropped: "joker",
	sim.LifeRebuilt:  "rebuild",
	sim.StreakFell:   "streak-down",
	sim.GoldEarned:   "gold",
	sim.CleanWave:    "clean",
	sim.GameWon:      "victory",
	sim.GameLost:     "collapse",
	sim.DareWon:      "dare-won",
	sim.DareLost:     "dare-lost",
	sim.AlarmRaised:  "alarm",
	sim.TableSlammed: "slam",
	sim.FlightBegan:  "flight",
	sim.BugFled:      "fled",
	sim.PlayerJoined: "joined",
	sim.TurnPassed:   "passed",
}

var phaseEffects = map[sim.Phase]string{
	sim.Deal:    "shuffle",
	sim.Turn:    "offer",
	sim.River:   "offer",
	sim.Fight:   "charge",
	sim.Cleared: "cleared",
	sim.Draft:   "charms",
}

func effectFor(e *sim.Event, g *sim.Snapshot) effect {
	switch e.Kind {
	case sim.PhaseBegan:
		return effect{name: phaseEffects[e.Phase]}
	case sim.TimerWarned:
		return effect{"warning", rising(3 - e.Amount)}
	case sim.CardTaken:
		return either(e.Amount > 0, "improve", "take")
	case sim.CardLifted:
		return effect{"lift", rising(e.Index)}
	case sim.HandScored:
		if e.Hand >= greatHand {
			return effect{name: "hand-great"}
		}
		return either(e.Hand >= poker.ThreeOfAKind, "hand-good", "hand-small")
	case sim.UnitPlaced:
		return either(e.Amount > 1, "stack", "place")
	case sim.BugSpawned:
		return either(e.Bug.Boss(), "boss-enters", "spawn")
	case sim.UnitAttacked:
		return effect{name: e.Unit.Kind.String()}
	case sim.BugKilled:
		if e.Bug.Boss() {
			return effect{name: "boss-killed"}
		}
		return effect{"kill", rising(g.Streak - 1)}
	case sim.StreakRose:
		return effect{"streak-up", rising(e.Amount - 2)}
	case sim.SpeedChanged:
		return either(e.Amount > 1, "faster", "slower")
	case sim.SealBroken:
		return effect{"seal", rising(int(e.Seal - sim.GoldSeal))}
	case sim.CharmTaken:
		return either(e.Charm != sim.NoCharm, "charm", "take")
	case sim.DareChanged:
		return effect{"dare", rising(2 * (e.Amount - 1))}
	default:
		return effect{name: plainEffects[e.Kind]}
	}
}

func either(first bool, a, b string) effect {
	if first {
		return effect{name: a}
	}
	return effect{name: b}
}

// rising returns the semitones in so many steps up the minor pentatonic scale,
// which suits all of the music.
func rising(steps int) int {
	scale := [...]int{0, 3, 5, 7, 10}
	return scale[max(0, min(steps, len(scale)-1))]
}
