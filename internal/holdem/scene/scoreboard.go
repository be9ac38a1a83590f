package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

// scoreboard is the line along the top.
func (f *frame) scoreboard() {
	g, bold := f.g, f.art.Bold
	bold.Number(f.c, 3, 1, "", f.score, display.Left, art.Silver)
	if g.Streak > 1 {
		f.figure(99, 4, "STREAK ", g.Streak, "", display.Right, art.Sky)
	}
	x := bold.Number(f.c, 106, 1, "WAVE ", g.Wave.Number, display.Left, art.Golden)
	x = f.c.Text(x+2, 4, "/", display.Pen{Color: art.Tan})
	x = f.c.Number(x, 4, g.Waves, display.Pen{Color: art.Tan})
	if icon := f.art.Modifiers[g.Wave.Modifier]; icon != nil {
		f.centre(image.Pt(x+9, 7), icon, display.Style{})
	}
	for i := range sim.MaxLives {
		hop := ifElse(i == 0 && g.Lives == 1 && f.blink(), 1, 0)
		f.put(194+8*i, 3-hop, f.art.Lives[ifElse(i < g.Lives, 0, 1)])
	}
	f.corner()
}

// invitation names player two, so that player one does not think that their coin was lost.
func (f *frame) invitation() {
	key := f.v.Key(input.P2 + input.Start)
	words := ifElse(f.v.CanStart(), ifElse(len(key) == 1, "P2 PRESS ", "P2 HIT ")+key, "P2 ADD COIN") // "HIT 2" reads as a figure
	f.c.Text(317, 4, words, display.Pen{Color: art.Sky, Align: display.Right})
}

// corner has the high score, which takes turns with a call for a second player.
func (f *frame) corner() {
	switch {
	case f.v.Replaying:
		return
	case f.v.Inviting && f.periods(2*time.Second)%2 == 1:
		f.invitation()
		return
	}
	best := f.scoreAt(0).Points
	beaten := f.score > best && f.v.Stage != arcade.StageDemo
	f.c.Text(262, 4, "HI", display.Pen{Color: art.Tan})
	f.c.Number(317, 4, ifElse(beaten, f.score, best), display.Pen{Color: ifElse(beaten, art.Gold, art.Paper), Align: display.Right, Digits: 7})
}
