// Package scene draws the cabinet. It reads a [cabinet.View] and changes
// nothing but its own decoration, so no picture can alter a game.
package scene

import (
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/effects"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/holdem/art"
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
	tray      tray
	coach     coach
	score     int // as shown: it rolls up to the real one
	best      bestHand
	clean     bool // the wave ended with no leak
	// These are when each last happened.
	shaken, switched, credited, refused time.Duration
	held                                [input.Service + 1]time.Duration
	wiring                              wiringHint
}

// New returns a scene with nothing in motion.
func New() *Scene {
	// The clock starts late enough for time 0 to mean long ago.
	return &Scene{art: art.Load(), now: time.Minute, step: tick, effects: effects.New[effect](maxEffects)}
}

// Update takes note of one tick. Call it for every tick, drawn or not.
func (s *Scene) Update(v *cabinet.View) {
	s.step = tick
	if g := v.Game; g != nil && g.Phase == sim.Fight && g.Fast {
		s.step = tick / 2
	}
	s.now += s.step
	s.effects.Expire(int64(s.now))
	if v.Cues.Has(cabinet.CueCoin) {
		s.credited = s.now
	}
	if v.Cues.Has(cabinet.CueRefuse) {
		s.refused = s.now
	}
	for b := range v.Buttons.All() {
		s.held[b] = s.now
	}
	if v.Game == nil {
		return
	}
	if v.Age == 0 && (v.Stage == cabinet.Demo || v.Stage == cabinet.Play) {
		s.effects.Clear()
		s.switched = 0
		s.tray, s.coach, s.score, s.best = tray{}, coach{}, v.Game.Score, bestHand{}
	}
	for i := range v.Events {
		s.react(&v.Events[i], v.Game)
		if v.Stage != cabinet.Demo { // whoever is watching has learnt nothing yet
			s.coach.observe(&v.Events[i])
		}
	}
	s.tray.follow(v.Game, s.now)
	s.score += (v.Game.Score - s.score + 5) / 6
}

// Draw paints the whole canvas and sets its palette. alpha says how far things
// have moved from the tick before to the newest: 1 is the newest state.
func (s *Scene) Draw(c *display.Canvas, v *cabinet.View, alpha float64) {
	c.Palette = s.art.Palette
	f := frame{Scene: s, c: c, v: v, g: v.Game, alpha: alpha, at: s.now - time.Duration((1-alpha)*float64(s.step))}
	switch v.Stage {
	case cabinet.Title:
		f.title()
	case cabinet.Demo, cabinet.Play:
		f.game()
	case cabinet.Hands:
		f.hands()
	case cabinet.Bugs:
		f.bestiary()
	case cabinet.Scores:
		f.topTen()
	case cabinet.GameOver:
		f.gameOver()
	case cabinet.Entry:
		f.initials()
	case cabinet.Operator:
		s.drawOperator(c, v)
	}
	if v.Stage.Attract() {
		f.notices()
	}
}
