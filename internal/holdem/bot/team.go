package bot

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
)

// Team is a bot, alone or with a partner. It is a value: assignment copies it.
type Team struct {
	First   Bot
	partner Bot
	paired  bool
}

// Partnered returns a team whose second player joins at once.
func Partnered(first Bot, partner Kind, seed sim.Seed) Team {
	t := Team{First: first, partner: New(partner, ^seed), paired: true}
	t.partner.player = sim.PlayerTwo
	return t
}

// Step plays one tick, and returns what each player held. The partner holds Start
// in the tick in which they join, as they would on a cabinet.
func (t *Team) Step(g *sim.Game) (first, second input.Buttons) {
	first = t.First.Buttons(g)
	switch {
	case !t.paired:
	case g.Join():
		second = input.Of(input.Start)
	default:
		second = t.partner.Buttons(g)
	}
	g.StepPair(first, second)
	return first, second
}
