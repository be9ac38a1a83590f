package art

import (
	"strings"

	"github.com/kiosk/kiosk/display"
)

// blank is the transparent colour of a grid.
const blank display.Color = '.'

// grid is a picture being put together, before it becomes a sprite or backdrop.
type grid struct {
	w, h int
	pix  []display.Color
}

// paint returns a grid with each pixel's colour given by a function.
func paint(w, h int, colour func(x, y int) display.Color) grid {
	g := grid{w, h, make([]display.Color, w*h)}
	for i := range g.pix {
		g.pix[i] = colour(i%w, i/w)
	}
	return g
}

func newGrid(w, h int) grid { return paint(w, h, func(int, int) display.Color { return blank }) }

func (g grid) clone() grid { return paint(g.w, g.h, g.at) }

func (g grid) has(x, y int) bool { return x >= 0 && x < g.w && y >= 0 && y < g.h }

func (g grid) at(x, y int) display.Color {
	if !g.has(x, y) {
		return blank
	}
	return g.pix[y*g.w+x]
}

func (g grid) set(x, y int, col display.Color) {
	if g.has(x, y) && col != blank {
		g.pix[y*g.w+x] = col
	}
}

// stamp draws top over g.
func (g grid) stamp(x, y int, top grid) {
	for i, col := range top.pix {
		g.set(x+i%top.w, y+i/top.w, col)
	}
}

// castShadow darkens g where shape would cover it.
func (g grid) castShadow(x, y int, shape grid) {
	for i, col := range shape.pix {
		if px, py := x+i%shape.w, y+i/shape.w; col != blank {
			g.set(px, py, shadowOf(g.at(px, py)))
		}
	}
}

func shadowOf(col display.Color) display.Color {
	if col == blank {
		return blank
	}
	return swatches[col].shadow
}

// recolour changes g itself, and returns it.
func (g grid) recolour(change func(display.Color) display.Color) grid {
	for i, col := range g.pix {
		g.pix[i] = change(col)
	}
	return g
}

// inRamp changes g itself to the colours of a ramp, and returns it.
func (g grid) inRamp(r *Ramp) grid {
	return g.recolour(func(col display.Color) display.Color { return r.Style.Remap[col] })
}

// filled is g's shape in one colour.
func (g grid) filled(fill display.Color) grid {
	return g.clone().recolour(func(col display.Color) display.Color {
		if col == blank {
			return blank
		}
		return fill
	})
}

// edged is a pixel larger all round, with a border that goes round ink too.
func (g grid) edged(col display.Color) grid {
	out := g.filled(White).outlined().filled(col)
	out.stamp(1, 1, g)
	return out
}

func (g grid) flipped() grid {
	return paint(g.w, g.h, func(x, y int) display.Color { return g.at(g.w-1-x, y) })
}

// tiled repeats g across a width.
func (g grid) tiled(w int) grid {
	return paint(w, g.h, func(x, y int) display.Color { return g.at(x%g.w, y) })
}

// squeezed narrows g to w pixels, keeping its edges.
func (g grid) squeezed(w int) grid {
	return paint(w, g.h, func(x, y int) display.Color { return g.at(x*(g.w-1)/(w-1), y) })
}

// outlined is a pixel larger all round, with ink beside every other colour.
// Ink gets no outline, so legs and feelers stay thin.
func (g grid) outlined() grid {
	solid := func(x, y int) bool { return g.at(x-1, y-1) != blank && g.at(x-1, y-1) != Ink }
	return paint(g.w+2, g.h+2, func(x, y int) display.Color {
		if !solid(x, y) && (solid(x-1, y) || solid(x+1, y) || solid(x, y-1) || solid(x, y+1)) {
			return Ink
		}
		return g.at(x-1, y-1)
	})
}

// doubled is twice the size, with diagonals kept smooth by the Scale2x rule.
func (g grid) doubled() grid {
	return paint(2*g.w, 2*g.h, func(px, py int) display.Color {
		x, y, dx, dy := px/2, py/2, px%2*2-1, py%2*2-1
		if side := g.at(x+dx, y); side == g.at(x, y+dy) && side != g.at(x-dx, y) && side != g.at(x, y-dy) {
			return side
		}
		return g.at(x, y)
	})
}

// enlarged is a little larger, by a number of pixels in each direction.
func (g grid) enlarged(by int) grid {
	if by == 0 {
		return g
	}
	twice, w, h := g.doubled(), g.w+by, g.h+by
	return paint(w, h, func(x, y int) display.Color { return twice.at((2*x+1)*g.w/w, (2*y+1)*g.h/h) })
}

// colourKey is the colour key of every sprite: a colour's character is its index.
var colourKey = func() map[rune]display.Color {
	key := map[rune]display.Color{rune(dark): dark, rune(middle): middle, rune(light): light}
	for col := range swatches {
		key[rune(col)] = col
	}
	return key
}()

func (g grid) sprite() *display.Sprite {
	var text strings.Builder
	text.Grow(len(g.pix) + g.h)
	for i, col := range g.pix {
		if i%g.w == 0 {
			text.WriteByte('\n')
		}
		text.WriteByte(byte(col))
	}
	s, err := display.ParseSprite(text.String(), colourKey)
	if err != nil {
		panic(err) // parseSheet has checked every pixel
	}
	return s
}
