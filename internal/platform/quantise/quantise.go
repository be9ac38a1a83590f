// Package quantise chooses a few colours to stand for many.
package quantise

import (
	"cmp"
	"image/color"
	"iter"
	"slices"
)

// Mean is the average of some colours.
type Mean struct{ r, g, b, n int }

// Add counts one more.
func (m *Mean) Add(c color.Color) {
	r, g, b, _ := c.RGBA()
	*m = Mean{m.r + int(r>>8), m.g + int(g>>8), m.b + int(b>>8), m.n + 1}
}

// Colour returns it, opaque. There must be one.
func (m Mean) Colour() color.RGBA {
	return color.RGBA{uint8(m.r / m.n), uint8(m.g / m.n), uint8(m.b / m.n), 0xff}
}

// Distance is the sum of the squares of the differences in red, green and blue.
func Distance(a, b color.RGBA) int {
	r, g, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + blue*blue
}

// Shades are a picture's pixels, in groups that are so near in colour that they count as one.
// Build a palette by calling [Shades.Offer] with the [Shades.Worst], until it is full or good enough.
type Shades struct {
	drop  int // low bits
	all   []*shade
	byKey map[color.RGBA]*shade
}

type shade struct {
	Mean
	own   color.RGBA
	entry uint8 // the nearest in the palette
	miss  int   // its distance from that
}

// Of groups pixels by so many top bits of each channel. There must be some.
func Of(pixels iter.Seq[color.RGBA], bits int) *Shades {
	s := &Shades{drop: 8 - bits, byKey: map[color.RGBA]*shade{}}
	for c := range pixels {
		group := s.byKey[s.key(c)]
		if group == nil {
			group = &shade{miss: 1 << 18}
			s.all, s.byKey[s.key(c)] = append(s.all, group), group
		}
		group.Add(c)
	}
	for _, group := range s.all {
		group.own = group.Colour()
	}
	return s
}

func (s *Shades) key(c color.RGBA) color.RGBA {
	return color.RGBA{R: c.R >> s.drop, G: c.G >> s.drop, B: c.B >> s.drop}
}

// Worst returns the colour whose pixels are worst off without it.
func (s *Shades) Worst() color.RGBA {
	return slices.MaxFunc(s.all, func(a, b *shade) int { return cmp.Compare(a.n*a.miss, b.n*b.miss) }).own
}

// Offer says that the palette has a colour.
func (s *Shades) Offer(entry uint8, c color.RGBA) {
	for _, group := range s.all {
		if d := Distance(group.own, c); d < group.miss {
			group.entry, group.miss = entry, d
		}
	}
}

// Error returns the mean [Distance] of a pixel from its entry, rounded up.
func (s *Shades) Error() int {
	var sum, pixels int
	for _, group := range s.all {
		sum, pixels = sum+group.n*group.miss, pixels+group.n
	}
	return (sum + pixels - 1) / pixels
}

// Entry returns the nearest to one of the pixels.
func (s *Shades) Entry(c color.RGBA) uint8 { return s.byKey[s.key(c)].entry }
