// Package art holds the game's pictures. They are drawn as text in sheets/, and
// put together here, once, into sprites and backdrops that are cheap to draw.
package art

import (
	"runtime"
	"sync"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/sim"
)

// Atlas is all of the art. It is shared, and nobody changes it.
type Atlas struct {
	Palette display.Palette

	// Table is the playing field. Window is behind the title, Cloth behind pages
	// of text, and BugsPage behind the page of bugs.
	Table, Window, Cloth, BugsPage *Backdrop
	Flame, Steam, Cat              Strip

	Units        [sim.Crown + 1]Strip // two frames at rest, then the attack
	LargeUnits   Strip                // the units at twice the size
	Missiles     Strip                // by unit
	Badges       Strip                // by suit
	Rays         *display.Sprite      // behind a new unit
	Mat          *display.Sprite      // behind the highlighted offer
	Pad, PadGlow *display.Sprite
	Bugs         [sim.King + 1]Strip
	LargeBugs    [sim.King + 1]Strip // the bugs at twice the size
	Moth         Strip

	Deck                   Deck
	Storey, Fallen         *display.Sprite
	Tumble, Pennant, Lives Strip

	Bold, Banner, Print *Font // Print is flat, for cards
	Logo                Strip // a sprite for each letter of the name

	ButtonA, ButtonB, Stick            Strip
	StickBase, StickBall               *display.Sprite
	Crosshair, Coin, Medals            Strip
	Hitmark, Pointer, Corner           *display.Sprite
	Frost, Mark, Boost, StackMark, Fog *display.Sprite
	Modifiers                          [sim.Fog + 1]*display.Sprite
	Fire, Twinkle, Impact, Puff        Strip
}

// Load returns the art, which it builds on the first call. The sheets are part
// of the program, so a mistake in one is a panic that names the line.
var Load = sync.OnceValue(build)

// build makes twice the art's size in garbage. It collects that as it goes, so that
// the same memory serves again. Left to pile up, it would stay resident for good.
func build() *Atlas {
	defer runtime.GC()
	s, err := readSheets(sheetFiles)
	if err != nil {
		panic(err)
	}
	a := &Atlas{Palette: newPalette()}
	a.loadRoom(s)
	runtime.GC()
	a.Deck, a.Logo = newDeck(s), newLogo(s)
	a.Bold, a.Banner, a.Print = newFonts()
	a.loadUnitsAndBugs(s)
	a.loadSigns(s)
	return a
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
		a.Units[kind] = s.strip(kind.String())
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
	a.PadGlow = s.firstFrame("pad").edged(Lemon).edged(Amber).sprite()
	a.Mat, a.Rays = paintMat().sprite(), paintRays().sprite()
	a.Missiles, a.Moth, a.Pad = s.strip("missile"), s.strip("moth"), s.sprite("pad")
}

func (a *Atlas) loadSigns(s sheets) {
	a.ButtonA, a.ButtonB, a.Stick = s.strip("button-a"), s.strip("button-b"), s.strip("stick")
	a.StickBase, a.StickBall = s.sprite("stick-base"), s.sprite("stick-ball")
	a.Crosshair, a.Coin, a.Medals, a.Lives = s.strip("crosshair"), s.strip("coin"), s.strip("medal"), s.strip("life")
	a.Hitmark, a.Pointer = s.sprite("hitmark"), s.sprite("pointer")
	a.Corner = s.sprite("corner")
	a.Frost, a.Mark, a.Boost = s.sprite("frost"), s.sprite("mark"), s.sprite("boost")
	a.StackMark, a.Fog = s.sprite("stripe"), s.sprite("mist")
	for m := sim.Rush; m <= sim.Fog; m++ {
		a.Modifiers[m] = s.sprite(m.String())
	}
	a.Fire, a.Twinkle, a.Impact, a.Puff = s.strip("fire"), s.strip("twinkle"), s.strip("impact"), s.strip("puff")
}
