// Package cabinet is everything around the game: attract mode, credits,
// initials and the operator menu.
//
// It is a pure state machine. Controls go in once a tick and a [View] comes
// out. For anything else it issues a [Command] and is later told the [Outcome].
package cabinet

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

// Config is what a cabinet starts from.
type Config struct {
	File     settings.File
	Mistakes []settings.Mistake
	// FileInDoubt says that File may be incomplete, so menu settings that seem
	// to have lapsed are kept in case it is mended.
	FileInDoubt bool
	Loaded      Loaded
	Seed        sim.Seed // every game's seed comes from this
}

// A Cabinet belongs to one goroutine. A steady Step allocates nothing.
type Cabinet struct {
	view   View
	file   settings.File
	record Record
	seed   sim.Seed

	game     sim.Game // the player's or the demonstration
	bot      bot.Bot
	recorder *replay.Recorder
	playTime int64 // of this game, in half ticks, which is exact at double speed

	deaf    int // ticks for which presses are still ignored
	chord   int // ticks for which the service chord has been held
	repeat  repeater
	panel   input.Panel
	notices notices
	atDesk  bool
	menu    menu

	saver    saver
	commands []Command
}

// New returns a cabinet in attract mode, or on the setup screen if the file
// asks for it. It returns the credit of a game that was cut short.
func New(cfg Config) *Cabinet {
	c := &Cabinet{file: cfg.File, record: cfg.Loaded.Record, seed: cfg.Seed, recorder: replay.NewRecorder()}
	c.view.Latest = Unranked
	c.menu.outputs = []string{settings.Defaults().Output} // until the machine is examined
	if !cfg.FileInDoubt {
		c.record.Overrides = c.record.Overrides.Current(c.file)
	}
	c.view.Settings = settings.Resolve(c.file, c.record.Overrides)
	c.notices.mistakes(cfg.Mistakes)
	if cfg.Loaded.Writable {
		c.Warn(AtStart, cfg.Loaded.Warning)
	} else {
		c.Warn(Storage, cfg.Loaded.Warning) // until a save succeeds
	}
	c.resume(cfg.Loaded)

	c.showTitle()
	c.offerSetup(cfg.Loaded)
	c.publish()
	return c
}

// Step runs one tick.
func (c *Cabinet) Step(in input.State, panel input.Panel) {
	v := &c.view
	v.Tick++
	v.Age++
	v.Cues, v.Events, v.Buttons = 0, nil, in.Held
	c.noteLongPulse(panel.Pulse, in.Coins)
	c.panel = panel

	// While the controls are being learnt, the coin pin may be any of them.
	if !c.learning() {
		c.takeCoins(in.Coins)
	}
	// A coin line can be noisy, so it wakes nothing and keeps nothing awake.
	in.Pressed &^= input.Of(input.Coin)
	if in.Pressed != 0 && !c.record.Wired {
		c.record.Wired = true
		c.saver.touch()
	}
	if v.Stage != Operator && c.wantsService(in) {
		c.interruptGame()
		c.openMenu()
	} else {
		c.stepStage(in)
	}
	c.saver.tick()
	c.expireRemark()
	c.publish()
}

func (c *Cabinet) stepStage(in input.State) {
	if c.deaf > 0 {
		if c.deaf--; in.Pressed.Has(input.A) {
			c.deaf = max(c.deaf, hammerPause)
		}
		in.Pressed = 0
	}
	in.Pressed |= c.repeat.step(in)
	switch c.view.Stage {
	case Play:
		c.stepGame(in.Held)
	case GameOver:
		c.stepGameOver(in.Pressed)
	case Entry:
		c.stepEntry(in.Pressed)
	case Operator:
		c.stepMenu(in)
	default:
		c.stepAttract(in.Pressed)
	}
}

// Wait stands in for Step while there is no screen: it takes coins and keeps
// saving, and a game stands still.
func (c *Cabinet) Wait(in input.State) {
	// Whoever is there when the picture returns may not be the operator. Setup
	// has no menu behind it, and waits for a late screen.
	if inSetup := c.learning() && len(c.menu.path) == 1; c.view.Stage == Operator && !inSetup {
		if c.menu.unseen++; c.menu.unseen >= unseenLimit {
			c.closeMenu()
		}
	}
	c.takeCoins(in.Coins)
	c.saver.tick()
	c.publish()
}

// View returns the cabinet as the last tick left it. The pointer never changes.
func (c *Cabinet) View() *View { return &c.view }

// Record returns what would be saved now.
func (c *Cabinet) Record() Record { return c.record }

// Pins returns the GPIO pins to listen to.
func (c *Cabinet) Pins() []input.Code { return settings.Watched(c.file, c.record.Overrides) }

// NeedsNoWiring leaves out the first day's advice, for a screen that has its own keys.
func (c *Cabinet) NeedsNoWiring() { c.atDesk, c.view.Unwired = true, false }

// Speed returns how fast ticks should run.
func (c *Cabinet) Speed() int {
	if c.view.Stage == Play {
		return c.game.Speed()
	}
	return 1
}

// enter begins a stage. A stick that is still held does not repeat into it.
func (c *Cabinet) enter(s Stage) {
	c.view.Stage, c.view.Age, c.view.Events = s, 0, nil
	c.repeat = repeater{}
}

func (c *Cabinet) stageOver() bool { return c.view.Age >= c.view.Stage.Length() }

func (c *Cabinet) cue(cues Cues) { c.view.Cues |= cues }

func (c *Cabinet) publish() {
	v := &c.view
	v.Credits, v.Coins = c.record.Credits, c.record.Coins
	v.Table = *c.table()
	v.Unwired = !c.record.Wired && !c.atDesk
	c.notices.stuck(c.panel.Stuck, &v.Settings)
	v.Notice = c.notices.at(v.Tick)
	switch v.Stage {
	case Demo, Play, GameOver, Entry:
		v.Game = c.game.Snapshot()
	default:
		v.Game = nil
	}
}

func (c *Cabinet) difficulty() sim.Difficulty {
	if c.view.Settings.Easy {
		return sim.Easy
	}
	return sim.Normal
}

func (c *Cabinet) table() *Table { return &c.record.Tables[c.difficulty()] }
