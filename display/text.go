package display

import (
	"image"
	"strconv"
	"unicode"
)

// The built-in font's measures at size 1, in pixels. Letters vary in width, but digits
// are all CharWidth wide, so that counters keep still.
const (
	// CharWidth is the most room that a character takes, with the gap after it.
	// Any 53 characters fit across 320 pixels.
	CharWidth = 6
	// CapHeight is the height of capitals and digits. Tails hang 2 lower, and
	// accents stand up to 3 higher.
	CapHeight = 7
	// LineHeight is the distance from one line of text to the next.
	LineHeight = 10
)

// Align says which part of a text lies at the x it is drawn at.
type Align uint8

// The alignments. Right-aligned text ends just before x.
const (
	Left Align = iota
	Center
	Right
)

// Pen is how text is drawn.
type Pen struct {
	Color Color
	// Shadow is drawn one pixel of the font below the text, unless it is 0.
	Shadow Color
	Align  Align
	// Size enlarges each pixel of the font. Anything below 1 means 1.
	Size int
	// Digits is the least number of digits that [Canvas.Number] draws, up to 20.
	// It pads with zeros.
	Digits int
	// Bold draws heavy capitals, 9 pixels high, for headlines. Rare signs stay plain.
	Bold bool
	// Font, unless it is nil, replaces the built-in letters, and Bold does nothing.
	Font *Font
}

func (p *Pen) glyph(char rune) *glyph {
	if p.Font != nil {
		return p.Font.glyph(char)
	}
	if p.Bold {
		if g := boldFace.find(unicode.ToUpper(char)); g != nil {
			return g
		}
	}
	if g := plainFace.find(char); g != nil {
		return g
	}
	return plainFace.ascii[unicode.MaxASCII]
}

// Width returns how many pixels wide the pen draws text.
func (p Pen) Width(text string) int {
	width := 0
	for _, char := range text {
		width += p.glyph(char).width + 1
	}
	return max(width-1, 0) * max(p.Size, 1)
}

// Text draws one line with the top of its capitals at y, and returns the x at
// which more text would follow. The built-in font has the printable characters of ASCII and
// Latin-1, €, Œ, œ, curly quotes and dashes; any other rune is drawn as a hollow box.
func (c *Canvas) Text(x, y int, text string, pen Pen) int {
	switch pen.Align {
	case Left:
	case Center:
		x -= pen.Width(text) / 2
	case Right:
		x -= pen.Width(text)
	}
	if pen.Size = max(pen.Size, 1); pen.Shadow != 0 {
		c.glyphs(x, y+pen.Size, text, &pen, pen.Shadow)
	}
	return c.glyphs(x, y, text, &pen, pen.Color)
}

func (c *Canvas) glyphs(x, y int, text string, pen *Pen, col Color) int {
	area, size := c.area(), pen.Size
	for _, char := range text {
		g := pen.glyph(char)
		if box := g.box.Add(image.Pt(x, y).Sub(c.Camera)); size == 1 && box.In(area) {
			for at, masks := box.Min.X, g.masks; len(masks) > 0; at, masks = at+wordWidth, masks[box.Dy():] {
				paintMasks(c.Pix[box.Min.Y:box.Max.Y], at, masks, col)
			}
		} else if size > 1 || box.Overlaps(area) {
			for _, dot := range g.dots {
				c.Fill(x+int(dot.x)*size, y+int(dot.y)*size, size, size, col)
			}
		}
		x += (g.width + 1) * size
	}
	return x
}

// Number is [Canvas.Text] for a whole number in decimal.
func (c *Canvas) Number(x, y, n int, pen Pen) int {
	const most = 20
	var plain, padded [1 + most]byte
	digits, text := strconv.AppendInt(plain[:0], int64(n), 10), padded[:0]
	if n < 0 {
		digits, text = digits[1:], append(text, '-')
	}
	for range min(pen.Digits, most) - len(digits) {
		text = append(text, '0')
	}
	return c.Text(x, y, string(append(text, digits...)), pen)
}
