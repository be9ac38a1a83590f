package art

import (
	"image/color"

	"github.com/kiosk/kiosk/display"
)

// The colours, in ramps from dark to light. Each one's index is the character
// that stands for it in the sheets.
const (
	Ink    display.Color = 'k'
	Night  display.Color = 'n'
	Dusk   display.Color = 'N'
	Violet display.Color = 'v'

	Slate display.Color = 's'
	Steel display.Color = 'S'
	Mist  display.Color = 'm'
	White display.Color = 'w'

	Bark   display.Color = 'd'
	Walnut display.Color = 'D'
	Oak    display.Color = 'o'
	Tan    display.Color = 'O'

	Sand      display.Color = 'p'
	Parchment display.Color = 'P'
	Paper     display.Color = 'q'
	Cream     display.Color = 'c'

	Deep  display.Color = 'f'
	Shade display.Color = 'F'
	Felt  display.Color = 't'
	Baize display.Color = 'T'
	Nap   display.Color = 'u'

	Amber display.Color = 'a'
	Gold  display.Color = 'y'
	Lemon display.Color = 'Y'
	Flesh display.Color = 'E'
	Skin  display.Color = 'e'

	Wine  display.Color = 'x'
	Red   display.Color = 'r'
	Coral display.Color = 'R'

	Indigo display.Color = 'J'
	Navy   display.Color = 'j'
	Blue   display.Color = 'b'
	Sky    display.Color = 'B'

	Pine  display.Color = 'h'
	Green display.Color = 'g'
	Lime  display.Color = 'G'

	Plum   display.Color = 'l'
	Orchid display.Color = 'L'
	Pink   display.Color = 'i'
)

// These stand for the colours of whichever [Ramp] a picture is drawn in.
const dark, middle, light display.Color = '1', '2', '3'

// swatches gives each colour's value, and the colour that it is in shadow.
var swatches = map[display.Color]struct {
	rgb    uint32
	shadow display.Color
}{
	Ink: {0x0d0b1a, Ink}, Night: {0x191731, Ink}, Dusk: {0x28254d, Night}, Violet: {0x40386b, Dusk},
	Slate: {0x565f87, Violet}, Steel: {0x8894b8, Slate}, Mist: {0xc3cce2, Steel}, White: {0xfffdf5, Mist},
	Bark: {0x2b1622, Ink}, Walnut: {0x50282b, Bark}, Oak: {0x824430, Walnut}, Tan: {0xb8733f, Oak},
	Sand: {0x96795f, Oak}, Parchment: {0xc2a37b, Sand}, Paper: {0xe2c999, Parchment}, Cream: {0xf7ebcb, Paper},
	Deep: {0x0c212c, Ink}, Shade: {0x0f343a, Deep}, Felt: {0x134a47, Shade}, Baize: {0x1a6152, Felt}, Nap: {0x267a5d, Baize},
	Amber: {0xe8822a, Oak}, Gold: {0xfbc13c, Amber}, Lemon: {0xfff08a, Gold}, Flesh: {0xd08868, Oak}, Skin: {0xf7c39b, Flesh},
	Wine: {0x7a1c3a, Bark}, Red: {0xd63a4c, Wine}, Coral: {0xff8478, Red},
	Indigo: {0x252e6b, Dusk}, Navy: {0x22388a, Dusk}, Blue: {0x2f7be0, Navy}, Sky: {0x86d4ff, Blue},
	Pine: {0x1b6b33, Shade}, Green: {0x43ad3c, Pine}, Lime: {0xb0ec60, Green},
	Plum: {0x5b2a7a, Dusk}, Orchid: {0xa654c8, Plum}, Pink: {0xf2a2dc, Orchid},
}

// dimmed is added to a colour to get its twin in the unlit half of the palette.
const dimmed display.Color = 128

// Dim turns the lights down on rows of a canvas.
func Dim(rows [][display.MaxSide]display.Color) {
	const eightDimmed = uint64(dimmed) * 0x0101010101010101
	for y := range rows {
		row := &rows[y]
		// The compiler makes one load and one store of each eight pixels.
		for x := 0; x <= display.Width-8; x += 8 {
			p := (*[8]display.Color)(row[x:])
			w := eightDimmed | (uint64(p[0]) | uint64(p[1])<<8 | uint64(p[2])<<16 | uint64(p[3])<<24 |
				uint64(p[4])<<32 | uint64(p[5])<<40 | uint64(p[6])<<48 | uint64(p[7])<<56)
			p[0], p[1], p[2], p[3] = display.Color(w), display.Color(w>>8), display.Color(w>>16), display.Color(w>>24)
			p[4], p[5], p[6], p[7] = display.Color(w>>32), display.Color(w>>40), display.Color(w>>48), display.Color(w>>56)
		}
	}
}

func newPalette() (p display.Palette) {
	for col, s := range swatches {
		r, g, b := uint8(s.rgb>>16), uint8(s.rgb>>8), uint8(s.rgb)
		p[col] = color.RGBA{r, g, b, 0xff}
		p[col+dimmed] = color.RGBA{r/6 + 8, g/6 + 7, b/5 + 18, 0xff}
	}
	return p
}

// Ramp is three shades of one hue. Units, pips, sparks and headlines are drawn
// once and take their colours from a Ramp.
type Ramp struct {
	Dark, Middle, Light display.Color
	Style               display.Style // draws a sprite in the ramp's colours
}

func newRamp(d, m, l display.Color) *Ramp {
	return &Ramp{d, m, l, display.Style{Remap: display.NewRemap(map[display.Color]display.Color{dark: d, middle: m, light: l})}}
}

// The ramps.
var (
	Golden = newRamp(Amber, Gold, Lemon)
	Silver = newRamp(Steel, Mist, White)
	Creamy = newRamp(Parchment, Cream, White)
	Faded  = newRamp(Violet, Slate, Steel)
	Rosy   = newRamp(Red, Coral, Skin)
	Icy    = newRamp(Blue, Sky, White)
	Leafy  = newRamp(Green, Lime, White)
	Royal  = newRamp(Orchid, Pink, White)
	// Players is indexed by sim.Player.
	Players = [...]*Ramp{Golden, Icy}
	// Suits is indexed by poker.Suit.
	Suits = [...]*Ramp{
		newRamp(Violet, Steel, Mist), newRamp(Wine, Red, Coral), newRamp(Navy, Blue, Sky), newRamp(Pine, Green, Lime),
	}
)

// HitStyle draws a sprite paler, as at the moment of a hit.
var HitStyle = display.Style{Remap: display.NewRemap(map[display.Color]display.Color{
	Wine: Red, Red: Coral, Coral: Cream, Navy: Blue, Blue: Sky, Sky: White, Plum: Orchid, Orchid: Pink, Pink: White,
	Slate: Steel, Steel: Mist, Mist: White, Pine: Green, Green: Lime, Lime: Lemon, Paper: Cream, Cream: White,
})}

// SlowedStyle frosts a sprite's highlights. Its body keeps the colour that it is known by.
var SlowedStyle = display.Style{Remap: display.NewRemap(map[display.Color]display.Color{
	Coral: Sky, Pink: Sky, Mist: Sky, Lime: Sky, Sky: White,
})}
