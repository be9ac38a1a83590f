package display

import (
	"image"
	"sync"
	"unicode"
)

// Font is letters for a [Pen] to draw in place of the built-in ones. Package typeface makes one
// of a font file or of any font.Face. Any number of goroutines may use it.
type Font struct {
	capHeight, lineHeight int
	render                func(rune) (image.Image, int)
	latin1                [unicode.MaxLatin1 + 1]*glyph

	mu     sync.Mutex
	others map[rune]*glyph
}

// NewFont makes a font of a function that renders a character. That returns how far the next
// one is to the right, and a picture whose origin is on the baseline, of which pixels that are at
// least half opaque are drawn. For a character that the font lacks it returns nil, and
// the built-in one is used.
//
// Latin-1 is rendered at once. Any other character is rendered when it is first used, which allocates.
func NewFont(lineHeight int, render func(char rune) (picture image.Image, advance int)) *Font {
	f := &Font{render: render, others: map[rune]*glyph{}}
	f.capHeight = -f.rendered('H', 0).box.Min.Y // few fonts state it truly
	if f.capHeight <= 0 {
		f.capHeight = CapHeight
	}
	f.lineHeight = max(lineHeight, f.capHeight+1)
	for char := range f.latin1 {
		f.latin1[char] = f.rendered(rune(char), f.capHeight)
	}
	return f
}

// CapHeight returns the height of capitals, in pixels.
func (f *Font) CapHeight() int { return f.capHeight }

// LineHeight returns the distance from one line of text to the next, in pixels.
func (f *Font) LineHeight() int { return f.lineHeight }

func (f *Font) glyph(char rune) *glyph {
	if char <= unicode.MaxLatin1 {
		return f.latin1[char]
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.others[char] == nil {
		f.others[char] = f.rendered(char, f.capHeight)
	}
	return f.others[char]
}

// rendered returns a character whose baseline is at some y.
func (f *Font) rendered(char rune, baseline int) *glyph {
	if char == '\u00a0' { // few pixel fonts have a no-break space
		char = ' '
	}
	picture, advance := f.render(char)
	if picture == nil {
		builtIn := new(Pen).glyph(char)
		g := &glyph{width: builtIn.width}
		for _, d := range builtIn.dots {
			g.dots = append(g.dots, dot{d.x, d.y + int16(baseline-CapHeight)})
		}
		return g.packed()
	}
	g := &glyph{width: advance - 1} // a pen adds the gap
	for at := range solidPixels(picture) {
		g.dots = append(g.dots, dot{int16(at.X), int16(at.Y + baseline)})
	}
	return g.packed()
}
