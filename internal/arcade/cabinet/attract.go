package cabinet

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

const (
	// demoWave is where the demonstration is joined: by then there is an army to
	// look at, and the first boss is next.
	demoWave = 4
	// rehearsalPace is the steps a tick by which it gets there behind the title.
	// All at once would drop frames on a Pi.
	rehearsalPace = 24
)

var startButtons = input.Of(input.A, input.Start)

func (c *Cabinet) showTitle() {
	c.enter(Title)
	c.view.Latest = Unranked
	c.bot = bot.New(bot.Greedy, c.deal(sim.Options{}))
}

func (c *Cabinet) stepAttract(pressed input.Buttons) {
	v := &c.view
	switch {
	// A game would end up in a table that a restore is about to replace.
	case pressed&startButtons != 0 && v.CanStart() && !c.menu.busy[Restore]:
		c.startGame()
	case pressed&startButtons != 0:
		c.cue(CueRefuse)
		if v.Stage != Title {
			c.showTitle()
		}
	case pressed&(stick|input.Of(input.B)) != 0:
		c.cue(CueMove)
		c.turnPage()
	case c.stageOver(), v.Stage == Demo && c.game.Over():
		c.turnPage()
	case v.Stage == Title:
		c.rehearse()
	case v.Stage == Demo:
		v.Buttons = c.bot.Buttons(&c.game)
		c.play(v.Buttons)
		v.Events = c.game.Events()
	}
}

func (c *Cabinet) turnPage() {
	if c.view.Stage == Scores {
		c.showTitle()
		return
	}
	c.enter(c.view.Stage + 1)
}

func (c *Cabinet) rehearse() {
	for range rehearsalPace {
		if c.game.Snapshot().Wave.Number >= demoWave || c.game.Over() {
			return
		}
		c.play(c.bot.Buttons(&c.game))
	}
}
