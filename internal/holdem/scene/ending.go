package scene

import (
	"cmp"
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// collapseTime is how long the house takes to fall, before any words appear.
const collapseTime = 1400 * ms

// gameOver shows the house falling, and then the result.
func (f *frame) gameOver() {
	g := f.g
	f.field()
	f.dimRoom(true, f.stageProgress(collapseTime, dimTime))
	f.bestHandInTray()
	f.endingPrompt()
	f.drawEffects()
	f.scoreboard()
	if g.Won {
		f.celebrate()
	}
	if f.age() < collapseTime {
		return
	}
	y := 17 - scale(50, 1-easeOut(f.stageProgress(collapseTime, 400*ms)))
	f.banner(y, ifElse(g.Won, "YOU HELD 'EM OFF!", "GAME OVER"), ifElse(g.Won, art.Golden, art.Rosy))
	f.winners()
	f.figure(centreX, 47, "WAVE ", g.Wave.Number, "", display.Center, art.Steel)
	f.art.Banner.Number(f.c, centreX, 57, "", scale(g.Score, f.stageProgress(collapseTime, 700*ms)), display.Center, art.Silver)
	if !f.v.Replaying {
		var buf [32]byte
		f.bold(centreX, 85, string(appendGoal(buf[:0], g.Score, f.v.TopTen, f.v.Latest)), art.Golden)
	}
	if !g.Won {
		f.bold(centreX, 110, cause(f.culprit, g.Wave.Modifier), art.Creamy)
	}
}

func (f *frame) endingPrompt() {
	switch {
	case f.v.Replaying:
		f.replayMark()
	case f.age() < collapseTime:
	case f.v.Rematch:
		f.prompt(promptTop, hint{{buttonA, "Go on"}, {buttonB, "Play the same deal again"}})
	default:
		f.prompt(promptTop, say(ifElse(f.v.Latest < 0, "Thanks for playing", "You made the top ten!")))
	}
}

// winners draws whoever won on both sides of the score.
func (f *frame) winners() {
	figure := f.art.LargeUnits[sim.Crown]
	if !f.g.Won {
		figure = f.art.LargeBugs[cmp.Or(f.culprit, sim.Ant)].Loop(f.periods(250 * ms))
	}
	f.sideFigures(figure, 92)
}

// sideFigures draws a bobbing figure at each side of the screen, facing inwards.
func (f *frame) sideFigures(figure *display.Sprite, foot int) {
	for i, x := range [...]int{52, display.Width - 52} {
		style := art.Suits[poker.Hearts+poker.Suit(i)].Style
		style.FlipX = i == 1
		f.stand(image.Pt(x, foot+f.sway(time.Second, 1.5, float64(i)/2)), figure, style)
	}
}

// bestHand is the best that a game has made so far.
type bestHand struct {
	hand  poker.Category
	cards hand
	unit  sim.Unit
}

// bestHandInTray lays the game's best hand in the tray.
func (f *frame) bestHandInTray() {
	made := neededCards(f.best.cards)
	for i, card := range f.best.cards {
		if card != poker.NoCard {
			f.card(slotCentre(i), card, made[i] != poker.NoCard)
		}
	}
	f.label(panelLeft, panelTop+2, "BEST HAND", display.Left, art.Steel)
	f.art.Bold.Text(f.c, panelLeft-1, panelFoot, f.best.hand.String(), display.Left, art.Golden)
	f.stand(image.Pt(panelRight-9, panelFoot+6), f.idleSprite(f.best.unit.Kind, 0), art.Suits[f.best.unit.Suit].Style)
}

// celebrate sets off fireworks under a rain of cards.
func (f *frame) celebrate() {
	for i := range 14 {
		fallen := int(f.age()/(time.Duration(18+i%5*3)*ms)) - art.Scatter(i, 0, 120)
		at := image.Pt(12+23*i+f.sway(2*time.Second, 5, float64(i)/3), fallen%200-10)
		f.centre(at, f.art.Tumble.Loop(f.periods(200*ms)+i), display.Style{})
	}
	for i := range 3 {
		const burst = 900 * ms
		clock := f.at + time.Duration(i)*burst/3
		n := int(clock / burst)
		f.sparkle(image.Pt(30+art.Scatter(n, i, 260), 30+art.Scatter(i, n, 70)), 26, float64(clock%burst)/float64(burst))
	}
}
