package arcade

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/screen"
)

// swapTicks is how long the boxes stay at one end of the title.
const swapTicks = 30 * Hz

// notices draws what the cabinet has to tell the operator, over a game's screens.
type notices struct {
	wiring screen.WiringHint
	// titleSince is the last tick at which a stage other than the title was drawn.
	titleSince int64
}

// draw puts the boxes at the foot of the title and of every second page, and at the
// head of other screens, so that nothing burns in. Outside attract mode it only says if nothing is being saved.
func (n *notices) draw(c *display.Canvas, v *View) {
	if v.Stage != StageTitle {
		n.titleSince = v.tick
	}
	if !v.Stage.Attract() {
		if v.notSaving {
			screen.NotSaving(c, v.Stage == StageOperator)
		}
		return
	}
	place := screen.Head
	switch { // A game may have no other attract screen, so on a long title the boxes change ends.
	case v.Stage == StageTitle && (v.tick-n.titleSince)/swapTicks%2 == 1:
	case v.Choosing:
		place = screen.AbovePrice
	case v.Stage == StageTitle, v.Stage == StagePage && v.Page%2 == 1:
		place = screen.Foot
	}
	var hint string
	if v.unwired && (v.Stage == StageTitle || v.Stage == StageTopTen) { // the others have no room to spare
		hint = n.wiring.Text(v.effective)
	}
	screen.Notices(c, v.tick, place, v.notice, hint)
}
