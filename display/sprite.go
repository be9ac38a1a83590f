package display

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Sprite is a small picture with transparent parts. It never changes once
// made, so any number of goroutines may draw it.
type Sprite struct {
	width, height int
	runs          []run
}

// run is a stretch of opaque pixels in one row.
type run struct {
	x, y int
	pix  []Color
}

// ParseSprite reads a picture drawn as text: one word for each row, and in it
// one character for each pixel. A full stop is transparent, and key gives the
// colour of every other character. Space around the rows is ignored, so they
// may be indented.
func ParseSprite(text string, key map[rune]Color) (*Sprite, error) {
	rows := strings.Fields(text)
	if len(rows) == 0 {
		return nil, errors.New("the sprite has no rows")
	}
	s := &Sprite{width: len([]rune(rows[0])), height: len(rows), runs: make([]run, 0, countRuns(text))}
	pix := make([]Color, 0, s.width*s.height)
	row := make([]rune, 0, s.width)
	for y, word := range rows {
		row = row[:0]
		for _, char := range word {
			row = append(row, char)
		}
		if len(row) != s.width {
			return nil, fmt.Errorf("sprite row %d is %d pixels wide, but row 1 is %d", y+1, len(row), s.width)
		}
		for x, char := range row {
			if char == '.' {
				continue
			}
			col, ok := key[char]
			if !ok {
				return nil, fmt.Errorf("sprite row %d, column %d: %q is not in the colour key", y+1, x+1, char)
			}
			pix = s.add(x, y, col, pix)
		}
	}
	return s, nil
}

// add takes the next solid pixel in reading order, and appends it to pix, which
// all the runs share.
func (s *Sprite) add(x, y int, col Color, pix []Color) []Color {
	if n := len(s.runs) - 1; n < 0 || s.runs[n].y != y || s.runs[n].x+len(s.runs[n].pix) != x {
		s.runs = append(s.runs, run{x: x, y: y})
	}
	pix = append(pix, col)
	last := &s.runs[len(s.runs)-1]
	last.pix = pix[len(pix)-1-len(last.pix):]
	return pix
}

// countRuns lets a game's art load with little garbage, which would stay resident.
func countRuns(text string) (n int) {
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' || unicode.IsSpace(r) }) {
		n++
	}
	return n
}

// Size returns the sprite's width and height in pixels.
func (s *Sprite) Size() (w, h int) { return s.width, s.height }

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
}

// Sprite draws s with its top left corner, or its middle, at (x, y).
func (c *Canvas) Sprite(x, y int, s *Sprite, style Style) {
	if style.Center {
		x, y = x-s.width/2, y-s.height/2
	}
	for i := range s.runs {
		r := &s.runs[i]
		left, row, n := x+r.x, y+r.y, len(r.pix)
		if style.FlipX {
			left = x + s.width - r.x - n
		}
		if style.FlipY {
			row = y + s.height - 1 - r.y
		}
		from, to := max(-left, 0), min(Width-left, n)
		if uint(row) >= Height || from >= to {
			continue
		}
		dst := c.Pix[row][left+from : left+to]
		switch {
		case style.FlipX:
			paintReversed(dst, r.pix[n-to:n-from], cmp.Or(style.Remap, unchanged))
		case style.Remap != nil:
			paintRemapped(dst, r.pix[from:to], style.Remap)
		default:
			copy(dst, r.pix[from:to])
		}
	}
}

var unchanged = NewRemap(nil)

func paintRemapped(dst, src []Color, m *Remap) {
	for i, col := range src[:len(dst)] {
		dst[i] = m[col]
	}
}

func paintReversed(dst, src []Color, m *Remap) {
	for i, col := range src {
		dst[len(dst)-1-i] = m[col]
	}
}
