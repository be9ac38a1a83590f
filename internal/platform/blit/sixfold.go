package blit

import (
	"runtime"
	"unsafe"
)

// At 1080p, the usual mode and the costliest, each canvas pixel is six screen
// pixels wide. With 32 bits to each, that is exactly three machine words.
const sixfoldBytes = 6 * 4

// isSixfold reports whether the placed canvas is whole spans, with every column that wide.
func (w *Writer) isSixfold() bool {
	for x := range w.size.X {
		if w.left[x+1]-w.left[x] != sixfoldBytes {
			return false
		}
	}
	return w.size.X%span == 0
}

// A sixfoldSpan is a span's part of one screen row.
type sixfoldSpan [3 * span]uint64

// paintSixfold is paint for spans from..to of such a canvas. It stores each colour
// straight from a register, which on arm64 takes under half the instructions of enlarging
// a line and copying it. Each screen row is still written as one run, in order.
func (w *Writer) paintSixfold(r *row, y, from, to int) {
	top, bottom := w.top[y], w.top[y+1]
	if top == bottom {
		return
	}
	spans, colours, words := w.spans[:to-from], r[from*span:], &w.words
	for i := range spans {
		s, c := &spans[i], colours[i*span:i*span+span:i*span+span]
		s[0], s[1], s[2], s[3] = words[c[0]], words[c[1]], words[c[2]], words[c[3]]
		s[4], s[5], s[6], s[7] = words[c[4]], words[c[5]], words[c[6]], words[c[7]]
	}
	left, right := w.left[from*span], w.left[to*span]
	if runtime.GOARCH == "amd64" { // where copy's stores are four times as wide as these
		storeSixfold(spans, w.line[left:right], 1, 0)
		w.fill(top, bottom, left, right, w.line)
		return
	}
	pitch := w.buf.Pitch
	storeSixfold(spans, w.buf.Pix[top*pitch+left:(bottom-1)*pitch+right], bottom-top, pitch)
}

// storeSixfold checks no bounds, so block must end where the last line's spans do.
func storeSixfold(spans [][span]uint64, block []byte, lines, pitch int) {
	last := &spans[len(spans)-1]
	for line := range lines {
		// Stores made through encoding/binary would not be paired into wide ones.
		// On arm64 a span takes 20 instructions with these pointers, and 23 with an index.
		s, out := &spans[0], (*sixfoldSpan)(unsafe.Pointer(&block[line*pitch]))
		for ; ; s, out = next(s), next(out) {
			a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
			out[0], out[1], out[2], out[3], out[4], out[5] = a, a, a, b, b, b
			out[6], out[7], out[8], out[9], out[10], out[11] = c, c, c, d, d, d
			out[12], out[13], out[14], out[15], out[16], out[17] = e, e, e, f, f, f
			out[18], out[19], out[20], out[21], out[22], out[23] = g, g, g, h, h, h
			if s == last {
				break
			}
		}
	}
}

// next returns the element after p in its array.
func next[T any](p *T) *T { return (*T)(unsafe.Add(unsafe.Pointer(p), unsafe.Sizeof(*p))) }
