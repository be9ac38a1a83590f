package scene

import (
	"cmp"
	"image"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// gameOver shows the house falling, and then the result.
func (f *frame) gameOver() {
	const pause = 1400 * ms
	g := f.g
	f.field()
	f.dimRoom(true, f.stageProgress(pause, dimTime))
	f.bestHandInTray()
	f.drawEffects()
	f.scoreboard()
	if g.Won {
		f.celebrate()
	}
	if f.age() < pause {
		return
	}
	y := 26 - scale(50, 1-easeOut(f.stageProgress(pause, 400*ms)))
	f.banner(y, ifElse(g.Won, "YOU HELD 'EM OFF!", "GAME OVER"), ifElse(g.Won, art.Golden, art.Rosy))
	f.winners()
	f.label(centreX, 58, "SCORE", display.Center, art.Steel)
	f.art.Banner.Number(f.c, centreX, 68, "", scale(g.Score, f.stageProgress(pause, 700*ms)), display.Center, art.Silver)
	f.art.Bold.Number(f.c, centreX, 102, "WAVE ", g.Wave.Number, display.Center, art.Golden)
	f.prompt(art.TrayTop+1, say(ifElse(f.v.Latest < 0, "Thanks for playing", "You made the top ten!")))
}

// winners draws whoever won on both sides of the score.
func (f *frame) winners() {
	figure := f.art.LargeUnits[sim.Crown]
	if !f.g.Won {
		figure = f.art.LargeBugs[cmp.Or(f.g.Wave.Boss, sim.Jack)].Loop(f.periods(250 * ms))
	}
	f.sideFigures(figure, 106)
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

// initials has the player spell a name on three cards.
func (f *frame) initials() {
	entry := &f.v.Entries[0]
	f.c.Pix = *f.art.Cloth
	f.banner(1, ifElse(f.v.Latest == 0, "NEW HIGH SCORE!", "TOP TEN!"), art.Golden)
	f.art.Bold.Number(f.c, centreX-12, 33, "RANK ", f.v.Latest+1, display.Right, art.Creamy)
	f.art.Bold.Number(f.c, centreX+2, 33, "", f.g.Score, display.Left, art.Golden)
	for i := range entry.Initials {
		at := image.Pt(centreX+46*(i-1)+f.refusalShake(), 92)
		f.centre(at, f.art.Deck.Blank, display.Style{})
		suit := poker.Suit(i + 1)
		f.put(at.X-14, at.Y-20, f.art.Badges[suit])
		f.put(at.X+4, at.Y+10, f.art.Badges[suit])
		f.art.Print.Text(f.c, at.X, at.Y-9, string(entry.Initials[i:i+1]), display.Center, art.Suits[suit])
		if i == entry.Cursor {
			bob := f.periods(400*ms) % 2
			f.selectionCorners(image.Rect(-17, -23, 17, 23).Add(at))
			f.centre(at.Sub(image.Pt(0, 33+bob)), f.art.Pointer, display.Style{FlipY: true})
			f.centre(at.Add(image.Pt(0, 32+bob)), f.art.Pointer, display.Style{})
		}
	}
	f.sideFigures(f.art.LargeUnits[f.best.unit.Kind], 112)
	advice := initialsHints(entry)
	f.prompt(140, advice[0])
	f.prompt(156, advice[1])
	f.timerFuse(175, f.v.Length-f.v.Age, f.v.Length)
}

func initialsHints(e *arcade.Entry) [2]hint {
	last := e.Cursor == len(e.Initials)-1
	return [2]hint{
		{{stick, ifElse(e.Refused, "Please choose other letters", "Spell your initials")}},
		{{buttonA, ifElse(last, "Done", "Next")}, {buttonB, "Back"}},
	}
}
