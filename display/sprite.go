package display

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode/utf8"
)

// Sprite is a small picture with transparent parts. It never changes once
// made, so any number of goroutines may draw it.
type Sprite struct {
	words []word          // from top to bottom, and then the next column of them
	whole image.Point     // the size of the picture in those
	part  image.Rectangle // which is this sprite
}

// newSprite returns a sprite that is all transparent.
func newSprite(width, height int) *Sprite {
	size := image.Pt(width, height)
	return &Sprite{make([]word, (width+wordWidth-1)/wordWidth*height), size, image.Rectangle{Max: size}}
}

// set makes a transparent pixel solid.
func (s *Sprite) set(x, y int, col Color) {
	w, shift := &s.words[x/wordWidth*s.whole.Y+y], 8*(x%wordWidth)
	w.pix |= uint64(col) << shift
	w.solid |= 0xff << shift
}

// at returns a pixel of the sprite's part.
func (s *Sprite) at(x, y int) (col Color, solid bool) {
	column := uint(x + s.part.Min.X)
	w, shift := s.words[int(column/wordWidth)*s.whole.Y+s.part.Min.Y+y], 8*(column%wordWidth)
	return Color(w.pix >> shift), w.solid>>shift&1 != 0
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
	if width := utf8.RuneCountInString(row); width != s.whole.X {
		return fmt.Errorf("sprite row %d is %d pixels wide, but row 1 is %d", y+1, width, s.whole.X)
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
func (s *Sprite) Size() (w, h int) { return s.part.Dx(), s.part.Dy() }

// Part returns the sprite's pixels within r, such as one picture of an atlas. It copies
// none, and a part that is only drawn allocates nothing, so it may be made in every frame.
func (s *Sprite) Part(r image.Rectangle) *Sprite { return &Sprite{s.words, s.whole, s.within(r)} }

// within is apart from Part, and not inlined, so that Part can be.
//
//go:noinline
func (s *Sprite) within(r image.Rectangle) image.Rectangle {
	return r.Add(s.part.Min).Intersect(s.part)
}
