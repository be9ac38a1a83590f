// Package screen draws what every cabinet has: the operator's pages, the notices,
// and plain screens for a game that brings none of its own. All but the operator's
// pages suit a canvas of any size. No drawing allocates.
package screen

import (
	"image/color"

	"github.com/kiosk/kiosk/display"
)

// The colours of the cabinet's own screens.
const (
	night display.Color = iota
	ink
	dusk
	violet
	slate
	steel
	mist
	white
	cream
	amber
	gold
	lemon
	wine
	red
	coral
	blue
	sky
	green
	lime
	colourCount
)

var palette = func() (p display.Palette) {
	for i, rgb := range [colourCount]uint32{
		night: 0x191731, ink: 0x0d0b1a, dusk: 0x28254d, violet: 0x40386b, slate: 0x565f87, steel: 0x8894b8, mist: 0xc3cce2,
		white: 0xfffdf5, cream: 0xf7ebcb, amber: 0xe8822a, gold: 0xfbc13c, lemon: 0xfff08a, wine: 0x7a1c3a, red: 0xd63a4c,
		coral: 0xff8478, blue: 0x2f7be0, sky: 0x86d4ff, green: 0x43ad3c, lime: 0xb0ec60,
	} {
		p[i] = color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
	}
	return p
}()
