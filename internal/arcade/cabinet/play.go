package cabinet

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/sim"
)

// A player is still hammering A when the game ends. These pauses keep that from
// skipping the ending, entering initials or spending the next credit.
const (
	gameOverPause = 3 * sim.Hz
	stagePause    = sim.Hz * 3 / 4
	hammerPause   = sim.Hz / 2 // without A, before either of the others can end
)

// deal sets up a game. Its seeds walk by a large odd step, so none repeats.
func (c *Cabinet) deal(options sim.Options) sim.Seed {
	c.seed = (c.seed + 0x9e3779b97f4a7c15) % (1 << 53) // any reader of JSON can hold that
	c.game = sim.New(options, c.seed)
	c.recorder.Start(options, c.seed)
	return c.seed
}

// play records first, so that the input that causes a panic is in the replay.
func (c *Cabinet) play(held input.Buttons) {
	c.recorder.Add(held)
	c.game.Step(held)
}

func (c *Cabinet) startGame() {
	c.deal(sim.Options{Difficulty: c.difficulty(), LongTimers: c.view.Settings.LongTimers})
	c.playTime = 0

	c.debit()
	c.record.LastGame++
	c.record.Audits.Plays++
	c.saver.touch()

	c.view.Latest = Unranked
	c.cue(CueStart)
	c.enter(Play)
}

func (c *Cabinet) stepGame(held input.Buttons) {
	// Ending a tick late lets the last step's events be seen and heard.
	if c.game.Over() {
		c.endGame()
		return
	}
	held &^= input.Of(input.Coin, input.Service)
	c.playTime += int64(2 / c.game.Speed())
	c.play(held)
	c.view.Events = c.game.Events()
}

// endGame saves the score before its initials are asked for.
func (c *Cabinet) endGame() {
	result := c.game.Result()
	c.record.InPlay = false
	if result.Won {
		c.record.Audits.Wins++
	}
	c.view.Latest = c.table().insert(Score{
		Initials: Anonymous, Points: result.Score, Wave: result.Wave,
		Won: result.Won, BestHand: result.BestHand, Game: c.record.LastGame,
	})
	c.fileGame()
	c.enter(GameOver)
	c.deaf = gameOverPause
}

// interruptGame clears the way for the operator, at no cost to the player.
func (c *Cabinet) interruptGame() {
	switch {
	case c.view.Stage == Entry:
		c.abandonEntry()
	case c.view.Stage == Play && c.game.Over():
		c.endGame()
	case c.view.Stage == Play:
		c.refund()
		c.fileGame()
	}
}

func (c *Cabinet) fileGame() {
	c.record.Audits.PlayTicks += c.playTime / 2
	c.saver.attach(Played{c.record.LastGame, c.Replay()})
}

func (c *Cabinet) stepGameOver(pressed input.Buttons) {
	switch {
	case pressed&startButtons == 0 && !c.stageOver():
	case c.view.Latest == Unranked:
		c.showScores()
	default:
		c.startEntry()
	}
}

func (c *Cabinet) showScores() {
	c.enter(Scores)
	c.deaf = stagePause
}

// Replay returns the newest game so far, be it a player's or the demonstration.
func (c *Cabinet) Replay() replay.Replay { return c.recorder.Replay(c.game.Result()) }
