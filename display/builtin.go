package display

import (
	_ "embed"
	"strings"
	"unicode"
)

// In each of these the glyphs stand side by side, in bands parted by blank lines.
var (
	//go:embed font.txt
	asciiText string // from the space on, and then the placeholder
	//go:embed latin1.txt
	latin1Text string // latin1Chars
	//go:embed bold.txt
	boldText string // boldChars
	//go:embed accents.txt
	accentsText string // those of accented, plain and then bold
)

const (
	latin1Chars = "¡¢£¤¥¦§¨©ª«¬®¯°±²³´µ¶·¸¹º»¼½¾¿ÆÐ×ØÞßæð÷øþı€Œœ"
	boldChars   = `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !"#%&'()*+,-./:?ÆÐØÞß¡¿£€Œ`
)

// lookalikes are what word processors put in place of plain signs.
var lookalikes = map[rune]string{' ': "\u00a0\u202f", '-': "\u00ad‐‑–—−", '\'': "‘’", '"': "“”„"}

// accented has each accent's letters, and the plain ones that they are made from.
var accented = [...]struct{ letters, bases string }{
	{"ÀÈÌÒÙàèìòù", "AEIOUaeıou"},
	{"ÁÉÍÓÚÝáéíóúý", "AEIOUYaeıouy"},
	{"ÂÊÎÔÛâêîôû", "AEIOUaeıou"},
	{"ÃÑÕãñõ", "ANOano"},
	{"ÄËÏÖÜŸäëïöüÿ", "AEIOUYaeıouy"},
	{"Åå", "Aa"},
	{"Çç", "Cc"},
}

// face is the built-in glyphs of one weight.
type face struct {
	ascii  [unicode.MaxASCII + 1]*glyph // apart, for speed
	others map[rune]*glyph
}

var plainFace, boldFace = loadFaces()

func loadFaces() (plain, bold *face) {
	plain, bold = &face{others: map[rune]*glyph{}}, &face{others: map[rune]*glyph{}}
	for i, g := range parseFont(asciiText) {
		plain.ascii[' '+i] = g.packed()
	}
	plain.add(latin1Chars, parseFont(latin1Text))
	bold.add(boldChars, parseFont(boldText))
	for like, chars := range lookalikes {
		for _, char := range chars {
			plain.others[char], bold.others[char] = plain.ascii[like], bold.ascii[like]
		}
	}
	accents := parseFont(accentsText)
	plain.addAccented(accents[:len(accented)])
	bold.addAccented(accents[len(accented):])
	return plain, bold
}

func (f *face) find(char rune) *glyph {
	if char <= unicode.MaxASCII {
		return f.ascii[char]
	}
	return f.others[char]
}

func (f *face) add(chars string, glyphs []glyph) {
	for i, char := range []rune(chars) {
		if char <= unicode.MaxASCII {
			f.ascii[char] = glyphs[i].packed()
		} else {
			f.others[char] = glyphs[i].packed()
		}
	}
}

func (f *face) addAccented(accents []glyph) {
	for i, row := range accented {
		bases := []rune(row.bases)
		for j, letter := range []rune(row.letters) {
			if base := f.find(bases[j]); base != nil { // bold has no small letters
				f.others[letter] = base.with(accents[i], unicode.ToUpper(letter) == 'Ç')
			}
		}
	}
}

// with returns the letter with an accent over its middle, or under it.
func (g *glyph) with(accent glyph, under bool) *glyph {
	both, top := &glyph{width: max(g.width, accent.width)}, g.dots[0].y-3
	if under {
		top = g.dots[len(g.dots)-1].y + 1
	}
	centre := func(part glyph, y int16) {
		for _, d := range part.dots {
			both.dots = append(both.dots, dot{d.x + int16(both.width-part.width+1)/2, d.y + y})
		}
	}
	centre(*g, 0)
	centre(accent, top)
	return both.packed()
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
						found[i].dots = append(found[i].dots, dot{int16(x), int16(y)})
					}
				}
			}
		}
		glyphs = append(glyphs, found...)
	}
	return glyphs
}
