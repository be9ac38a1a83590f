// Package scene draws the player's screens. It reads a [view.View] and changes
// nothing but its own decoration, so no picture can alter a game.
package scene

import (
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/effects"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
)

const (
	tick       = time.Second / sim.Hz
	ms         = time.Millisecond
	maxEffects = 256
)

// Scene is what the picture remembers from one tick to the next. The same views
// always give the same pictures, and neither Update nor Draw allocates.
type Scene struct {
	art *art.Atlas
	// now follows the player's clock, not the game's: a tick at double speed
	// adds half as much. So nothing blinks or flashes faster there.
	now, step time.Duration
	effects   *effects.Ring[effect]
	gameMemory
	fuse fuse
	// When each of these last happened, on the clock now.
	shookAt, joltedAt, announcedAt, coinAt, refusedAt time.Duration
	heldAt                                            [input.F + 1]time.Duration
}

// gameMemory is the part of a scene that each game starts afresh.
type gameMemory struct {
	tray      tray
	coach     coach
	light     light
	tallies   tallies
	score     int // as shown: it rolls up to the real one
	best      bestHand
	culprit   sim.BugKind // the last to take a life
	cleanWave bool        // the wave ended with no leak
	announced string      // the last headline in the sky
	robbed    bool        // the wave ended with the bugs running off
	slammed   bool        // the free slam is spent
}

// New returns a scene with nothing in motion.
func New() *Scene {
	// The clock starts at one minute, so that a time of 0 means long ago.
	return &Scene{art: art.Load(), now: time.Minute, step: tick, effects: effects.New[effect](maxEffects)}
}

// Update takes note of one tick. Call it for every tick, drawn or not.
func (s *Scene) Update(v *view.View) {
	s.step = tick
	if g := v.Game; g != nil && g.Phase == sim.Fight && g.Fast {
		s.step = tick / 2
	}
	s.now += s.step
	s.effects.Expire(int64(s.now))
	if v.CoinIn {
		s.coinAt = s.now
	}
	if v.Refused {
		s.refusedAt = s.now
	}
	for b := range v.Held.All() {
		s.heldAt[b] = s.now
	}
	s.fuse.follow(v)
	if v.Game == nil {
		return
	}
	if v.Age == 0 && (v.Stage == arcade.StageDemo || v.Stage == arcade.StagePlay) {
		s.effects.Clear()
		s.gameMemory = gameMemory{score: v.Game.Score, light: light{hour: hourOf(v.Game), dimmed: choosing(v.Game.Phase)}}
	}
	for i := range v.Events {
		s.react(&v.Events[i], v.Game)
		if v.Stage != arcade.StageDemo { // a demonstration must keep showing the first hints
			s.coach.observe(&v.Events[i], v.Game)
		}
	}
	if v.Refused && v.Inviting {
		s.announce("P2 NEEDS A CREDIT", art.Players[sim.PlayerTwo])
	}
	s.light.follow(v.Game, s.now)
	s.tray.follow(v.Game, s.now)
	s.score += (v.Game.Score - s.score + 5) / 6
}

// Draw paints the whole canvas and sets its palette. alpha says how far things
// have moved from the tick before to the newest: 1 is the newest state.
func (s *Scene) Draw(c *display.Canvas, v *view.View, alpha float64) {
	c.Palette = s.art.Palette
	f := s.frame(c, v, alpha)
	switch v.Stage {
	case arcade.StageTitle:
		f.title()
	case arcade.StageDemo, arcade.StagePlay:
		f.game()
	case arcade.StagePage:
		f.page()
	case arcade.StageTopTen:
		f.topTen()
	case arcade.StageGameOver:
		f.gameOver()
	case arcade.StageInitials:
		f.initials()
	case arcade.StageOperator, arcade.StageContinue: // the cabinet draws the first, and this game has no continue
	}
}

func (s *Scene) frame(c *display.Canvas, v *view.View, alpha float64) frame {
	return frame{Scene: s, c: c, v: v, g: v.Game, alpha: alpha, at: s.now - time.Duration((1-alpha)*float64(s.step))}
}
