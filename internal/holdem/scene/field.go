package scene

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// field draws the room and all that stands or walks in it.
func (f *frame) field() {
	f.room()
	f.flameAndCat(art.TableFlame, art.TableCat)
	if f.g.Phase == sim.Place {
		f.rangePreview()
	}
	f.pads()
	f.house(houseFoot.Sub(image.Pt(0, f.jolt())), f.g.Lives)
	f.shake() // before the bugs: shaking a swarm would make all of it flash at once
	if f.g.Wave.Modifier == sim.Fog {
		f.fog()
	}
	bugs := f.g.Bugs()
	for i := len(bugs) - 1; i >= 0; i-- { // the leaders on top
		f.bug(&bugs[i])
	}
	if f.g.Phase == sim.Fight && f.g.Finishable() {
		f.selectionCorners(image.Rect(-6, -6, 6, 6).Add(f.interpolate(bugs[0].Was, bugs[0].At)))
	}
}

// flameAndCat animates the room. Small sprites change few pixels, which is cheap.
func (f *frame) flameAndCat(flame, cat image.Point) {
	f.c.Sprite(flame.X, flame.Y, f.art.Flame.Loop(f.periods(170*ms)), display.Style{})
	pose := f.periods(450*ms) % 4
	if f.periods(150*ms)%23 == 0 {
		pose = len(f.art.Cat) - 1
	}
	f.c.Sprite(cat.X, cat.Y, f.art.Cat[pose], display.Style{})
}

// fog drifts two pixels at a time, so that its chequer does not flicker.
func (f *frame) fog() {
	const room = display.Width + 72
	for i := range 8 {
		x := (2*f.periods(time.Duration(200+30*i)*ms)+i*152)%room - 72
		f.put(x, 38+i*11, f.art.Fog)
	}
}

// houseFoot is the middle of the house's ground floor on the playing field.
var houseFoot = image.Pt(301, 125)

// storeyFoot returns where a life stands in the house. Life 0 is the last to go.
func storeyFoot(house image.Point, life int) image.Point {
	return house.Add([sim.MaxLives]image.Point{{12, 0}, {0, 0}, {-12, 0}, {6, -14}, {-6, -14}, {0, -28}}[life])
}

// house draws the house of cards with a storey for each life.
func (f *frame) house(foot image.Point, lives int) {
	for life := lives; life < sim.MaxLives; life++ {
		f.stand(foot.Add(image.Pt(life*7%20-12, 1-life%2*2)), f.art.Fallen, display.Style{})
	}
	if lives == 1 { // it trembles and sweats
		foot.X += f.sway(400*ms, 0.7, 0)
		f.centre(foot.Add(image.Pt(4, f.periods(120*ms)%8-16)), f.art.Sweat, display.Style{})
	}
	for life := range lives {
		f.stand(storeyFoot(foot, life), f.art.Storey, art.Suits[poker.Hearts+poker.Suit(life%3)].Style)
	}
	if lives > 0 {
		f.stand(storeyFoot(foot, lives-1).Add(image.Pt(2, -14)), f.art.Pennant.Loop(f.periods(200*ms)), display.Style{})
	}
}

func (f *frame) bug(b *sim.Bug) {
	at := f.interpolate(b.Was, b.At)
	if f.g.Fleeing && burrows(b) {
		return
	}
	style := ifElse(b.Slowed > 0 && !b.Kind.Boss(), art.SlowedStyle, display.Style{})
	if b.Hurt > 0 && f.g.Tick-b.Hurt < 3 && b.Kind != sim.Mite {
		style = art.HitStyle
	}
	// On a bend it already faces the way that it will go next.
	style.FlipX = b.Heading == sim.West || b.Heading == sim.South && at.X > centreX
	body := f.art.Bugs[b.Kind].Loop((f.periods(30*ms) + 7*int(b.ID)) / ifElse(b.Kind.Boss(), 8, 5))
	w, h := body.Size()
	foot := at.Add(image.Pt(0, 6))
	if b.Kind == sim.Mite { // a swarm does not walk in single file
		foot.Y += art.Scatter(int(b.ID), 0, 5) - 3
	}
	if b.Dashing {
		f.centre(at.Add(image.Pt(ifElse(style.FlipX, w, -w)*2/3, -4)), f.art.Modifiers[sim.Rush], style)
	}
	foot.Y -= hop(b, f.alpha)
	f.stand(foot, body, style)
	if f.g.Fleeing { // with a piece of the house
		f.stand(foot.Sub(image.Pt(0, h-3)), f.art.Tumble.Loop(int(b.ID)), display.Style{})
		return
	}
	f.statusMarks(b, foot.Sub(image.Pt(0, h)), w)
}

// statusMarks marks what is happening to a bug, around the top of its head.
func (f *frame) statusMarks(b *sim.Bug, top image.Point, width int) {
	if b.Burning > 0 {
		f.centre(top.Add(image.Pt(-2, 3)), f.art.Fire.Loop(f.periods(130*ms)+int(b.ID)), display.Style{})
	}
	if b.Slowed > 0 && b.Kind != sim.Mite {
		f.centre(top.Add(image.Pt(-width/2, 4)), f.art.Frost, display.Style{})
	}
	if b.Health < b.FullHealth && b.Kind != sim.Mite { // a swarm of gauges is only noise
		col := ifElse(b.Health*3 > b.FullHealth, art.Lime, art.Coral)
		f.gauge(top, width/2, b.Health, b.FullHealth, col)
		if f.g.Wave.Modifier == sim.Mend && b.Burning == 0 {
			f.centre(top.Add(image.Pt(width/2, -f.periods(150*ms)%4)), f.art.Boost, display.Style{})
		}
	}
	if b.Marked > 0 {
		f.stand(top.Sub(image.Pt(0, 1)), f.art.Mark, display.Style{})
	}
}

func (f *frame) moths() {
	for _, m := range f.g.Moths() {
		f.moth(f.interpolate(m.Was, m.At), m.Card, m.Matches, int(m.ID))
	}
}

// moth draws a moth with its card centred on a point.
func (f *frame) moth(at image.Point, card poker.Card, bright bool, offset int) {
	f.centre(at.Sub(image.Pt(0, 11)), f.art.Moth.Loop(f.periods(90*ms)+offset), display.Style{})
	at.Y += 2
	if bright {
		f.centre(at, f.art.Deck.SmallGlow, display.Style{})
	}
	f.centre(at, f.art.Deck.Small[card], display.Style{})
}
