package art

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/sim/poker"
)

// Deck has every card in three sizes.
type Deck struct {
	// Small is for moths, Middle for the tray and Large for offers. The joker
	// comes in Middle alone.
	Small, Middle, Large map[poker.Card]*display.Sprite
	// SmallGlow and MiddleGlow go behind a card to give it a bright border.
	SmallGlow, MiddleGlow *display.Sprite
	Blank                 *display.Sprite // a Large card with nothing on it
	// Turning is a Middle card from face down to nearly face up.
	Turning Strip
}

// blackSuit is how spades are printed. As units they are steel, to show on felt.
var blackSuit = newRamp(Ink, Dusk, Slate)

func newDeck(s sheets, letters map[rune]grid) Deck {
	type faces = map[poker.Card]*display.Sprite
	d := Deck{Small: faces{}, Middle: faces{}, Large: faces{}}
	for suit := range poker.Clubs + 1 {
		ramp := Suits[suit]
		if suit == poker.Spades {
			ramp = blackSuit
		}
		for rank := poker.Two; rank <= poker.Ace; rank++ {
			card := poker.NewCard(rank, suit)
			p := cardPainter{s, card, rankIndex(letters, card)}
			d.Small[card] = p.small().inRamp(ramp).sprite()
			d.Middle[card] = p.middle().inRamp(ramp).sprite()
			d.Large[card] = p.large().inRamp(ramp).sprite()
		}
	}
	back, front := s.firstFrame("back"), s.firstFrame("blank-middle")
	d.Turning = stripOf(back, back.squeezed(14), back.squeezed(6), front.squeezed(6), front.squeezed(14))
	d.SmallGlow, d.MiddleGlow, d.Blank = s.firstFrame("blank").edged(Gold).sprite(), front.edged(Gold).sprite(), s.sprite("blank-large")
	joker := front.clone()
	joker.stamp(2, 5, s.firstFrame("joker"))
	d.Middle[poker.Joker] = joker.sprite()
	return d
}

// rankIndex returns the letter or number in a card's corner.
func rankIndex(letters map[rune]grid, card poker.Card) grid {
	index := letters[rune(card.String()[0])]
	if card.Rank() == poker.Ten {
		index = paint(9, index.h, func(x, y int) display.Color {
			if x < 2 {
				return shape
			}
			return letters['0'].at(x-3, y)
		})
	}
	return index.filled(middle)
}

// cardPainter paints one card in each size.
type cardPainter struct {
	sheets sheets
	card   poker.Card
	index  grid
}

func (p cardPainter) blankCard(name string) grid { return p.sheets.firstFrame(name).clone() }

func (p cardPainter) pip(name string) grid { return p.sheets.frames(name)[p.card.Suit()] }

// face returns the card's portrait, if it is a court card.
func (p cardPainter) face(name string) (grid, bool) {
	if rank := p.card.Rank(); rank >= poker.Jack && rank <= poker.King {
		return p.sheets.frames(name)[rank-poker.Jack].edged(Walnut), true
	}
	return grid{}, false
}

func (p cardPainter) small() grid {
	g := p.blankCard("blank")
	g.stamp((g.w-p.index.w)/2, 2, p.index)
	g.stamp(3, 12, p.pip("pip"))
	return g
}

func (p cardPainter) middle() grid {
	g := p.blankCard("blank-middle")
	g.stamp(2, 2, p.index)
	g.stamp(13, 3, p.pip("pip"))
	if face, ok := p.face("face"); ok {
		g.stamp((g.w-face.w)/2, g.h-1-face.h, face)
	} else {
		g.stamp(4, 13, p.pip("pip-middle"))
	}
	return g
}

func (p cardPainter) large() grid {
	g := p.blankCard("blank-large")
	g.stamp(3, 3, p.index)
	g.stamp(22, 4, p.pip("pip"))
	if face, ok := p.face("face-large"); ok {
		g.stamp(2, g.h-1-face.h, face)
	} else {
		g.stamp(5, 17, p.pip("pip-large"))
	}
	return g
}
