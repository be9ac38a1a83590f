package scene

import (
	"cmp"
	"slices"

	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// coach chooses the hint. Each is shown when it first matters, until the player has acted on it.
type coach struct {
	players                          [2]basics
	caughtMoth, redrew, changedSpeed bool
	tookSeal, tookCharm, dared       bool
	boughtSlam                       bool
	timedOut                         bool // so the next choice is not the player's
}

// basics is what each player has to learn for themselves.
type basics struct {
	tookCard, placedUnit bool
	hits                 int
}

// hitsToLearn is how many hits show that the player knows how to shoot.
const hitsToLearn = 3

func (c *coach) observe(e *sim.Event, g *sim.Snapshot) {
	chooser := &c.players[g.Chooser]
	switch e.Kind {
	case sim.TimedOut:
		c.timedOut = true
	case sim.TurnPassed:
		c.timedOut = false
	case sim.CardTaken:
		chooser.tookCard, c.timedOut = !c.timedOut, false
	case sim.UnitPlaced:
		chooser.placedUnit, c.timedOut = !c.timedOut, false
	case sim.CharmTaken:
		c.tookCharm, c.timedOut = !c.timedOut, false
	case sim.ShotHit:
		c.players[e.Player].hits++
	case sim.MothCaught:
		c.caughtMoth = true
	case sim.Redrew:
		c.redrew = true
	case sim.SpeedChanged:
		c.changedSpeed = true
	case sim.SealBroken:
		c.tookSeal = true
	case sim.DareChanged:
		c.dared = true
	case sim.TableSlammed:
		c.boughtSlam = e.Amount > 0
	default:
	}
}

func (c *coach) advise(g *sim.Snapshot) hint {
	switch g.Phase {
	case sim.Deal:
		return say(ifElse(g.Wave.Number == 1, "Bugs want your house of cards!", ""))
	case sim.Turn, sim.River:
		if !c.players[g.Chooser].tookCard {
			return hint{{stick, ifElse(improvable(g), "Pick the best card", "Pick a card")}, {buttonA, "Take it"}}
		}
		if g.Phase == sim.Turn {
			return c.adviseTurn(g)
		}
		return c.adviseRiver(g)
	case sim.Showdown:
		return say(ifElse(g.Wave.Number <= 2, "Your hand becomes a unit", ""))
	case sim.Place:
		return c.advisePlace(g)
	case sim.Fight:
		return cmp.Or(c.adviseDanger(g), c.adviseTarget(g), c.adviseLull(g))
	case sim.Draft:
		if !c.tookCharm {
			return hint{{stick, "Pick a charm"}, {buttonA, "Take it"}}
		}
		return say("Which charm will help you most?")
	default:
		return hint{}
	}
}

var (
	modifierHints = [...]string{
		sim.Rush: "Fast bugs next! Diamonds slow them",
		sim.Mend: "These bugs heal! Hearts stop that",
		sim.Fog:  "Fog cuts range! Spades reach further",
	}
	suitHints = [...]string{
		poker.Spades:   "Spades pierce armour and reach further",
		poker.Hearts:   "Hearts set bugs on fire",
		poker.Diamonds: "Diamonds slow bugs down",
		poker.Clubs:    "Clubs boost the units beside them",
	}
)

func (c *coach) adviseTurn(g *sim.Snapshot) hint {
	sealed := slices.ContainsFunc(g.Offers(), func(o sim.Offer) bool { return o.Seal != sim.NoSeal })
	switch {
	case sealed && !c.tookSeal && g.Wave.Number <= 4:
		return say("Some cards come with a gift")
	case g.Wave.Number <= 9 && slices.Contains(g.Cards[:], poker.Joker):
		return say("The joker counts as any card")
	case g.Offers()[g.Cursor].Opens != sim.NoDraw:
		return say("One more card could complete it")
	case g.Wave.Modifier != sim.NoModifier:
		return say(modifierHints[g.Wave.Modifier])
	case armoured(&g.Wave):
		return say("Armour next! Spades pierce it")
	case g.Wave.Number <= 3:
		return say("Better hands make stronger units")
	}
	return say("Take a card")
}

func armoured(w *sim.Wave) bool {
	return w.Boss.Armoured() || slices.ContainsFunc(w.Bugs(), sim.BugKind.Armoured)
}

func improvable(g *sim.Snapshot) bool {
	return slices.ContainsFunc(g.Offers(), func(o sim.Offer) bool { return o.Improves })
}

func (c *coach) adviseRiver(g *sim.Snapshot) hint {
	poor := !improvable(g)
	switch {
	case g.Wave.Number == 1:
		return hint{{stick, "Pick one more"}, {buttonA, "Take it"}}
	case g.RedrawPrice == 0 && poor:
		return hint{{buttonB, "Three new cards for free"}}
	case !c.redrew && g.Gold >= g.RedrawPrice && poor:
		return hint{{buttonB, "Spend gold on a better card"}}
	}
	return say(suitHints[g.Offers()[g.Cursor].Unit.Suit])
}

func (c *coach) advisePlace(g *sim.Snapshot) hint {
	switch pad := &g.Pads()[g.Cursor]; {
	case pad.Stack == sim.MaxStack:
		return hint{{stick, "This spot is full. Try another"}}
	case pad.Blocked:
		return hint{{stick, "No room here. Try another spot"}}
	case !c.players[g.Chooser].placedUnit:
		return hint{{stick, ifElse(pad.Gilded, "Gold spots add power", "Cover the most path")}, {buttonA, "Place unit"}}
	case g.CanDare() && !c.dared && g.Wave.Number <= 7 && g.Lives >= sim.MaxLives-1:
		return hint{{buttonB, "Feeling strong? Dare for more score"}}
	case g.Dare > 1:
		return say("Let no bug through to win it")
	case pad.Gilded && pad.Stack == 0:
		return say("The gold spot adds power and range")
	case pad.Stack > 0 && pad.Unit.Suit == g.Unit.Suit:
		return say("Same suit! Stack for full power")
	case pad.Stack > 0:
		return say("Stack here to add some power")
	case g.Wave.Number <= 4:
		return say("Inner spots cover more of the path")
	}
	return say("Place your unit")
}

func (c *coach) adviseDanger(g *sim.Snapshot) hint {
	switch {
	case g.Fleeing:
		return say("They run off with your cards!")
	case c.boughtSlam:
	case g.Slammed:
		return hint{{buttonB, "Slam again next wave for 3 gold"}}
	case g.CanSlam():
		return hint{{buttonB, "Slam the table! Throw them back"}}
	}
	return hint{}
}

// newToShooting reports whether a player who is present has yet to learn it.
func (c *coach) newToShooting(g *sim.Snapshot) bool {
	for player, seat := range g.Seats() {
		if !seat.Away && c.players[player].hits < hitsToLearn {
			return true
		}
	}
	return false
}

func (c *coach) adviseTarget(g *sim.Snapshot) hint {
	wave, boss := g.Wave.Number, bossIn(g) != nil
	switch {
	case g.Finishable() && wave <= 3:
		return hint{{buttonA, "One hit finishes the last bug!"}}
	// Poor aim must not hide the first moths or the first boss.
	case c.newToShooting(g) && (wave == 1 || len(g.Moths()) == 0 && !boss):
		return hint{{stick, "Aim"}, {buttonA, "Shoot the bugs!"}}
	case !c.caughtMoth && len(g.Moths()) > 0:
		return say("Shoot a moth to win its card")
	case wave <= 5 && slices.ContainsFunc(g.Moths(), func(m sim.Moth) bool { return m.Matches }):
		return say("A glowing card pays gold too")
	case wave <= 8 && boss:
		return say("Beat the boss to win a joker")
	}
	return hint{}
}

func (c *coach) adviseLull(g *sim.Snapshot) hint {
	switch wave := g.Wave.Number; {
	case !g.Fast && slices.ContainsFunc(g.Seats(), func(s sim.Seat) bool { return s.Fast }):
		return hint{{buttonB, "Both press it for double speed"}}
	case wave == 1:
		return say("Kills by your shot score double")
	case wave == 3:
		return say("Units hit harder where you shoot")
	case wave == 5:
		return say("Hits in a row multiply your score")
	case !c.changedSpeed && !g.Alarm && (wave == 6 || wave == 7):
		return hint{{buttonB, "Double speed"}}
	}
	return hint{}
}
