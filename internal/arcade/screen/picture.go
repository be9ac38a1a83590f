package screen

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/kiosk/kiosk/display"
)

// pictureColours lets three pictures share a palette with the cabinet's own colours.
const pictureColours = 76

// Picture is a game's, made small for the chooser. The zero value is blank.
type Picture struct {
	size    image.Point
	pix     []display.Color
	palette [pictureColours]color.RGBA
}

// Shrink makes a picture for a chooser of some size. Unlike the rest of this package, it allocates.
func Shrink(from image.Image, chooser image.Point) Picture {
	s := sheetOfSize(chooser.X, chooser.Y)
	whole, room := from.Bounds().Size(), layOut(s).picture.Size().Mul(s.zoom)
	p := Picture{size: image.Pt(min(room.X, max(room.Y*whole.X/whole.Y, 1)), min(room.Y, max(room.X*whole.Y/whole.X, 1)))}
	step := whole.X/p.size.X/8 + 1 // a photograph has far more pixels than a mean needs
	pixels := make([]color.RGBA, 0, p.size.X*p.size.Y)
	for y := range p.size.Y {
		for x := range p.size.X {
			var sum mean
			// A cell is at least one pixel, since a small game may be enlarged.
			for row := y * whole.Y / p.size.Y; row < max((y+1)*whole.Y/p.size.Y, y*whole.Y/p.size.Y+1); row += step {
				for col := x * whole.X / p.size.X; col < max((x+1)*whole.X/p.size.X, x*whole.X/p.size.X+1); col += step {
					sum.add(from.At(col, row))
				}
			}
			pixels = append(pixels, sum.colour())
		}
	}
	p.quantise(pixels)
	return p
}

type mean struct{ r, g, b, n uint32 }

func (m *mean) add(c color.Color) {
	r, g, b, _ := c.RGBA()
	*m = mean{m.r + r>>8, m.g + g>>8, m.b + b>>8, m.n + 1}
}

func (m mean) colour() color.RGBA {
	return color.RGBA{uint8(m.r / m.n), uint8(m.g / m.n), uint8(m.b / m.n), 0xff}
}

func distance(a, b color.RGBA) int {
	r, g, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return r*r + g*g + blue*blue
}

// A shade is some colours so near that they count as one.
type shade struct {
	mean
	own   color.RGBA
	entry display.Color // the nearest in the palette
	miss  int           // its distance from that
}

// quantise keeps adding to the palette the shade whose pixels are worst off without it.
func (p *Picture) quantise(pixels []color.RGBA) {
	var shades []*shade
	byKey, keyOf := map[int]*shade{}, func(c color.RGBA) int { return int(c.R>>4)<<8 | int(c.G>>4)<<4 | int(c.B>>4) }
	for _, c := range pixels {
		if byKey[keyOf(c)] == nil {
			shades = append(shades, &shade{miss: 1 << 18})
			byKey[keyOf(c)] = shades[len(shades)-1]
		}
		byKey[keyOf(c)].add(c)
	}
	for _, s := range shades {
		s.own = s.colour()
	}
	for i := range min(len(shades), pictureColours) {
		p.palette[i] = slices.MaxFunc(shades, func(a, b *shade) int { return cmp.Compare(int(a.n)*a.miss, int(b.n)*b.miss) }).own
		for _, s := range shades {
			if d := distance(s.own, p.palette[i]); d < s.miss {
				s.entry, s.miss = display.Color(i), d
			}
		}
	}
	for _, c := range pixels {
		p.pix = append(p.pix, byKey[keyOf(c)].entry)
	}
}

// picture draws one in a frame, centred on x and y, with the palette entries of a slot from 0 to 2.
// A neighbour is half the size, and dim.
func (s *sheet) picture(x, y int, p *Picture, slot int, neighbour bool) {
	first, step, edge := colourCount+display.Color(slot*pictureColours), 1, gold
	if neighbour {
		step, edge = 2, slate
	}
	for i, c := range p.palette {
		if neighbour {
			c = color.RGBA{c.R / 3 * 2, c.G / 3 * 2, c.B / 3 * 2, 0xff}
		}
		s.Palette[first+display.Color(i)] = c
	}
	size := p.size.Div(step * s.zoom)
	x, y = x-size.X/2, y-size.Y/2
	s.box(x-2, y-2, size.X+4, size.Y+4, edge)
	for row := range size.Y * s.zoom {
		for col := range size.X * s.zoom {
			s.Set(x*s.zoom+col, y*s.zoom+row, first+p.pix[row*step*p.size.X+col*step])
		}
	}
}
