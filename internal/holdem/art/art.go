// Package art holds the game's pictures. They are drawn as text in sheets/, and
// put together here, once, into sprites and backdrops that are cheap to draw.
package art

import (
	"cmp"
	"runtime"
	"strings"
	"sync"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/sim"
)

// Atlas is all of the art. It is shared, and nobody changes it.
type Atlas struct {
	Palette display.Palette
	Lights  [Hours]Light

	// Table is the playing field. Window is behind the title, Cloth behind pages
	// of text, and BugsPage behind the page of bugs.
	Table, Window, Cloth, BugsPage *Backdrop
	Flame, Steam, Cat              Strip

	// Units has a size for each height of stack: two frames at rest, then the attack.
	Units                   [sim.MaxStack][sim.Crown + 1]Strip
	LargeUnits              Strip           // the units at twice the size
	Missiles                Strip           // by unit
	Badges, SuitMarks       Strip           // by suit: for text, and for units
	Rays                    *display.Sprite // behind a new unit
	Mat                     *display.Sprite // behind the highlighted offer
	Pad, GildedPad, PadGlow *display.Sprite
	Clutter                 Strip
	Bugs                    [sim.King + 1]Strip
	LargeBugs               [sim.King + 1]Strip // the bugs at twice the size
	Moth                    Strip

	Charms, LargeCharms [sim.LastStand + 1]*display.Sprite
	Lockets             Strip // plain, then lit
	Seals               [sim.LifeSeal + 1]*display.Sprite

	Deck                   Deck
	Storey, Fallen         *display.Sprite
	Tumble, Pennant, Lives Strip

	Bold, Banner, Print *Font // Print is flat, for cards
	Logo                Strip // a sprite for each letter of the name

	ButtonA, ButtonB, Stick, Key, Arrows Strip
	StickBase, StickBall                 *display.Sprite
	Crosshairs                           [2]Strip // by player: ready, then reloading
	Players, Coin, Medals, Bell          Strip
	Fist, Imp, Rematch, Sweat            *display.Sprite
	Hitmark, Pointer, Corner             *display.Sprite
	Frost, Mark, Boost, StackMark, Fog   *display.Sprite
	Modifiers                            [sim.Fog + 1]*display.Sprite
	Fire, Twinkle, Impact, Puff          Strip
}

// Load returns the art, which it builds on the first call. The sheets are part
// of the program, so a mistake in one is a panic that names the line.
var Load = sync.OnceValue(build)

// build makes twice the art's size in garbage. It collects that as it goes, so that
// the same memory serves again. Left to pile up, it would stay resident for good.
func build() *Atlas {
	s, err := readSheets(sheetFiles)
	if err != nil {
		panic(err)
	}
	a := &Atlas{Palette: newPalette()}
	for _, load := range []func(sheets){a.loadRoom, a.loadLights, a.loadCardsAndLetters, a.loadUnitsAndBugs, a.loadSigns, a.loadCharms} {
		runtime.GC()
		load(s)
	}
	runtime.GC()
	return a
}

func (a *Atlas) loadCardsAndLetters(s sheets) {
	letters := letterShapes()
	a.Deck, a.Logo = newDeck(s, letters), newLogo(s)
	a.Bold, a.Banner, a.Print = newFonts(letters)
}

func (a *Atlas) loadRoom(s sheets) {
	a.Table = paintTable(s).backdrop()
	a.Window = paintWindow(s).backdrop()
	cloth := paintCloth(s)
	a.Cloth = cloth.backdrop()
	a.BugsPage = paintBugsPage(cloth, s).backdrop()
	a.Flame, a.Steam, a.Cat = s.strip("flame"), s.strip("steam"), s.strip("cat")
	a.Storey, a.Fallen = s.sprite("storey"), s.sprite("fallen")
	a.Tumble, a.Pennant = s.strip("tumble"), s.strip("pennant")
}

func (a *Atlas) loadUnitsAndBugs(s sheets) {
	for kind := range sim.Crown + 1 {
		for _, frame := range s.frames(kind.String()) {
			for stacked := range sim.MaxStack {
				a.Units[stacked][kind] = append(a.Units[stacked][kind], frame.enlarged(3*stacked).sprite())
			}
		}
		a.LargeUnits = append(a.LargeUnits, s.firstFrame(kind.String()).doubled().sprite())
	}
	for kind := sim.Ant; kind <= sim.King; kind++ {
		for _, frame := range s.frames(kind.String()) {
			a.Bugs[kind] = append(a.Bugs[kind], frame.sprite())
			a.LargeBugs[kind] = append(a.LargeBugs[kind], frame.doubled().sprite())
		}
	}
	for suit, pip := range s.frames("pip") {
		a.Badges = append(a.Badges, pip.filled(Suits[suit].Light).outlined().sprite())
	}
	a.SuitMarks, a.Clutter = s.strip("suit-mark"), Strip{s.sprite("teacup"), s.sprite("wool")}
	a.GildedPad = s.firstFrame("pad").clone().recolour(gilded).sprite()
	a.PadGlow = s.firstFrame("pad").edged(Lemon).edged(Amber).sprite()
	a.Mat, a.Rays = paintMat().sprite(), paintRays().sprite()
	a.Missiles, a.Moth, a.Pad = s.strip("missile"), s.strip("moth"), s.sprite("pad")
}

var gilding = map[display.Color]display.Color{Walnut: Oak, Oak: Amber, Tan: Gold, Parchment: Lemon}

func gilded(col display.Color) display.Color { return cmp.Or(gilding[col], col) }

func (a *Atlas) loadCharms(s sheets) {
	for c := sim.Underdog; c <= sim.LastStand; c++ {
		icon := s.firstFrame(strings.ReplaceAll(c.String(), " ", "-"))
		a.Charms[c], a.LargeCharms[c] = icon.sprite(), icon.doubled().sprite()
	}
	locket := s.firstFrame("locket")
	a.Lockets = stripOf(locket, locket.clone().recolour(gilded).edged(Lemon))
	copy(a.Seals[sim.GoldSeal:], s.strip("seal"))
}

func (a *Atlas) loadSigns(s sheets) {
	a.ButtonA, a.ButtonB, a.Stick = s.strip("button-a"), s.strip("button-b"), s.strip("stick")
	a.Key, a.Arrows = s.strip("keycap"), s.strip("arrows")
	a.StickBase, a.StickBall = s.sprite("stick-base"), s.sprite("stick-ball")
	a.Crosshairs, a.Players = [2]Strip{s.strip("crosshair"), s.strip("crosshair-two")}, s.strip("player")
	a.Bell, a.Fist = s.strip("bell"), s.firstFrame("fist").doubled().sprite()
	a.Imp, a.Rematch, a.Sweat = s.sprite("imp"), s.sprite("rematch"), s.sprite("sweat")
	a.Coin, a.Medals, a.Lives = s.strip("coin"), s.strip("medal"), s.strip("life")
	a.Hitmark, a.Pointer = s.sprite("hitmark"), s.sprite("pointer")
	a.Corner = s.sprite("corner")
	a.Frost, a.Mark, a.Boost = s.sprite("frost"), s.sprite("mark"), s.sprite("boost")
	a.StackMark, a.Fog = s.sprite("stripe"), s.sprite("mist")
	for m := sim.Rush; m <= sim.Fog; m++ {
		a.Modifiers[m] = s.sprite(m.String())
	}
	a.Fire, a.Twinkle, a.Impact, a.Puff = s.strip("fire"), s.strip("twinkle"), s.strip("impact"), s.strip("puff")
}
