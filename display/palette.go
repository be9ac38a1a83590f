package display

import "image/color"

// Color is an index into a [Palette].
type Color uint8

// Palette gives each [Color] its red, green and blue. Screens ignore alpha.
type Palette [256]color.RGBA

// FindOrAdd returns an entry for a colour: one that has it already, else the highest that
// is unset, which it sets, else the nearest. Entry 0 is never set.
func (p *Palette) FindOrAdd(want color.RGBA) Color {
	square := func(a, b uint8) int { return (int(a) - int(b)) * (int(a) - int(b)) }
	nearest, least, unset := 0, 1<<30, 0
	for i, c := range p {
		if d := square(c.R, want.R) + square(c.G, want.G) + square(c.B, want.B); d == 0 {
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
