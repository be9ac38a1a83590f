package art

import (
	"image"
	"math"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/sim"
)

// The bands of the playing field, by their first rows.
const (
	railTop = 35
	feltTop = 42
)

// TrayTop is the first row below the felt.
const TrayTop = 127

// TraySlot returns the top left corner of one of the tray's seven cards.
func TraySlot(i int) image.Point {
	x := 6 + 23*i
	if i >= sim.FlopSlot {
		x += 5
	}
	if i >= sim.TurnSlot {
		x += 5
	}
	return image.Pt(x, 147)
}

// paintTable is the playing field: a card table, with room above it for a [Wall].
func paintTable(s sheets) grid {
	g := newGrid(display.Width, display.Height)
	g.recolour(func(display.Color) display.Color { return Ink })
	g.stamp(0, feltTop, felt(TrayTop-feltTop, image.Pt(250, 105)))
	g.castShadow(0, feltTop, plank(display.Width, 1))
	var lane []image.Point
	for _, p := range sim.LaneCorners() {
		lane = append(lane, image.Point(p))
	}
	layPaper(g, s, lane)
	g.stand(300, 60, s.firstFrame("spool"))
	g.stand(266, 53, s.firstFrame("key"))
	g.stand(8, 124, s.firstFrame("match"))
	g.stand(32, 122, s.firstFrame("thimble"))
	paintTray(g, s)
	return g
}

func paintWall(g grid, s sheets, outside sky) {
	const left, width = 112, 96
	g.stamp(0, 0, wallpaper(railTop, TableFlame.Add(image.Pt(2, 5))))
	g.stamp(left, 8, outside.paint(s, width, railTop-8))
	g.stamp(left+width/2-1, 0, paint(2, railTop, func(x, _ int) display.Color { return [...]display.Color{Walnut, Bark}[x] }))
	g.stamp(left, railTop-2, plank(width, 2))
	curtain := s.firstFrame("curtain")
	g.stamp(left-10, 8, curtain)
	g.stamp(left+width-6, 8, curtain.flipped())
	g.stand(284, 31, s.firstFrame("portrait"))
	g.stamp(0, railTop, plank(display.Width, feltTop-railTop))
	g.stand(TableFlame.X-6, 38, s.firstFrame("candle"))
	// These are darkened, so that moths show up in front of them.
	for name, x := range map[string]int{"books": 4, "inkwell": 86, "hourglass": 220} {
		g.stand(x, 40, s.firstFrame(name).clone().recolour(shadowOf))
	}
	g.stamp(0, 0, s.firstFrame("pelmet").tiled(display.Width))
}

// paintTray is the padded edge of the table, with a hollow for each card.
func paintTray(g grid, s sheets) {
	const lip = 15
	g.stamp(0, TrayTop, paint(display.Width, lip, func(_, y int) display.Color {
		return [lip]display.Color{Tan, Walnut, Bark, Bark, Bark, Bark, Bark, Bark, Bark, Bark, Bark, Bark, Bark, Ink, Ink}[y]
	}))
	g.stamp(0, TrayTop+lip, plank(display.Width, display.Height-TrayTop-lip).recolour(shadowOf))
	hollow := func(at image.Point, w, h int) {
		g.stamp(at.X, at.Y, paint(w, h, func(x, y int) display.Color {
			switch side, end := x == 0 || x == w-1, y == 0 || y == h-1; {
			case side && end:
				return blank
			case y == h-1:
				return Oak
			case side || y < 2:
				return Ink
			}
			return Deep
		}))
	}
	for i := range sim.RiverSlot + 1 {
		at := TraySlot(i)
		hollow(at, 22, 30)
		if i < sim.FlopSlot || i >= sim.TurnSlot {
			emblem := s.frames("emblem")[i/sim.TurnSlot]
			g.stamp(at.X+(22-emblem.w)/2, at.Y+10, emblem.filled(Felt))
		}
	}
	hollow(image.Pt(182, 146), 134, 31)
}

// layPaper lays a strip of paper, nibbled and written on, along a path of level
// and upright stretches. It is folded over at each corner.
func layPaper(g grid, s sheets, path []image.Point) {
	strip := newGrid(g.w, g.h)
	for i := 1; i < len(path); i++ {
		layStretch(strip, path[i-1], path[i], i > 1, i < len(path)-1)
	}
	for i := 1; i < len(path); i++ {
		if from, to := path[i-1], path[i]; from.Y == to.Y {
			addWritingAndBites(strip, s, min(from.X, to.X)+12, max(from.X, to.X)-28, from.Y)
		}
	}
	g.castShadow(1, 2, strip)
	for i, col := range strip.pix {
		x, y := i%g.w, i/g.w
		if col == blank {
			continue
		}
		if strip.at(x, y+1) == blank {
			col = shadowOf(col)
		}
		if shade(x, y, glow(x, y, image.Pt(160, 90), image.Pt(300, 230)), dark, light) == dark {
			col = shadowOf(col)
		}
		g.set(x, y, col)
	}
}

const paperHalf = sim.LaneWidth/2 - 1

// layStretch lays one straight piece. A folded end is cut on the slant, and the
// upright pieces show the paper's darker back.
func layStretch(strip grid, from, to image.Point, foldedStart, foldedEnd bool) {
	box := image.Rectangle{from, to}.Canon().Inset(-paperHalf)
	// The lane turns down at the end of a level stretch, and away from its old
	// side at the start of the next.
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if from.Y != to.Y {
				side := sign(from.X - display.Width/2)
				if side*(x-from.X) <= min(y-from.Y, to.Y-y) {
					strip.set(x, y, Parchment)
				}
				continue
			}
			way := sign(to.X - from.X)
			cut := foldedEnd && way*(x-to.X) > y-to.Y || foldedStart && way*(from.X-x) > from.Y-y
			if !cut && strip.at(x, y) == blank {
				strip.set(x, y, Paper)
			}
		}
	}
}

// addWritingAndBites writes on a level stretch of paper and bites its edges.
func addWritingAndBites(strip grid, s sheets, left, right, y int) {
	scrawls, bites := s.frames("scrawl"), s.frames("bite")
	for line := range 2 {
		for x := left + line*7; x < right; {
			word := scrawls[Scatter(x, y+line, len(scrawls))]
			strip.stamp(x, y-4+5*line, word)
			x += word.w + 4
		}
	}
	for x := left; x < right; x += 14 + Scatter(x, y, 30) {
		bite := bites[Scatter(y, x, len(bites))]
		top := y - paperHalf - bite.h/2 + Scatter(x, y+1, 2)*2*paperHalf
		for i, col := range bite.pix {
			if col != blank {
				strip.pix[(top+i/bite.w)*strip.w+x+i%bite.w] = blank
			}
		}
	}
}

func sign(n int) int { return min(max(n, -1), 1) }

// paintMat is a piece of felt with gold piping and cut corners.
func paintMat() grid {
	const w, h = 104, 90
	return paint(w, h, func(x, y int) display.Color {
		dx, dy := min(x, w-1-x), min(y, h-1-y)
		switch inset := min(dx, dy, dx+dy-3); {
		case inset < 0:
			return blank
		case inset == 0:
			return Gold
		case inset == 1:
			return Ink
		}
		return shade(x, y, glow(x, y, image.Pt(w/2, h/4), image.Pt(w*2/3, h*2/3)), Deep, Shade, Felt, Baize)
	})
}

// paintRays is a sunburst.
func paintRays() grid {
	const w, h, rays = 150, 84, 12
	return paint(w, h, func(x, y int) display.Color {
		level := glow(x, y, image.Pt(w/2, h/2), image.Pt(w/2, h/2))
		if angle := math.Atan2(float64(y-h/2), float64(x-w/2)); math.Sin(rays*angle) < 0 {
			level -= 0.4
		}
		return shade(x, y, level, blank, dark, dark, dark, middle)
	})
}
