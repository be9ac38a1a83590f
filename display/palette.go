package display

import (
	"cmp"
	"fmt"
	"image/color"
	"iter"
	"slices"

	"github.com/kiosk/kiosk/internal/platform/quantise"
)

// Color is an index into a [Palette].
type Color uint8

// Palette gives each [Color] its red, green and blue. Screens ignore alpha.
type Palette [256]color.RGBA

// FindOrAdd returns an entry for a colour: one that has it already, else the highest that
// is unset, which it sets, else the nearest. Entry 0 is never set.
func (p *Palette) FindOrAdd(want color.RGBA) Color {
	nearest, least, unset := 0, 1<<30, 0
	for i, c := range p {
		if d := quantise.Distance(c, want); d == 0 {
			return Color(i)
		} else if d < least {
			nearest, least = i, d
		}
		if c == (color.RGBA{}) {
			unset = i
		}
	}
	if unset == 0 {
		return Color(nearest)
	}
	p[unset] = want
	return Color(unset)
}

// include adds the colours of some pixels, and returns the function that gives each its entry.
func (p *Palette) include(pixels iter.Seq[color.RGBA]) (func(color.RGBA) Color, error) {
	index := map[color.RGBA]Color{}
	var free []Color
	for i, c := range slices.Backward(p[:]) {
		if c == (color.RGBA{}) {
			free = append(free, Color(i))
		} else {
			c.A = 0xff
			index[c] = Color(i)
		}
	}
	var added []color.RGBA
	for c := range pixels {
		if _, known := index[c]; known {
			continue
		}
		if len(added) == len(free) {
			for _, c := range added {
				delete(index, c)
			}
			return p.includeFewer(pixels, index, free)
		}
		index[c], added = 0, append(added, c)
	}
	if n := len(added); n > 0 && free[n-1] == 0 { // a new canvas is filled with 0, which should stay as near black as it can
		darkest := slices.Index(added, slices.MinFunc(added, func(a, b color.RGBA) int {
			return cmp.Compare(quantise.Distance(a, color.RGBA{}), quantise.Distance(b, color.RGBA{}))
		}))
		added[darkest], added[n-1] = added[n-1], added[darkest]
	}
	for i, c := range added {
		index[c], p[free[i]] = free[i], c
	}
	return func(c color.RGBA) Color { return index[c] }, nil
}

// includeFewer is for more colours than there are free entries. Those in the index stay exact, for a [Remap].
func (p *Palette) includeFewer(pixels iter.Seq[color.RGBA], index map[color.RGBA]Color, free []Color) (func(color.RGBA) Color, error) {
	const tolerance = 3 * 8 * 8 // 8 of 255 in each channel
	shades, next := quantise.Of(pixels, 6), *p
	for i, c := range p {
		if c != (color.RGBA{}) {
			shades.Offer(uint8(i), c)
		}
	}
	for n := 0; shades.Error() > tolerance || n < len(free)/2 && shades.Error() > 0; n++ {
		if n == len(free) {
			return nil, fmt.Errorf("it has too many colours: all pictures share one palette of 256, which has room for %d more. "+
				"In your editor, convert it to indexed colour with at most that many, and turn smoothing off", len(free))
		}
		next[free[n]] = shades.Worst()
		shades.Offer(uint8(free[n]), next[free[n]])
	}
	*p = next
	return func(c color.RGBA) Color {
		if entry, exact := index[c]; exact {
			return entry
		}
		return Color(shades.Entry(c))
	}, nil
}
