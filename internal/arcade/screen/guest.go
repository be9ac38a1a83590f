package screen

import "github.com/kiosk/kiosk/display"

// Guest draws a guest as the chooser had it, with some lines of advice. It stays up until the guest draws its own.
// The card's picture may be nil.
func Guest(c *display.Canvas, card Card, doing, advice string) {
	s := backdrop(c, 0)
	l, pen := layOut(s), display.Pen{Color: lime, Shadow: ink, Align: display.Center, Bold: true}
	s.headline(s.w/2, l.name, card.Name, display.Center, l.nameSize)
	if card.Picture != nil {
		s.picture(s.w/2, (l.picture.Min.Y+l.picture.Max.Y)/2, card.Picture, 1, false)
	}
	s.fitted(s.w/2, l.facts, s.w-pageEdge, doing, pen)
	pen.Color, pen.Bold = cream, false
	s.wrapped(s.w/2, l.facts+14, s.w-2*pageEdge, (s.h-l.facts-14)/display.LineHeight, advice, pen)
}
