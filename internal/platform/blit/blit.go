// Package blit scales and rotates a canvas into a screen's memory.
//
// That memory is uncached and slow, so a [Writer] never reads it. It remembers
// the small canvas that it last wrote, and writes only where the new one differs.
package blit

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
	"slices"

	"github.com/kiosk/kiosk/display"
)

// span is how many canvas pixels are compared at once: one machine word, which
// at 1080p is three cache lines of each screen row.
const span = 8

// A row is one line of the canvas after rotation. It is compared a block at a time, so
// that a bit for each span fits a word, and the usual canvas is one block wide.
type (
	row   = [display.MaxSide]display.Color
	block = [blockWidth]display.Color
)

const blockWidth = display.MaxSide / 2

// Writer keeps one [Buffer] up to date.
type Writer struct {
	buf Buffer

	// What the buffer holds, once written is set.
	written  bool
	view     display.View
	palette  display.Palette
	size     image.Point // of the rotated canvas
	previous []block     // each row's first, and then each row's second

	left, top   [display.MaxSide + 1]int // where each column (in bytes) and row starts
	patterns    [len(display.Palette{})]pattern
	rotated     row
	line, black []byte // one screen row each, in ordinary memory

	sixfold bool                            // whether paintSixfold suits the view
	words   [len(display.Palette{})]uint64  // the start of each pattern
	spans   [blockWidth / span][span]uint64 // a block's words, on their way to the screen
}

// New returns a Writer for b, whose present contents do not matter.
func New(b Buffer) *Writer {
	size := b.Width*b.Format.Bits/8 + len(pattern{}) // the last pattern may run past the end of the row
	w := &Writer{buf: b, line: make([]byte, size), black: make([]byte, size)}
	black := b.Format.pattern(color.RGBA{})
	for i := 0; i < size; i += len(black) {
		copy(w.black[i:], black[:])
	}
	return w
}

// Write makes the buffer show c where v says, and black elsewhere. Each screen
// pixel takes the colour of the canvas pixel under its centre. Whatever part of
// the view is off the buffer is left out. Write allocates only for a canvas that is larger than any before.
func (w *Writer) Write(c *display.Canvas, v display.View) {
	size := image.Pt(c.Size())
	if v.Rotate%180 != 0 {
		size = image.Pt(size.Y, size.X)
	}
	moved := !w.written || v != w.view || size != w.size
	if moved {
		w.place(v, size)
		w.paintBorder()
	}
	all := moved || c.Palette != w.palette
	if all {
		w.palette = c.Palette
		for i, colour := range &c.Palette {
			w.patterns[i] = w.buf.Format.pattern(colour)
			w.words[i] = binary.NativeEndian.Uint64(w.patterns[i][:])
		}
	}
	w.written = true
	for y := range size.Y {
		r := w.row(c, y)
		for x := 0; x < size.X; x += blockWidth {
			now, previous := (*block)(r[x:]), &w.previous[x/blockWidth*size.Y+y]
			switch {
			case all:
				w.paint(r, y, x, x+blockWidth)
			case *now == *previous:
				continue
			default:
				w.paintChanges(r, y, x, changedSpans(now, previous))
			}
			*previous = *now
		}
	}
}

// Forget makes the next Write paint everything, for when something else may have
// drawn in the buffer.
func (w *Writer) Forget() { w.written = false }

// place works out which screen pixels each canvas column and row covers.
func (w *Writer) place(v display.View, size image.Point) {
	blocks := (size.X + blockWidth - 1) / blockWidth * size.Y
	w.view, w.size, w.previous = v, size, slices.Grow(w.previous[:0], blocks)[:blocks]
	for i := range w.left {
		w.left[i] = edge(i, size.X, v.Rect.Min.X, v.Rect.Dx(), w.buf.Width) * w.buf.Format.Bits / 8
		w.top[i] = edge(i, size.Y, v.Rect.Min.Y, v.Rect.Dy(), w.buf.Height)
	}
	w.sixfold = w.isSixfold()
}

// edge returns the first screen pixel whose centre is in or past cell i, when n
// cells are stretched over size pixels from start, and the screen ends at limit.
func edge(i, n, start, size, limit int) int {
	at := start + (2*max(size, 0)*min(i, n)+n-1)/(2*n)
	return min(max(at, 0), limit)
}

// row returns line y of the rotated canvas. It is valid until the next call.
func (w *Writer) row(c *display.Canvas, y int) *row {
	rotated, lastY := w.rotated[:w.size.X], w.size.Y-1
	switch lastX := len(rotated) - 1; w.view.Rotate {
	case 90:
		for x := range rotated {
			rotated[x] = c.Pix[lastX-x][y]
		}
	case 180:
		for x, colour := range c.Pix[lastY-y][:len(rotated)] {
			rotated[lastX-x] = colour
		}
	case 270:
		for x := range rotated {
			rotated[x] = c.Pix[x][lastY-y]
		}
	default:
		return &c.Pix[y]
	}
	return &w.rotated
}

// paintChanges paints each run of changed spans, in the block that starts at x.
func (w *Writer) paintChanges(r *row, y, x int, changed uint64) {
	for changed != 0 {
		from := bits.TrailingZeros64(changed)
		to := from + bits.TrailingZeros64(^(changed >> from))
		w.paint(r, y, x+from*span, x+to*span)
		changed = changed >> to << to
	}
}

// changedSpans has a bit for each of a block's 40 spans, set if the two differ there.
func changedSpans(now, previous *block) (changed uint64) {
	type four = [4 * span]display.Color // to spare most of the loop's own cost
	_, _ = now[0], previous[0]          // checks for nil once, and not for each span
	for x := blockWidth - len(four{}); x >= 0; x -= len(four{}) {
		a, b := (*four)(now[x:]), (*four)(previous[x:])
		changed = shiftIn(shiftIn(changed, a[3*span:], b[3*span:]), a[2*span:], b[2*span:])
		changed = shiftIn(shiftIn(changed, a[span:], b[span:]), a[:], b[:])
	}
	return changed
}

// shiftIn appends a bit that is set if the first spans of a and b differ.
func shiftIn(bits uint64, a, b []display.Color) uint64 {
	bits <<= 1
	if *(*[span]display.Color)(a) != *(*[span]display.Color)(b) {
		bits++
	}
	return bits
}

// paint enlarges columns from..to of row y once, and copies the result to each
// screen row that shows it. Both ends are multiples of span, and may be past the canvas.
func (w *Writer) paint(r *row, y, from, to int) {
	if to = min(to, w.size.X); from >= to {
		return
	}
	if w.sixfold {
		w.paintSixfold(r, y, from/span, to/span)
		return
	}
	line, ends := w.line, w.left[from+1:to+1]
	start := w.left[from]
	for i, colour := range r[from:to] {
		// A pattern may run past this pixel. The next pixel overwrites the excess.
		for at := start; at < ends[i]; at += len(pattern{}) {
			*(*pattern)(line[at:]) = w.patterns[colour]
		}
		start = ends[i]
	}
	w.fill(w.top[y], w.top[y+1], w.left[from], w.left[to], line)
}

func (w *Writer) paintBorder() {
	top, bottom := w.top[0], w.top[w.size.Y]
	width := w.buf.Width * w.buf.Format.Bits / 8
	w.fill(0, top, 0, width, w.black)
	w.fill(top, bottom, 0, w.left[0], w.black)
	w.fill(top, bottom, w.left[w.size.X], width, w.black)
	w.fill(bottom, w.buf.Height, 0, width, w.black)
}

// fill copies bytes left..right of line to the same place in rows top..bottom.
func (w *Writer) fill(top, bottom, left, right int, line []byte) {
	run := line[left:right]
	for y := top; y < bottom; y++ {
		copy(w.buf.Pix[y*w.buf.Pitch+left:], run)
	}
}
