package display

import (
	_ "embed"
	"strings"
	"unicode"
)

// fontText holds the glyphs in ASCII order from the space on, and then the
// placeholder. They stand side by side, in bands parted by blank lines.
//
//go:embed font.txt
var fontText string

var font = parseFont(fontText)

// boldText holds the glyphs of boldChars, laid out as fontText is.
//
//go:embed bold.txt
var boldText string

const boldChars = `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !"#%&'()*+,-./:?`

var boldFont = parseFont(boldText)

type glyph struct {
	width int
	dots  []dot
}

type dot struct{ x, y uint8 }

func glyphFor(char rune, bold bool) *glyph {
	if bold {
		if i := strings.IndexRune(boldChars, unicode.ToUpper(char)); i >= 0 {
			return &boldFont[i]
		}
	}
	if char < ' ' || char > '~' {
		return &font[len(font)-1]
	}
	return &font[char-' ']
}

func parseFont(text string) []glyph {
	var glyphs []glyph
	for band := range strings.SplitSeq(text, "\n\n") {
		rows := strings.Split(band, "\n")
		found := make([]glyph, len(strings.Fields(rows[0])))
		for y, row := range rows {
			for i, word := range strings.Fields(row) {
				found[i].width = len(word)
				for x, char := range word {
					if char == '#' {
						found[i].dots = append(found[i].dots, dot{uint8(x), uint8(y)})
					}
				}
			}
		}
		glyphs = append(glyphs, found...)
	}
	return glyphs
}
