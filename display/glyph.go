package display

import "image"

// glyph is one character of a font.
type glyph struct {
	width int
	dots  []dot // row by row

	// The same as words, for a glyph that is drawn whole at size 1.
	box   image.Rectangle // as wide as those words
	masks []uint64        // from top to bottom, and then the next column of them
}

// dot is counted from the top of the capitals.
type dot struct{ x, y int16 }

// packed gives the glyph its masks, once it has all its dots.
func (g *glyph) packed() *glyph {
	for _, d := range g.dots {
		g.box = g.box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(d.x), int(d.y))))
	}
	columns := (g.box.Dx() + wordWidth - 1) / wordWidth
	g.box.Max.X, g.masks = g.box.Min.X+columns*wordWidth, make([]uint64, columns*g.box.Dy())
	for _, d := range g.dots {
		x, y := int(d.x)-g.box.Min.X, int(d.y)-g.box.Min.Y
		g.masks[x/wordWidth*g.box.Dy()+y] |= 0xff << (8 * (x % wordWidth))
	}
	return g
}
