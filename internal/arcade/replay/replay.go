// Package replay records games and plays them back. A game is a function of
// its options, seed and inputs, so those are all that a replay needs; it also
// keeps the result, to check the playback against.
package replay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
)

// MaxTicks is the length of the longest replay: an hour, which is more than
// the slowest possible game.
const MaxTicks = 60 * 60 * sim.Hz

// Replay is one recorded game, finished or not. Its inputs never change, so
// copies may be used from any goroutine.
type Replay struct {
	Options sim.Options // with the rules version spelt out
	Seed    sim.Seed
	Result  sim.Result

	inputs []input.Buttons // one for each tick
}

// Verify plays the game again and returns its result, with an error if that is
// not the recorded one.
func (r Replay) Verify() (sim.Result, error) {
	if err := r.Options.Validate(); err != nil {
		return sim.Result{}, err
	}
	game := sim.New(r.Options, r.Seed)
	for _, held := range r.inputs {
		game.Step(held)
	}
	got := game.Result()
	if got != r.Result {
		return got, fmt.Errorf("the replay does not match its record: it plays to %s, but the record says %s", describe(got), describe(r.Result))
	}
	return got, nil
}

func describe(r sim.Result) string {
	return fmt.Sprintf("wave %d, score %d, best hand %v, won %t after %d ticks (digest %v)", r.Wave, r.Score, r.BestHand, r.Won, r.Ticks, r.Digest)
}

// Player hands out a replay's inputs, one for each tick.
type Player struct{ rest []input.Buttons }

// Player returns a player at the replay's first tick.
func (r Replay) Player() Player { return Player{r.inputs} }

// Next returns the buttons held in the next tick, or false after the last.
func (p *Player) Next() (input.Buttons, bool) {
	if len(p.rest) == 0 {
		return 0, false
	}
	held := p.rest[0]
	p.rest = p.rest[1:]
	return held, true
}

// Recorder records one game after another in storage that it allocates once.
type Recorder struct{ game Replay }

// NewRecorder returns a recorder with room for the longest game.
func NewRecorder() *Recorder {
	return &Recorder{Replay{inputs: make([]input.Buttons, 0, MaxTicks)}}
}

// Start forgets the last game and begins another.
func (r *Recorder) Start(o sim.Options, seed sim.Seed) {
	o.Rules = cmp.Or(o.Rules, sim.NewestRules()) // "the newest" will mean something else one day
	r.game = Replay{Options: o, Seed: seed, inputs: r.game.inputs[:0]}
}

// Add records the buttons of one tick. It never allocates. Ticks beyond
// [MaxTicks] are left out: the game was over before them.
func (r *Recorder) Add(held input.Buttons) {
	if len(r.game.inputs) < MaxTicks {
		r.game.inputs = append(r.game.inputs, held&input.AllButtons)
	}
}

// Replay returns a copy of the game so far, which came to the given result.
func (r *Recorder) Replay(result sim.Result) Replay {
	game := r.game
	game.Result, game.inputs = result, slices.Clone(game.inputs)
	return game
}
