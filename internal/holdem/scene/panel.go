package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

// The panel beside the tray has two lines.
const (
	panelLeft, panelRight = 186, 312
	panelMiddle           = (panelLeft + panelRight) / 2
	panelTop, panelFoot   = 149, 163
)

// panel shows the hand or its unit, the gold, and what B does just now.
func (f *frame) panel() {
	g, bold := f.g, f.art.Bold
	if g.Phase == sim.Place {
		f.placementFigures()
		return
	}
	switch g.Phase {
	case sim.Fight:
		f.fightFigures()
	case sim.Draft:
		f.label(panelLeft, panelTop+2, "It lasts all game", display.Left, art.Steel)
		if len(g.Seats()) == 1 {
			f.pricedB("SKIP", "+", sim.SkipGold, g.CanSkip())
		}
	case sim.River:
		f.pricedB("REDRAW", "", g.RedrawPrice, g.Gold >= g.RedrawPrice)
		fallthrough
	case sim.Turn, sim.Showdown:
		x := f.label(panelLeft, panelTop+2, "NOW", display.Left, art.Steel)
		bold.Text(f.c, x+3, panelTop, g.Hand.String(), display.Left, art.Silver)
	default:
		bold.Text(f.c, panelLeft, panelTop, ifElse(g.Phase == sim.Deal, "GET READY", ""), display.Left, art.Silver)
	}
	f.put(panelLeft, panelFoot+1, f.art.Coin[ifElse(f.periods(100*ms)%30 < 4, f.periods(100*ms)%30%4, 0)])
	bold.Number(f.c, panelLeft+11, panelFoot, "", g.Gold, display.Left, art.Golden)
	if g.ShotBonus > 0 && g.Phase != sim.River && g.Phase != sim.Draft { // where B needs the room
		f.centre(sealHomes[sim.ShotSeal], f.art.Players[sim.PlayerOne], display.Style{})
		f.figure(panelLeft+33, panelFoot+2, "+", g.ShotBonus, "%", display.Left, art.Sky)
	}
}

func (f *frame) fightFigures() {
	g, bold := f.g, f.art.Bold
	if g.Fleeing {
		return
	}
	x := f.label(panelLeft, panelTop+2, "BUGS LEFT", display.Left, art.Steel)
	bold.Number(f.c, x+3, panelTop, "", g.Waiting+len(g.Bugs()), display.Left, art.Silver)
	if g.Dare > 1 {
		f.centre(image.Pt(panelRight-22, panelTop+5), f.art.Imp, display.Style{})
		bold.Number(f.c, panelRight+1, panelTop, "*", g.Dare, display.Right, art.Rosy)
	}
	switch {
	case !g.Alarm:
		f.buttonB(ifElse(g.Fast, "FAST", "SPEED"), ifElse(g.Fast, art.Gold, art.Mist), panelRight)
	case g.Slammed:
	case !f.slammed && g.CanSlam():
		f.buttonB("SLAM", art.Gold, panelRight)
	default:
		f.pricedB("SLAM", "", sim.SlamPrice, g.CanSlam())
	}
}

// pricedB draws a use of B with the gold that it costs or brings.
func (f *frame) pricedB(use, sign string, gold int, allowed bool) {
	if f.v.Replaying {
		return
	}
	f.put(panelRight-8, panelFoot+1, f.art.Coin[0])
	f.art.Bold.Number(f.c, panelRight-8, panelFoot, sign, gold, display.Right, ifElse(allowed, art.Golden, art.Faded))
	f.buttonB(use, ifElse(allowed, art.Mist, art.Slate), panelRight-18-f.art.Bold.Width(sign))
}

// buttonB draws the button and its use, ending at right.
func (f *frame) buttonB(use string, col display.Color, right int) {
	if f.v.Replaying {
		return
	}
	f.label(right, panelFoot+2, use, display.Right, col)
	f.control(image.Pt(right-display.Pen{}.Width(use)-16, panelFoot-1), buttonB, f.buttonFrame(input.B))
}

// placementFigures shows the power and path cover that the unit would have on the cursor's pad.
func (f *frame) placementFigures() {
	p, bold := f.g.Preview(f.g.Unit, f.g.Cursor).Pad, f.art.Bold
	f.put(panelLeft, panelTop+1, f.art.Badges[p.Unit.Suit])
	bold.Text(f.c, panelLeft+11, panelTop, p.Unit.Kind.String(), display.Left, art.Silver)
	f.label(panelRight, panelTop+2, suitRoles[p.Unit.Suit], display.Right, art.Suits[p.Unit.Suit].Light)
	x := f.label(panelLeft, panelFoot+2, "POWER", display.Left, art.Steel)
	bold.Number(f.c, x+2, panelFoot, "", p.Power, display.Left, art.Golden)
	f.figure(panelRight, panelFoot+2, "", 100*p.Cover/sim.LaneLength, "% of path", display.Right, art.Gold)
}

// buttonFrame returns the frame of a button's strip. Even a tap stays down for long
// enough to be seen.
func (f *frame) buttonFrame(b input.Button) int {
	return ifElse(f.progress(f.heldAt[b], 150*ms) < 1, 1, 0)
}

// pushButton draws a button by its middle, ringed with light while it is down.
func (f *frame) pushButton(at image.Point, c control, b input.Button) {
	w, h := f.art.ButtonA[0].Size()
	f.control(at.Sub(image.Pt(w/2, h/2)), c, f.buttonFrame(b))
	if f.buttonFrame(b) == 1 {
		f.c.Ring(at.X, at.Y+1, 7, art.Lemon)
	}
}

// controlPanel shows the controls that the demonstration is using, and how to start.
func (f *frame) controlPanel() {
	base := image.Pt(panelLeft+13, 170)
	x, y := f.v.Held.Stick()
	ball := base.Add(image.Pt(7*x, 4*y-13))
	f.centre(base, f.art.StickBase, display.Style{})
	for i, col := range [...]display.Color{art.Ink, art.White, art.Steel, art.Ink} {
		f.c.Line(base.X-2+i, base.Y-1, ball.X-2+i, ball.Y, col)
	}
	f.centre(ball, f.art.StickBall, display.Style{})
	f.pushButton(image.Pt(panelLeft+34, 166), buttonA, input.A)
	f.pushButton(image.Pt(panelLeft+48, 157), buttonB, input.B)

	const middle = panelRight - 33
	f.bold(middle, panelTop, ifElse(f.periods(2*time.Second)%2 == 0, "DEMO", ifElse(f.v.CanStart(), "PRESS "+f.key(input.A), "ADD COIN")), f.blinkingRamp())
	f.credits(middle, panelFoot+2, display.Center)
}
