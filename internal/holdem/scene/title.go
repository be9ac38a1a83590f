package scene

import (
	"image"
	"strings"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// DrawPicture paints the title as it stands once the logo has landed, with no words of the cabinet's.
func (s *Scene) DrawPicture(c *display.Canvas) {
	c.Palette = s.art.Palette
	f := s.frame(c, &view.View{View: arcade.View{Age: 4 * arcade.Hz}}, 1)
	f.poster()
}

func (f *frame) title() {
	f.poster()
	if name := f.v.Name; !strings.EqualFold(name, gameName) {
		f.label(centreX, 105, name, display.Center, art.Gold)
	}
	if deal := view.ReadTable(f.v.TopTenName).Deal; deal > 0 {
		f.figure(centreX, 115, "Tournament ", deal, "", display.Center, art.Sky)
	}
	f.footer()
}

// poster is the logo over a parade of bugs on their way to the house.
func (f *frame) poster() {
	art.Paste(f.c, 0, f.art.Window[:])
	f.flameAndCat(art.WindowFlame, art.WindowCat)
	for i, at := range [...]image.Point{{50, 44}, {236, 14}, {284, 96}, {70, 14}, {120, 106}} {
		f.centre(at, f.art.Twinkle.Loop(f.periods(300*ms)+i), display.Style{})
	}
	f.moth(image.Pt(scale(400, f.stageProgress(0, 5*time.Second))-20, 32+f.sway(time.Second, 3, 0)), logoCards[4], false, 0)
	f.logo()
	f.parade()
}

const gameName = "HOLD 'EM OFF"

var logoCards = [...]poker.Card{
	poker.NewCard(poker.Ten, poker.Spades), poker.NewCard(poker.Jack, poker.Clubs), poker.NewCard(poker.Queen, poker.Hearts),
	poker.NewCard(poker.King, poker.Diamonds), poker.NewCard(poker.Ace, poker.Spades),
}

// logo deals a fan of cards and drops the name in front, a letter at a time.
func (f *frame) logo() {
	for i, card := range logoCards {
		side := i - len(logoCards)/2
		fanned := image.Pt(centreX+30*side, 31+2*side*side+f.sway(3*time.Second, 1, float64(i)/8))
		f.centre(between(image.Pt(centreX, 50), fanned, easeOut(f.stageProgress(0, 500*ms))), f.art.Deck.Large[card], display.Style{})
	}
	x, letters := 21, f.art.Logo
	for i, char := range gameName {
		if char == ' ' {
			x += 8
			continue
		}
		drop := 1 - f.stageProgress(time.Duration(i)*35*ms, 250*ms)
		f.put(x, 51-scale(90, drop*drop)+f.sway(2*time.Second, 1.4, -float64(i)/12), letters[0])
		w, _ := letters[0].Size()
		x, letters = x+w-3, letters[1:]
	}
	f.bold(centreX, 91, "PICK CARDS. BUILD UNITS. SHOOT BUGS.", art.Creamy)
}

func (f *frame) parade() {
	const ground = 154
	marchers := [...]sim.BugKind{
		sim.Ant, sim.Mite, sim.Jack, sim.Silverfish, sim.Ant, sim.Queen, sim.Mite, sim.Beetle, sim.King, sim.Beetle, sim.Ant, sim.Mite,
	}
	walked := int(f.age() / (70 * ms))
	for i, kind := range marchers {
		f.stand(image.Pt(150-23*i+walked, ground), f.art.Bugs[kind].Loop(walked/3+i), display.Style{})
	}
	for i, u := range [...]sim.Unit{{Kind: sim.Ballista, Suit: poker.Diamonds}, {Kind: sim.Twins, Suit: poker.Hearts}} {
		style := art.Suits[u.Suit].Style
		style.FlipX = true
		f.stand(image.Pt(244+21*i, ground), f.idleSprite(u.Kind, i), style)
	}
	f.house(image.Pt(296, ground+2), sim.MaxLives)
}
