package engine

import (
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

// A lender is a screen that stays open, with its last frame up, while another program takes over.
// Any other screen, or one whose method fails, is closed and opened again.
type lender interface {
	Lend() error
	TakeBack() error
}

// Lend leaves the screen to another program, until [Engine.TakeBack]. The game goes on
// getting its ticks, and is not drawn. relay gets the controls as soon as they change.
func (e *Engine) Lend(relay func(input.State)) {
	if l, keeps := e.screen.(lender); !keeps || l.Lend() != nil {
		e.closeScreen()
	}
	e.relay, e.status.Lent, e.pacer = relay, true, newPacer(display.Mode{})
	e.pacer.start(e.cfg.Clock.Now())
	e.loop.SetRefresh(e.pacer.period)
	e.loop.Resync(e.pacer.frameAt)
}

// TakeBack ends the loan. If the other program still has the screen, the engine waits for it.
func (e *Engine) TakeBack() {
	e.relay, e.status.Lent = nil, false
	if l, keeps := e.screen.(lender); !keeps || l.TakeBack() != nil {
		e.closeScreen()
		return
	}
	e.setMode(e.screen.Mode())
	e.shownAny = false
}

// relayFrame stands in for showing a frame and sleeping.
func (e *Engine) relayFrame() time.Duration {
	clock := e.cfg.Clock
	for e.pacer.skip(clock.Now()); clock.Now() < e.pacer.frameAt; {
		e.cfg.AwaitInput(e.pacer.frameAt)
		e.gatherInput()
		e.hold(e.tick())
	}
	e.gatherInput()
	return e.pacer.frameAt
}
