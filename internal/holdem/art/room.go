package art

import (
	"image"
	"math"

	"github.com/kiosk/kiosk/display"
)

// Backdrop is a whole canvas of pixels, painted once and copied every frame.
type Backdrop = [display.Height][display.Width]display.Color

// Paste copies rows of a backdrop to a canvas, from its row top down.
func Paste(c *display.Canvas, top int, rows [][display.Width]display.Color) {
	for y := range rows {
		*(*[display.Width]display.Color)(c.Pix[top+y][:]) = rows[y]
	}
}

func (g grid) backdrop() *Backdrop {
	b := new(Backdrop)
	g.copyTo(b[:])
	return b
}

func (g grid) copyTo(rows [][display.Width]display.Color) {
	for y := range rows {
		copy(rows[y][:], g.pix[y*g.w:])
	}
}

// Where the scene adds what moves: the top left corners of the sprites.
var (
	TableFlame  = image.Pt(70, 15)
	TableCat    = image.Pt(124, 18)
	WindowFlame = image.Pt(38, 108)
	WindowCat   = image.Pt(206, 112)
)

// shade picks from a ramp of colours by a level from 0 to 1, with a narrow band
// of ordered dither where one colour gives way to the next.
func shade(x, y int, level float64, ramp ...display.Color) display.Color {
	threshold := [2][2]float64{{-0.12, 0.04}, {0.12, -0.04}}[y&1][x&1]
	return ramp[min(max(int(level*float64(len(ramp))+threshold), 0), len(ramp)-1)]
}

// glow is 1 at a light and falls to 0 on an ellipse around it.
func glow(x, y int, at, reach image.Point) float64 {
	return 1 - math.Hypot(float64(x-at.X)/float64(reach.X), float64(y-at.Y)/float64(reach.Y))
}

// Scatter returns a number from 0 to n-1 that looks random but depends on a and
// b alone. It gives decoration its variety without any state.
func Scatter(a, b, n int) int {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int((h ^ h>>13) >> 4 % uint32(n))
}

// wallpaper is a striped wall, warm around a candle.
func wallpaper(h int, candle image.Point) grid {
	return paint(display.Width, h, func(x, y int) display.Color {
		col := shade(x, y, glow(x, y, image.Pt(160, h), image.Pt(260, 3*h)), Night, Dusk, Dusk)
		if warmth := glow(x, y, candle, image.Pt(30, 24)); warmth > 0 {
			col = shade(x, y, warmth, col, Walnut, Walnut, Oak, Tan)
		}
		if sprig := abs(x%16-8) + abs((y+x/16*6)%12-6); x%16 == 0 || sprig == 2 {
			return shadowOf(col)
		}
		return col
	})
}

// paint is the view from the window, without its frame.
func (k sky) paint(s sheets, w, h int) grid {
	moon, at := k.orb, k.at
	centre := at.Add(image.Pt(moon.w/2, moon.h/2))
	g := paint(w, h, func(x, y int) display.Color {
		if k.starry && Scatter(x, y, 170) == 0 && y < h*3/4 {
			return [...]display.Color{Slate, Steel, Mist}[Scatter(y, x, 3)]
		}
		halo := glow(x, y, centre, image.Pt(moon.w*3/2, moon.w*3/2))
		return shade(x, y, max(float64(y)/float64(h), halo*1.3), k.colours...)
	})
	g.stamp(at.X, at.Y, moon)
	g.stamp(at.X-18, at.Y+moon.h*2/3, s.firstFrame("cloud"))
	roofs := s.firstFrame("rooftops")
	far := roofs.flipped().tiled(w + 20).filled(Dusk)
	g.stamp(-20, h-roofs.h-h/14, far)
	g.stamp(0, h-roofs.h, roofs.tiled(w))
	return g
}

// plank is polished wood, lit from above and brightest in the middle.
func plank(w, h int) grid {
	return paint(w, h, func(x, y int) display.Color {
		level := glow(x, 0, image.Pt(w*9/20, 0), image.Pt(w, 1))
		switch {
		case y == h-1:
			return Bark
		case y == 0:
			level += 0.3
		case Scatter((x+y*37)/19, y, 4) == 0:
			level -= 0.22
		}
		return shade(x/8, y, level*0.7, Bark, Walnut, Oak, Tan)
	})
}

// felt is cloth under a lamp.
func felt(h int, reach image.Point) grid {
	return paint(display.Width, h, func(x, y int) display.Color {
		level := glow(x, y, image.Pt(display.Width/2, h/2), reach)
		if Scatter(x/2, y, 14) == 0 {
			level += 0.06
		}
		return shade(x, y, level, Deep, Shade, Felt, Baize, Nap)
	})
}

// stand puts a thing on a surface, its foot at y, with a shadow.
func (g grid) stand(x, y int, thing grid) {
	g.castShadow(x+2, y-thing.h+1, thing)
	g.stamp(x, y-thing.h, thing)
}

// paintWindow is the view behind the title: the table's edge and the town.
func paintWindow(s sheets) grid {
	const sill, left, width = 125, 16, display.Width - 32
	g := newGrid(display.Width, display.Height)
	g.stamp(0, 0, wallpaper(sill, WindowFlame))
	g.stamp(left, 0, night(s.firstFrame("moon-large"), image.Pt(232, 15)).paint(s, width, sill))
	for _, at := range []image.Point{{44, 24}, {60, 32}, {244, 96}} {
		g.stamp(at.X, at.Y, s.firstFrame("cloud"))
	}
	drape := longCurtain(sill)
	g.stamp(0, 0, drape)
	g.stamp(display.Width-drape.w, 0, drape.flipped())
	g.stamp(0, -7, s.firstFrame("pelmet").tiled(display.Width))
	g.stamp(0, sill, plank(display.Width, 9))
	g.stamp(0, sill+9, felt(display.Height-sill-9, image.Pt(260, 44)))
	layPaper(g, s, []image.Point{{-8, 148}, {286, 148}})
	g.stand(WindowFlame.X-6, sill+6, s.firstFrame("candle"))
	g.stand(58, sill+6, s.firstFrame("inkwell"))
	return g
}

// longCurtain is a long curtain on the left, its folds gathered by a cord.
func longCurtain(h int) grid {
	const wide, narrow, folds = 36, 15, 4
	tie := h * 7 / 10
	return paint(wide, h, func(x, y int) display.Color {
		fall := float64(y) / float64(tie)
		edge := wide - (wide-narrow)*fall*fall*fall
		if y > tie {
			edge = narrow + 12*math.Sqrt(fall-1)
		}
		switch cord := y - tie + x/6; {
		case float64(x) > edge+1:
			return blank
		case float64(x) > edge || cord == 3:
			return Ink
		case cord >= 0 && cord < 3:
			return [...]display.Color{Gold, Amber, Oak}[(x+cord)%3]
		}
		return shade(x, y, 0.45+0.4*math.Sin(2*math.Pi*folds*float64(x)/edge), Bark, Wine, Wine, Red)
	})
}

// paintCloth is dark felt with the suits woven into it, under a deep pelmet.
func paintCloth(s sheets) grid {
	g := felt(display.Height, image.Pt(270, 170)).recolour(shadowOf).recolour(shadowOf)
	for row := range 9 {
		for col := range 9 {
			g.castShadow(col*40+row%2*20-6, row*20+4, s.frames("pip")[(col+row)%4])
		}
	}
	for _, y := range []int{0, 11} {
		g.stamp(0, y, s.firstFrame("pelmet").tiled(display.Width))
	}
	return g
}

// The middle rows of the paper on which the page of bugs stands its bugs and bosses.
const (
	BugsRow   = 53
	BossesRow = 131
)

// paintBugsPage lays strips of paper on the cloth g, since black legs do not show on cloth.
func paintBugsPage(g grid, s sheets) grid {
	for _, y := range []int{BugsRow, BossesRow} {
		layPaper(g, s, []image.Point{{-8, y}, {display.Width + 8, y}})
	}
	return g
}

func abs(n int) int { return max(n, -n) }
