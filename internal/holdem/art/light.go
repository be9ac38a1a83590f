package art

import (
	"image"
	"image/color"

	"github.com/kiosk/kiosk/display"
)

// Hour is a time of night. A game goes through them all.
type Hour uint8

// The hours.
const (
	Sunset Hour = iota
	Evening
	Midnight
	Dawn
	Hours
)

// Wall is the rows of the playing field that are above the felt.
type Wall = [feltTop][display.Width]display.Color

// Light is how the room looks at some hour.
type Light struct {
	Wall     *Wall
	Palette  display.Palette
	LastLife display.Palette // in its place, when one life is left
}

// A tint multiplies red, green and blue by a percentage, and then adds to them.
type tint struct{ times, plus [3]int }

// tints has a tint for the felt, the paper and the wall. Cards, bugs and units keep
// their colours, so that they read the same in any light.
type tints struct{ felt, paper, wall tint }

var untinted = tint{times: [3]int{100, 100, 100}}

var hourTints = [Hours]tints{
	Sunset:   {tint{[3]int{150, 98, 70}, [3]int{14, 2, 0}}, tint{[3]int{106, 96, 86}, [3]int{}}, tint{[3]int{150, 105, 85}, [3]int{10, 0, 0}}},
	Evening:  {untinted, untinted, untinted},
	Midnight: {tint{[3]int{80, 68, 112}, [3]int{2, 0, 12}}, tint{[3]int{78, 88, 118}, [3]int{}}, tint{[3]int{65, 75, 90}, [3]int{}}},
	Dawn:     {tint{[3]int{140, 118, 112}, [3]int{10, 10, 10}}, tint{[3]int{104, 108, 120}, [3]int{}}, tint{[3]int{130, 150, 135}, [3]int{8, 10, 8}}},
}

// lastLifeTints turn the felt and the wall red, about as bright as they were. The lane stays
// as it is: where bugs have just walked, a change of it would be one flash too many.
func lastLifeTints(h Hour) tints {
	felt := tint{[3]int{260, 42, 56}, [3]int{22, 0, 0}}
	if h == Dawn {
		felt = tint{[3]int{360, 74, 74}, [3]int{44, 0, 0}}
	}
	return tints{felt, hourTints[h].paper, tint{[3]int{140, 70, 60}, [3]int{8, 0, 0}}}
}

// on returns a palette with the room's lit colours tinted.
func (t tints) on(p display.Palette) display.Palette {
	t.felt.apply(&p, Shade, Felt, Baize, Nap)
	t.paper.apply(&p, Sand, Parchment, Paper)
	t.wall.apply(&p, Night, Dusk)
	return p
}

func (t tint) apply(p *display.Palette, colours ...display.Color) {
	channel := func(i int, v uint8) uint8 { return uint8(min(int(v)*t.times[i]/100+t.plus[i], 0xff)) }
	for _, col := range colours {
		p[col] = color.RGBA{channel(0, p[col].R), channel(1, p[col].G), channel(2, p[col].B), 0xff}
	}
}

// A sky is what a window shows: its colours from the top down, and a sun or moon.
type sky struct {
	colours []display.Color
	starry  bool
	orb     grid
	at      image.Point // of the orb's top left corner
}

func night(moon grid, at image.Point) sky {
	return sky{[]display.Color{Night, Dusk, Indigo, Navy}, true, moon, at}
}

// skyAt returns the sky in the window over the table.
func skyAt(s sheets, h Hour) sky {
	moon := s.firstFrame("moon")
	switch h {
	case Sunset:
		return sky{[]display.Color{Plum, Plum, Wine, Red, Amber}, false, moon.filled(Gold), image.Pt(70, 10)}
	case Midnight:
		return sky{[]display.Color{Ink, Ink, Night, Indigo}, true, s.firstFrame("crescent"), image.Pt(34, 5)}
	case Dawn:
		return sky{[]display.Color{Navy, Blue, Sky, Skin, Gold}, false, moon.filled(Lemon), image.Pt(56, 9)}
	default:
		return night(moon, image.Pt(68, 7))
	}
}

func (a *Atlas) loadLights(s sheets) {
	g := newGrid(display.Width, feltTop)
	for h := range Hours {
		paintWall(g, s, skyAt(s, h))
		a.Lights[h] = Light{new(Wall), hourTints[h].on(a.Palette), lastLifeTints(h).on(a.Palette)}
		g.copyTo(a.Lights[h].Wall[:])
	}
}
