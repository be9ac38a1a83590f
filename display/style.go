package display

import (
	"cmp"
	"math"
)

// Remap replaces colours: what would be drawn in colour c is drawn in Remap[c].
type Remap [256]Color

// NewRemap returns a Remap that makes the given changes and no others.
func NewRemap(changes map[Color]Color) *Remap {
	var m Remap
	for i := range m {
		m[i] = Color(i)
	}
	for from, to := range changes {
		m[from] = to
	}
	return &m
}

// Style is how a sprite is drawn. The zero value draws it as it was written.
type Style struct {
	// Center puts the sprite's middle, not its corner, at the point given.
	Center bool
	// FlipX and FlipY mirror the sprite within its own rectangle.
	FlipX, FlipY bool
	// Remap recolours the sprite unless it is nil.
	Remap *Remap
	// Scale multiplies the sprite's size, to the nearest pixel. 0 means 1, and less draws
	// nothing. ScaleY, unless it is 0, takes its place for the height.
	Scale, ScaleY float64
	// Degrees turns the sprite clockwise about its middle, after it is flipped and scaled.
	// Quarter turns and whole scales lose no pixel.
	Degrees float64
}

// Sprite draws s with its top left corner, or its middle, at (x, y).
func (c *Canvas) Sprite(x, y int, s *Sprite, style Style) {
	if style.Scale != 0 || style.ScaleY != 0 || style.Degrees != 0 {
		c.transformed(x, y, s, style)
		return
	}
	w, h := s.Size()
	if style.Center {
		x, y = x-w/2, y-h/2
	}
	r := c.cover(x, y, w, h)
	if r.Empty() {
		return
	}
	x, y = x-c.Camera.X, y-c.Camera.Y
	rows, skip := c.Pix[r.Min.Y:r.Max.Y], r.Min.Y-y
	// The stored columns from first to end show, and column 0 would be at origin.
	origin, step := x-s.part.Min.X, 1
	first, end := r.Min.X-origin, r.Max.X-origin
	if style.FlipX {
		origin, step = x+s.part.Max.X-wordWidth, -1
		first, end = origin+wordWidth-r.Max.X, origin+wordWidth-r.Min.X
	}
	// Whole words that are not flipped have loops of their own, at half the cost. Past the picture's end a word has only holes.
	col, quickEnd := first&^(wordWidth-1), end
	if end == s.whole.X {
		quickEnd += wordWidth - 1
	}
	if quickEnd = min(quickEnd, MaxSide-origin); style.FlipX || style.FlipY {
		quickEnd = 0
	}
	for top := col/wordWidth*s.whole.Y + s.part.Min.Y; col < end; col, top = col+wordWidth, top+s.whole.Y {
		switch {
		case col < first || col+wordWidth > quickEnd:
			paintAny(rows, origin+step*col, s.words[top:top+h], skip, pixelMask(first-col, end-col), &style)
		case style.Remap != nil:
			paintRemapped(rows, origin+col, s.words[top+skip:], style.Remap)
		default:
			paintPlain(rows, origin+col, s.words[top+skip:])
		}
	}
}

// transformed looks up the sprite's pixel under the middle of each of the canvas's.
func (c *Canvas) transformed(x, y int, s *Sprite, style Style) {
	const most, one = 1 << 20, 1 << 32 // pixels across; and 1 in fixed point, which is fine enough for that many
	width, height, scale := s.part.Dx(), s.part.Dy(), cmp.Or(style.Scale, 1)
	w, h := min(math.Round(float64(width)*scale), most), min(math.Round(float64(height)*cmp.Or(style.ScaleY, scale)), most)
	sin, cos := math.Sincos(math.Mod(style.Degrees, 360) * math.Pi / 180)
	if !(w >= 1 && h >= 1 && sin >= -1) { // or one is not a number
		return
	}
	if style.Center {
		x, y = x-int(w)/2, y-int(h)/2
	}
	reachX, reachY := int(math.Abs(w*cos)+math.Abs(h*sin))/2+2, int(math.Abs(w*sin)+math.Abs(h*cos))/2+2
	r := c.cover(x+int(w)/2-reachX, y+int(h)/2-reachY, 2*reachX, 2*reachY)
	dx, dy := float64(r.Min.X+c.Camera.X-x)+(1-w)/2, float64(r.Min.Y+c.Camera.Y-y)+(1-h)/2
	// axis gives a coordinate in the sprite at r's corner, and its steps across and down.
	axis := func(size int, drawn float64, flip bool, across, down float64) (start, right, below int64) {
		unit := one * float64(size) / drawn
		if flip {
			unit = -unit
		}
		const nudge = one >> 12 // so that rounding does not choose, where a pixel's middle is on an edge
		return int64(size)*one/2 + int64(unit*(dx*across+dy*down)) + nudge, int64(math.Round(unit * across)), int64(math.Round(unit * down))
	}
	rowU, rightU, belowU := axis(width, w, style.FlipX, cos, sin)
	rowV, rightV, belowV := axis(height, h, style.FlipY, -sin, cos)
	for y := r.Min.Y; y < r.Max.Y; y, rowU, rowV = y+1, rowU+belowU, rowV+belowV {
		for x, u, v := r.Min.X, rowU, rowV; x < r.Max.X; x, u, v = x+1, u+rightU, v+rightV {
			if uint64(u)/one >= uint64(width) || uint64(v)/one >= uint64(height) {
				continue
			}
			if col, solid := s.at(int(uint64(u)/one), int(uint64(v)/one)); solid && style.Remap != nil {
				c.Pix[y][x] = style.Remap[col]
			} else if solid {
				c.Pix[y][x] = col
			}
		}
	}
}
