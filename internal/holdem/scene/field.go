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
	f.c.Pix = *f.art.Table
	f.flameAndCat(art.TableFlame, art.TableCat)
	f.c.Sprite(art.TableSteam.X, art.TableSteam.Y, f.art.Steam.Loop(f.periods(400*ms)), display.Style{})
	if f.g.Phase == sim.Place {
		f.rangePreview()
	}
	pads := f.g.Pads()
	for i := range pads {
		f.centre(image.Point(pads[i].At).Add(image.Pt(0, 3)), f.art.Pad, display.Style{})
		if pads[i].Stack > 0 && (f.g.Phase != sim.Place || i != f.g.Cursor) {
			f.padUnit(&pads[i], i)
		}
	}
	f.house(houseFoot, f.g.Lives)
	f.shake() // before the bugs: shaking a swarm would make all of it flash at once
	if f.g.Wave.Modifier == sim.Fog {
		f.fog()
	}
	bugs := f.g.Bugs()
	for i := len(bugs) - 1; i >= 0; i-- { // the leaders on top
		f.bug(&bugs[i])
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
	for life := range lives {
		f.stand(storeyFoot(foot, life), f.art.Storey, art.Suits[poker.Hearts+poker.Suit(life%3)].Style)
	}
	if lives > 0 {
		f.stand(storeyFoot(foot, lives-1).Add(image.Pt(2, -14)), f.art.Pennant.Loop(f.periods(200*ms)), display.Style{})
	}
}

// The frames of a unit's strip.
const (
	restFrames  = 2
	attackFrame = 2
	attackTicks = 6
)

// idleSprite returns a unit's idle frame. Neighbours take different offsets, so
// that they do not move as one.
func (f *frame) idleSprite(kind sim.UnitKind, offset int) *display.Sprite {
	return f.art.Units[kind][(f.periods(100*ms)+offset*3)/5%restFrames]
}

// padUnit draws the unit on a pad, with its suit, stack and help from clubs.
func (f *frame) padUnit(p *sim.Pad, index int) {
	foot := image.Point(p.At).Add(image.Pt(0, 6))
	body, style := f.idleSprite(p.Unit.Kind, index), art.Suits[p.Unit.Suit].Style
	if f.g.Phase == sim.Fight && p.Attacked > 0 {
		style.FlipX = p.Target.X < p.At.X
		if f.g.Tick-p.Attacked < attackTicks {
			body = f.art.Units[p.Unit.Kind][attackFrame]
		}
	}
	f.stand(foot, body, style)
	f.centre(foot.Add(image.Pt(-13, -2)), f.art.Badges[p.Unit.Suit], display.Style{})
	for i := 1; i < p.Stack; i++ {
		f.centre(foot.Add(image.Pt(13, 3-4*i)), f.art.StackMark, display.Style{})
	}
	if p.Links != 0 {
		rise := (f.periods(90*ms) + index*5) % 14
		f.centre(foot.Add(image.Pt(-12, -8-rise/2)), f.art.Boost, display.Style{})
	}
}

func (f *frame) bug(b *sim.Bug) {
	at := f.interpolate(b.Was, b.At)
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
	f.stand(foot, body, style)
	f.statusMarks(b, foot.Sub(image.Pt(0, h)), w)
}

// statusMarks marks what is happening to a bug, around the top of its head.
func (f *frame) statusMarks(b *sim.Bug, top image.Point, width int) {
	if b.Burning > 0 {
		f.centre(top.Add(image.Pt(-2, 3)), f.art.Fire.Loop(f.periods(130*ms)+int(b.ID)), display.Style{})
	}
	if b.Slowed > 0 && b.Kind.Boss() {
		f.centre(top.Add(image.Pt(-width/2, 6)), f.art.Frost, display.Style{})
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
