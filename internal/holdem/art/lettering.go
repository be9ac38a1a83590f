package art

import (
	"strconv"
	"unicode"

	"github.com/kiosk/kiosk/display"
)

// Font is outlined headline lettering. It has capitals, digits and a few marks,
// with * for a multiplication sign; it draws small letters as capitals and
// anything else as a space.
type Font struct {
	glyphs [unicode.MaxASCII + 1]*display.Sprite
	space  int
}

// glyph returns a character's sprite, or nil, and how far it moves the pen.
// Neighbours share the column of outline between them.
func (f *Font) glyph(char rune) (*display.Sprite, int) {
	if char > unicode.MaxASCII || f.glyphs[char] == nil {
		return nil, f.space
	}
	g := f.glyphs[char]
	w, _ := g.Size()
	return g, w - 1
}

// add gives a capital's sprite to its small letter too.
func (f *Font) add(char rune, g grid) {
	s := g.sprite()
	f.glyphs[char], f.glyphs[unicode.ToLower(char)] = s, s
}

// Width returns how many pixels wide text is.
func (f *Font) Width(text string) int {
	width := 1
	for _, char := range text {
		_, advance := f.glyph(char)
		width += advance
	}
	return width
}

// Text draws a line whose outline begins at y, and returns the x at which more
// would follow.
func (f *Font) Text(c *display.Canvas, x, y int, text string, align display.Align, r *Ramp) int {
	switch align {
	case display.Left:
	case display.Center:
		x -= f.Width(text) / 2
	case display.Right:
		x -= f.Width(text)
	}
	for _, char := range text {
		g, advance := f.glyph(char)
		if g != nil {
			c.Sprite(x, y, g, r.Style)
		}
		x += advance
	}
	return x
}

// Number is [Font.Text] for a number after a short prefix. It does not allocate.
func (f *Font) Number(c *display.Canvas, x, y int, prefix string, n int, align display.Align, r *Ramp) int {
	var buf [32]byte
	return f.Text(c, x, y, string(strconv.AppendInt(append(buf[:0], prefix...), int64(n), 10)), align, r)
}

// scratch is not on the heap, so only the corner that is drawn in takes memory.
var scratch display.Canvas

// letterShapes copies the shapes of the canvas's bold letters.
func letterShapes() map[rune]grid {
	const height = 9
	shapes, pen, c := map[rune]grid{}, display.Pen{Color: shape, Bold: true}, &scratch
	for _, char := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!'+-.:?*/" {
		width := pen.Width(string(char))
		c.Fill(0, 0, width, height, blank)
		c.Text(0, 0, string(char), pen)
		shapes[char] = paint(width, height, func(x, y int) display.Color { return c.Pix[y][x] })
	}
	return shapes
}

func newFonts(letters map[rune]grid) (bold, banner, flat *Font) {
	bold, banner, flat = &Font{space: 4}, &Font{space: 7}, &Font{space: 7}
	for char, g := range letters {
		bold.add(char, shadedLetter(g, 0))
		banner.add(char, shadedLetter(g.doubled(), 2))
		large := g.doubled().filled(middle)
		if char == '0' { // a dot tells it from the letter O
			large.stamp(5, 7, paint(2, 4, func(int, int) display.Color { return middle }))
		}
		flat.add(char, large)
	}
	return bold, banner, flat
}

// shadedLetter colours a shape from light at the top to dark at the foot, raises it
// by depth pixels, and outlines it.
func shadedLetter(g grid, depth int) grid {
	return paint(g.w, g.h+depth, func(x, y int) display.Color {
		switch {
		case g.at(x, y) == blank:
			return sideColour(g, x, y, depth)
		case depth > 0 && g.at(x, y-1) == blank:
			return White
		case y*9 < g.h*3:
			return light
		case y*9 < g.h*7:
			return middle
		}
		return dark
	}).outlined()
}

// sideColour returns the colour of a raised shape's side, below its face.
func sideColour(g grid, x, y, depth int) display.Color {
	for d := 1; d <= depth; d++ {
		if g.at(x, y-d) != blank {
			return Wine
		}
	}
	return blank
}

func newLogo(s sheets) Strip {
	var logo Strip
	for _, g := range s.frames("logo") {
		logo = append(logo, shadedLetter(g.doubled(), 4).inRamp(Golden).edged(Ink).sprite())
	}
	return logo
}
