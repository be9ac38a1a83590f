package screen

import (
	"image"
	"image/color"
	"slices"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/quantise"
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
			var sum quantise.Mean
			// A cell is at least one pixel, since a small game may be enlarged.
			for row := y * whole.Y / p.size.Y; row < max((y+1)*whole.Y/p.size.Y, y*whole.Y/p.size.Y+1); row += step {
				for col := x * whole.X / p.size.X; col < max((x+1)*whole.X/p.size.X, x*whole.X/p.size.X+1); col += step {
					sum.Add(from.At(col, row))
				}
			}
			pixels = append(pixels, sum.Colour())
		}
	}
	shades := quantise.Of(slices.Values(pixels), 4)
	for i := 0; i < pictureColours && shades.Error() > 0; i++ {
		p.palette[i] = shades.Worst()
		shades.Offer(uint8(i), p.palette[i])
	}
	for _, c := range pixels {
		p.pix = append(p.pix, display.Color(shades.Entry(c)))
	}
	return p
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
