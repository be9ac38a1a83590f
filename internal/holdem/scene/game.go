package scene

import (
	"image"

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
	f.dimRoom(f.light.dimmed, f.progress(f.light.dimmedAt, dimTime))
	f.sky()
	switch phase {
	case sim.Turn, sim.River:
		f.offers()
	case sim.Draft:
		f.draft()
	case sim.Showdown:
		f.banner(20, f.g.Hand.String(), handRamps[f.g.Hand])
	case sim.Place:
		f.placement()
	case sim.Fight:
		f.alarm()
		f.moths()
	default:
	}
	f.belowTable()
	f.drawEffects()
	f.drawTallies()
	if phase == sim.Fight {
		f.crosshairs()
	}
	f.scoreboard()
}

// promptTop is where the line of advice below the felt begins.
const promptTop = art.TrayTop + 1

// belowTable draws all that is below the felt.
func (f *frame) belowTable() {
	g := f.g
	switch advice := f.coach.advise(g); {
	case f.v.Replaying:
		f.replayMark()
	case advice != hint{}:
		f.prompt(promptTop, advice)
	case (g.Phase == sim.Fight || g.Phase == sim.Cleared) && g.Cards[sim.FlopSlot] != poker.NoCard:
		x := f.label(8, promptTop+3, "Next hand: ", display.Left, art.Tan)
		f.label(x, promptTop+3, g.Hand.String(), display.Left, art.Paper)
	}
	if p := g.Phase; p == sim.Turn || p == sim.River || p == sim.Place || p == sim.Draft {
		f.timerFuse(art.TrayTop+14, g.Timer, g.TimerLength)
	}
	if g.CanDare() {
		f.darePlate()
	} else {
		f.trayCards()
	}
	if f.v.Stage == arcade.StageDemo {
		f.controlPanel()
	} else {
		f.panel()
	}
}

// replayMark does not blink, since at 8 times the speed that would be a flicker.
func (f *frame) replayMark() {
	for _, side := range [...]int{-1, 1} {
		f.centre(image.Pt(centreX+36*side, promptTop+6), f.art.Rematch, display.Style{})
	}
	f.bold(centreX, promptTop+1, "REPLAY", art.Icy)
}

func (f *frame) crosshairs() {
	for player, seat := range f.g.Seats() {
		at := f.interpolate(seat.CrosshairWas, seat.Crosshair)
		f.centre(at, f.art.Crosshairs[player][ifElse(seat.Cooldown == 0, 0, 1)], display.Style{})
		if seat.Cooldown > 0 {
			f.gauge(at.Add(image.Pt(0, 14)), 10, seat.CooldownLength-seat.Cooldown, seat.CooldownLength, art.Players[player].Light)
		}
	}
}

// gauge is a thin bar centred on a point. It is never empty while have is not.
func (f *frame) gauge(at image.Point, width, have, full int, col display.Color) {
	x := at.X - width/2
	f.c.Fill(x-1, at.Y-1, width+2, 3, art.Ink)
	f.c.Fill(x, at.Y, (width*have+full-1)/max(full, 1), 1, col)
}
