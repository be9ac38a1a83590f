package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// game draws a game in any phase, from the back of the room to the front.
func (f *frame) game() {
	phase := f.g.Phase
	f.field()
	f.dimRoom(choosing(phase), f.progress(f.dimChangedAt, dimTime))
	switch phase {
	case sim.Turn, sim.River:
		f.nextWave()
		f.offers()
	case sim.Showdown:
		f.banner(20, f.g.Hand.String(), ifElse(f.g.Hand >= poker.FourOfAKind, art.Golden, art.Silver))
	case sim.Place:
		f.placement()
	case sim.Fight:
		f.moths()
	default:
	}
	f.belowTable()
	f.drawEffects()
	if phase == sim.Fight {
		f.crosshair()
	}
	f.scoreboard()
}

// choosing reports whether a phase shows cards over a dimmed field.
func choosing(p sim.Phase) bool { return p == sim.Turn || p == sim.River || p == sim.Showdown }

const dimTime = 300 * ms

// dimRoom dims the room from the top down, or undoes that. t is how far it has
// got: all at once would be a flash.
func (f *frame) dimRoom(down bool, t float64) {
	art.Dim(f.c.Pix[:scale(art.TrayTop, ifElse(down, t, 1-t))])
}

// belowTable draws all that is below the felt.
func (f *frame) belowTable() {
	if advice := f.coach.advise(f.g); advice != say("") {
		f.prompt(art.TrayTop+1, advice)
	} else if f.g.Phase >= sim.Fight && f.g.Cards[sim.FlopSlot] != poker.NoCard {
		x := f.label(8, art.TrayTop+4, "Next hand: ", display.Left, art.Tan)
		f.label(x, art.TrayTop+4, f.g.Hand.String(), display.Left, art.Paper)
	}
	if p := f.g.Phase; p == sim.Turn || p == sim.River || p == sim.Place {
		f.timerFuse(art.TrayTop+14, f.g.Timer, f.g.TimerLength)
	}
	f.trayCards()
	if f.v.Stage == arcade.StageDemo {
		f.controlPanel()
	} else {
		f.panel()
	}
}

const (
	shakeTime = 160 * ms
	// shakeGap keeps shakes apart, since each makes every edge flash once.
	shakeGap = time.Second
)

func (s *Scene) startShake() {
	if s.now-s.shookAt >= shakeGap {
		s.shookAt = s.now
	}
}

// shake knocks what has been drawn of the room down two pixels, and lets it
// spring back.
func (f *frame) shake() {
	t := f.progress(f.shookAt, shakeTime)
	if !f.v.Shake || t == 1 {
		return
	}
	room := f.c.Pix[:art.TrayTop]
	if drop := [...]int{2, 2, -1}[int(t*3)]; drop > 0 {
		copy(room[drop:], room)
	} else {
		copy(room, room[-drop:])
	}
}

// scoreboard is the line along the top.
func (f *frame) scoreboard() {
	g, bold := f.g, f.art.Bold
	x := bold.Number(f.c, 3, 1, "", f.score, display.Left, art.Silver)
	if g.Streak > 1 {
		bold.Number(f.c, x+4, 1, "*", g.Streak, display.Left, ifElse(g.Streak == sim.MaxStreak, art.Rosy, art.Golden))
	}
	x = bold.Number(f.c, 96, 1, "WAVE ", g.Wave.Number, display.Left, art.Golden)
	x = f.c.Text(x+2, 4, "/", display.Pen{Color: art.Tan})
	x = f.c.Number(x, 4, sim.Waves, display.Pen{Color: art.Tan})
	if icon := f.art.Modifiers[g.Wave.Modifier]; icon != nil {
		f.centre(image.Pt(x+9, 7), icon, display.Style{})
	}
	for i := range sim.MaxLives {
		f.put(194+8*i, 3, f.art.Lives[ifElse(i < g.Lives, 0, 1)])
	}
	best := f.scoreAt(0).Points
	beaten := f.score > best && f.v.Stage != arcade.StageDemo
	f.c.Text(262, 4, "HI", display.Pen{Color: art.Tan})
	f.c.Number(317, 4, ifElse(beaten, f.score, best), display.Pen{Color: ifElse(beaten, art.Gold, art.Paper), Align: display.Right, Digits: 7})
}

func (f *frame) crosshair() {
	at := f.interpolate(f.g.CrosshairWas, f.g.Crosshair)
	f.centre(at, f.art.Crosshair[ifElse(f.g.Cooldown == 0, 0, 1)], display.Style{})
	if f.g.Cooldown > 0 {
		f.gauge(at.Add(image.Pt(0, 14)), 10, f.g.CooldownLength-f.g.Cooldown, f.g.CooldownLength, art.Lemon)
	}
}

// gauge is a thin bar centred on a point. It is never empty while have is not.
func (f *frame) gauge(at image.Point, width, have, full int, col display.Color) {
	x := at.X - width/2
	f.c.Fill(x-1, at.Y-1, width+2, 3, art.Ink)
	f.c.Fill(x, at.Y, (width*have+full-1)/max(full, 1), 1, col)
}
