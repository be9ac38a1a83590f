package sim

import (
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim/poker"
)

const (
	offerCount     = 3
	maxRedrawPrice = 3
)

// openHand clears the tray and lays the flop for the next wave, if there is one.
func (g *Game) openHand() {
	g.now.Cards, g.now.Hand = tray{}, poker.HighCard
	g.redraws = 0
	g.priceRedraw()
	if g.now.inLastWave() {
		return
	}
	g.deck, g.dice = newDeck(g.seed, g.now.Wave.Number+1), newDice(g.seed, offerDice, g.now.Wave.Number+1)
	for slot := FlopSlot; slot < TurnSlot; slot++ {
		g.lay(slot, g.deck.draw())
	}
}

func (g *Game) lay(slot int, c poker.Card) {
	g.now.Cards[slot] = c
	g.now.Hand = poker.Evaluate(g.now.Cards[:])
}

// freeHole returns the first empty place for a hole card, or -1.
func (g *Game) freeHole() int { return slices.Index(g.now.Cards[:FlopSlot], poker.NoCard) }

// beginDeal announces the next wave and deals the hole cards that were not won.
func (g *Game) beginDeal() {
	s := &g.now
	s.Wave, s.Next = g.newWave(s.Wave.Number+1), g.newWave(s.Wave.Number+2)
	s.Waiting = s.Wave.size()
	s.surveyPads()
	g.priceRedraw()
	g.giveTurn(s.Wave.Number - g.joinedIn)
	for g.freeHole() >= 0 {
		g.lay(g.freeHole(), g.deck.draw())
	}
	if g.now.Wave.Number == 1 {
		g.begin(Deal, firstDealTicks)
	} else {
		g.begin(Deal, dealTicks)
	}
}

func (g *Game) beginOffer(p Phase) {
	g.beginChoice(p)
	g.now.Cursor = offerCount / 2
	g.dealOffers(false)
}

// dealOffers lays three cards. With sure, one of them improves the hand, if the deck has such a card.
// In a guided first hand the other two do not.
func (g *Game) dealOffers(sure bool) {
	s := &g.now
	guided, good := s.rules().guided && s.Wave.Number == 1, -1
	if guided || sure {
		good = g.dice.roll(offerCount)
	}
	for i := range s.offers {
		if guided || i == good {
			g.deck.raise(func(c poker.Card) bool { return g.offer(c).Improves == (i == good) })
		}
		s.offers[i] = g.offer(g.deck.draw())
	}
	if s.reached(s.rules().sealsFrom) {
		g.sealOffers()
	}
}

// offer returns what a card would make of the hand.
func (g *Game) offer(card poker.Card) Offer {
	s := &g.now
	cards := s.Cards
	cards[g.offerSlot()] = card
	o := Offer{Card: card, Makes: poker.Evaluate(cards[:])}
	o.Improves = o.Makes > s.Hand
	if s.Phase == Turn {
		o.Opens = openDraw(cards, o.Makes)
	} else {
		o.Unit = s.luckyUnit(o.Makes, unitSuit(cards, o.Makes))
	}
	return o
}

func (g *Game) offerSlot() int {
	if g.now.Phase == Turn {
		return TurnSlot
	}
	return RiverSlot
}

func (g *Game) stepOffer() {
	g.moveCursor(offerCount, 1)
	if g.now.Phase == River && g.chose(input.B) && g.redraw() {
		return // nobody takes a card that they have not seen
	}
	if g.chose(input.A) {
		g.takeOffer()
	} else if g.timedOut() {
		if g.now.rules().sealsByHand {
			g.now.offers[g.now.Cursor].Seal = NoSeal
		}
		g.takeOffer()
	}
}

func (g *Game) priceRedraw() {
	g.now.RedrawPrice = 0
	if paid := g.redraws - g.now.bonus(Sleeve); paid >= 0 {
		g.now.RedrawPrice = min(g.now.rules().redrawPrice+paid, maxRedrawPrice)
	}
}

// redraw replaces the river cards, if the player can pay.
func (g *Game) redraw() bool {
	s := &g.now
	if s.Gold < s.RedrawPrice {
		g.emit(Event{Kind: Refused})
		return false
	}
	g.emit(Event{Kind: Redrew, Amount: s.RedrawPrice})
	s.addGold(-s.RedrawPrice)
	if s.RedrawPrice == 0 {
		s.light(Sleeve)
	}
	g.redraws++
	g.priceRedraw()
	s.Timer = max(s.Timer, g.generous(redrawTicks))
	g.dealOffers(s.rules().sureRedraw)
	return true
}

func (g *Game) takeOffer() {
	s := &g.now
	o := s.offers[s.Cursor]
	g.emit(Event{Kind: CardTaken, Card: o.Card, Hand: o.Makes, Index: s.Cursor, Amount: int(o.Makes - s.Hand)})
	g.lay(g.offerSlot(), o.Card)
	g.breakSeal(o.Seal)
	if s.Phase == Turn {
		g.beginOffer(River)
	} else {
		g.beginShowdown(o.Unit)
	}
}
