package scene

import (
	"slices"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// control is a picture of the stick or a button, to stand before some words.
type control uint8

const (
	noControl control = iota
	stick
	buttonA
	buttonB
)

// A hint is one line of advice, of eight words at most, in up to two phrases.
type hint [2]struct {
	control control
	words   string
}

func say(words string) hint { return hint{{words: words}} }

// coach chooses the hint. Each is shown when it first matters, until the player has acted on it.
type coach struct {
	tookCard, placedUnit, caughtMoth, redrew, changedSpeed bool
	hits                                                   int
	timedOut                                               bool // so the next choice is not the player's
}

// hitsToLearn is how many hits show that the player knows how to shoot.
const hitsToLearn = 3

func (c *coach) observe(e *sim.Event) {
	switch e.Kind {
	case sim.TimedOut:
		c.timedOut = true
	case sim.CardTaken:
		c.tookCard, c.timedOut = !c.timedOut, false
	case sim.UnitPlaced:
		c.placedUnit, c.timedOut = !c.timedOut, false
	case sim.ShotHit:
		c.hits++
	case sim.MothCaught:
		c.caughtMoth = true
	case sim.Redrew:
		c.redrew = true
	case sim.SpeedChanged:
		c.changedSpeed = true
	default:
	}
}

func (c *coach) advise(g *sim.Snapshot) hint {
	switch g.Phase {
	case sim.Deal:
		return say(ifElse(g.Wave.Number == 1, "Bugs want your house of cards!", ""))
	case sim.Turn, sim.River:
		if !c.tookCard {
			return hint{{stick, "Pick a card"}, {buttonA, "Take it"}}
		}
		if g.Phase == sim.Turn {
			return adviseTurn(g)
		}
		return c.adviseRiver(g)
	case sim.Showdown:
		return say(ifElse(g.Wave.Number <= 2, "Your hand becomes a unit", ""))
	case sim.Place:
		return c.advisePlace(g)
	case sim.Fight:
		return c.adviseFight(g)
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

func adviseTurn(g *sim.Snapshot) hint {
	switch {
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

func (c *coach) adviseRiver(g *sim.Snapshot) hint {
	offers := g.Offers()
	poor := !slices.ContainsFunc(offers, func(o sim.Offer) bool { return o.Improves })
	switch {
	case g.Wave.Number == 1:
		return hint{{stick, "Pick one more"}, {buttonA, "Take it"}}
	case !c.redrew && g.Gold >= g.RedrawPrice && (g.Wave.Number == 3 || g.Wave.Number > 3 && poor):
		return hint{{buttonB, "Spend gold on three new cards"}}
	}
	return say(suitHints[offers[g.Cursor].Unit.Suit])
}

func (c *coach) advisePlace(g *sim.Snapshot) hint {
	switch pad := &g.Pads()[g.Cursor]; {
	case pad.Stack == sim.MaxStack:
		return hint{{stick, "This spot is full. Try another"}}
	case !c.placedUnit:
		return hint{{stick, "Choose a spot"}, {buttonA, "Place your unit"}}
	case pad.Stack > 0 && pad.Unit.Suit == g.Unit.Suit:
		return say("Same suit! Stack for full power")
	case pad.Stack > 0:
		return say("Stack here to add some power")
	case g.Wave.Number <= 4:
		return say("Inner spots cover more of the path")
	}
	return say("Place your unit")
}

func (c *coach) adviseFight(g *sim.Snapshot) hint {
	wave, boss := g.Wave.Number, slices.ContainsFunc(g.Bugs(), func(b sim.Bug) bool { return b.Kind.Boss() })
	switch {
	// Poor aim must not hide the first moths or the first boss.
	case c.hits < hitsToLearn && (wave == 1 || len(g.Moths()) == 0 && !boss):
		return hint{{stick, "Aim"}, {buttonA, "Shoot the bugs!"}}
	case !c.caughtMoth && len(g.Moths()) > 0:
		return say("Shoot a moth to win its card")
	case wave <= 8 && boss:
		return say("Beat the boss to win a joker")
	case wave == 3:
		return say("Units hit harder where you shoot")
	case !c.changedSpeed && (wave == 6 || wave == 7):
		return hint{{buttonB, "Double speed"}}
	}
	return hint{}
}

// The room that a hint gives to a control, and between its phrases.
const controlWidth, phraseGap = 16, 12

func (h hint) width(font *art.Font) int {
	width := -phraseGap
	for _, p := range h {
		if p.words != "" {
			width += phraseGap + ifElse(p.control != noControl, controlWidth, 0) + font.Width(p.words)
		}
	}
	return width
}

// prompt draws a hint across the screen, with its controls animated.
func (f *frame) prompt(y int, h hint) {
	x := centreX - h.width(f.art.Bold)/2
	for _, p := range h {
		if p.control != noControl {
			strip := [...]art.Strip{stick: f.art.Stick, buttonA: f.art.ButtonA, buttonB: f.art.ButtonB}[p.control]
			f.put(x, y, strip.Loop(f.periods(500*ms)))
			x += controlWidth
		}
		x = f.art.Bold.Text(f.c, x, y+1, p.words, display.Left, art.Creamy) + phraseGap
	}
}
