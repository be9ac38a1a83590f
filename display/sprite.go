package display

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Sprite is a small picture with transparent parts. It never changes once
// made, so any number of goroutines may draw it.
type Sprite struct {
	width, height int
	words         []word // from top to bottom, and then the next column of them
}

// newSprite returns a sprite that is all transparent.
func newSprite(width, height int) *Sprite {
	return &Sprite{width: width, height: height, words: make([]word, (width+wordWidth-1)/wordWidth*height)}
}

// set makes a transparent pixel solid.
func (s *Sprite) set(x, y int, col Color) {
	w, shift := &s.words[x/wordWidth*s.height+y], 8*(x%wordWidth)
	w.pix |= uint64(col) << shift
	w.solid |= 0xff << shift
}

// ParseSprite reads a picture drawn as text: one word for each row, and in it
// one character for each pixel. A full stop is transparent, and key gives the
// colour of every other character. Space around the rows is ignored, so they
// may be indented.
func ParseSprite(text string, key map[rune]Color) (*Sprite, error) {
	// The text is read twice, and not split, so that a game's art loads with little garbage.
	var width, height int
	for row := range strings.FieldsSeq(text) {
		if height++; height == 1 {
			width = utf8.RuneCountInString(row)
		}
	}
	if height == 0 {
		return nil, errors.New("the sprite has no rows")
	}
	s, y := newSprite(width, height), 0
	for row := range strings.FieldsSeq(text) {
		if err := s.parseRow(y, row, key); err != nil {
			return nil, err
		}
		y++
	}
	return s, nil
}

func (s *Sprite) parseRow(y int, row string, key map[rune]Color) error {
	if width := utf8.RuneCountInString(row); width != s.width {
		return fmt.Errorf("sprite row %d is %d pixels wide, but row 1 is %d", y+1, width, s.width)
	}
	x := 0
	for _, char := range row {
		if char != '.' {
			col, ok := key[char]
			if !ok {
				return fmt.Errorf("sprite row %d, column %d: %q is not in the colour key", y+1, x+1, char)
			}
			s.set(x, y, col)
		}
		x++
	}
	return nil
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
	width, height := c.Size()
	top, bottom := max(y, 0), min(y+s.height, height)
	if top >= bottom {
		return
	}
	rows, skip, step := c.Pix[top:bottom], top-y, wordWidth
	if style.FlipX {
		x, step = x+s.width-wordWidth, -wordWidth
	}
	for at := 0; at < len(s.words); at, x = at+s.height, x+step {
		// The two usual cases have loops of their own, at half the cost.
		switch {
		case x <= -wordWidth || x >= width:
		case x < 0 || x > width-wordWidth || style.FlipX || style.FlipY:
			paintAny(rows, x, width, s.words[at:at+s.height], skip, style)
		case style.Remap != nil:
			paintRemapped(rows, x, s.words[at+skip:], style.Remap)
		default:
			paintPlain(rows, x, s.words[at+skip:])
		}
	}
}
