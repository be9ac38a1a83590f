package app

import (
	"fmt"
	"sync"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/sim"
)

// board is where the frame loop and other goroutines leave things for each other.
type board struct {
	mu       sync.Mutex
	summary  summary
	warnings [cabinet.Topics]*string // those not yet collected
}

// summary is kept as numbers, so that the frame loop formats nothing.
type summary struct {
	stage                cabinet.Stage
	phase                sim.Phase
	wave, score, credits int
	freePlay             bool
}

// Warn has the cabinet show a warning in attract mode. Empty text clears it.
func (a *App) Warn(topic cabinet.Topic, text string) {
	a.board.mu.Lock()
	defer a.board.mu.Unlock()
	a.board.warnings[topic] = &text
}

// Describe says in a few words what the cabinet is doing.
func (a *App) Describe() string {
	a.board.mu.Lock()
	s := a.board.summary
	a.board.mu.Unlock()

	doing := s.stage.String()
	if s.stage == cabinet.Play {
		doing = fmt.Sprintf("wave %d, %v, score %d", s.wave, s.phase, s.score)
	}
	switch {
	case s.freePlay:
		return doing + "; free play"
	case s.credits == 1:
		return doing + "; 1 credit"
	default:
		return fmt.Sprintf("%s; %d credits", doing, s.credits)
	}
}

// exchange takes the warnings and leaves the summary.
func (b *board) exchange(c *cabinet.Cabinet) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for topic, text := range b.warnings {
		if text != nil {
			c.Warn(cabinet.Topic(topic), *text)
			b.warnings[topic] = nil
		}
	}
	v := c.View()
	b.summary = summary{stage: v.Stage, credits: v.Credits, freePlay: v.Settings.FreePlay}
	if v.Game != nil {
		b.summary.wave, b.summary.phase, b.summary.score = v.Game.Wave.Number, v.Game.Phase, v.Game.Score
	}
}
