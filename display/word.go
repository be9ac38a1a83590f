package display

import "math/bits"

// wordWidth is how many pixels fit in a machine word.
const wordWidth = 8

// A word is that many pixels of a sprite's row, a byte each, with the leftmost
// lowest. It is drawn with one load and one store, however many holes it has.
type word struct {
	pix   uint64 // zero in the holes
	solid uint64 // 0xff for each pixel that is not a hole
}

// Each of the paint functions draws a column of words, one in each row, at x.

func paintPlain(rows [][MaxSide]Color, x int, words []word) {
	x = min(max(x, 0), MaxSide-wordWidth) // it is so already, but this spares each row a check
	for i, w := range words[:len(rows)] {
		p := (*[wordWidth]Color)(rows[i][x:])
		storeWord(p, loadWord(p)&^w.solid|w.pix)
	}
}

func paintRemapped(rows [][MaxSide]Color, x int, words []word, m *Remap) {
	x = min(max(x, 0), MaxSide-wordWidth)
	var above word
	var pix uint64
	for i, w := range words[:len(rows)] {
		if w != above { // upright strokes and holes repeat, and recolouring is most of the cost
			above, pix = w, (m.four(w.pix)|m.four(w.pix>>32)<<32)&w.solid
		}
		p := (*[wordWidth]Color)(rows[i][x:])
		storeWord(p, loadWord(p)&^w.solid|pix)
	}
}

// paintMasks paints in one colour.
//
//go:noinline
func paintMasks(rows [][MaxSide]Color, x int, masks []uint64, col Color) {
	x, pix := min(max(x, 0), MaxSide-wordWidth), col.word()
	for i, mask := range masks[:len(rows)] {
		p := (*[wordWidth]Color)(rows[i][x:])
		storeWord(p, loadWord(p)&^mask|pix&mask)
	}
}

func (col Color) word() uint64 { return uint64(col) * 0x0101010101010101 }

// pixelMask selects a word's pixels from first up to end. Either may lie outside it.
func pixelMask(first, end int) uint64 {
	const all = ^uint64(0)
	return all << (8 * max(first, 0)) & (all >> (8 * max(wordWidth-end, 0)))
}

// paintAny can flip, and draws only the pixels in a mask. It leaves out the picture's first skip rows.
func paintAny(rows [][MaxSide]Color, x int, words []word, skip int, mask uint64, style *Style) {
	// At an edge the store stays on the canvas, and the pixels slide within it.
	left := min(max(x, 0), MaxSide-wordWidth)
	toLeft, toRight := 8*max(left-x, 0)&63, 8*max(x-left, 0)&63
	step := 1
	if style.FlipY {
		skip, step = len(words)-1-skip, -1
	}
	for i := range rows {
		w := words[skip+i*step]
		if w.pix, w.solid = w.pix&mask, w.solid&mask; w.solid == 0 {
			continue
		}
		if m := style.Remap; m != nil {
			w.pix = (m.four(w.pix) | m.four(w.pix>>32)<<32) & w.solid
		}
		if style.FlipX {
			w = word{bits.ReverseBytes64(w.pix), bits.ReverseBytes64(w.solid)}
		}
		p := (*[wordWidth]Color)(rows[i][left:])
		storeWord(p, loadWord(p)&^(w.solid>>toLeft<<toRight)|w.pix>>toLeft<<toRight)
	}
}

// four recolours the low four pixels of a word. Eight would be too long to inline.
func (m *Remap) four(w uint64) uint64 {
	return uint64(m[uint8(w)]) | uint64(m[uint8(w>>8)])<<8 | uint64(m[uint8(w>>16)])<<16 | uint64(m[uint8(w>>24)])<<24
}

// loadWord compiles to one load.
func loadWord(p *[wordWidth]Color) uint64 {
	return uint64(p[0]) | uint64(p[1])<<8 | uint64(p[2])<<16 | uint64(p[3])<<24 |
		uint64(p[4])<<32 | uint64(p[5])<<40 | uint64(p[6])<<48 | uint64(p[7])<<56
}

// storeWord compiles to one store.
func storeWord(p *[wordWidth]Color, w uint64) {
	p[0], p[1], p[2], p[3] = Color(w), Color(w>>8), Color(w>>16), Color(w>>24)
	p[4], p[5], p[6], p[7] = Color(w>>32), Color(w>>40), Color(w>>48), Color(w>>56)
}
