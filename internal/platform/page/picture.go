package page

import (
	"encoding/binary"

	"github.com/kiosk/kiosk/display"
)

// KindPicture begins a message for files/picture.js. Then come the quarter turns, plus 4 for a tube, the width and
// the height, and then 0, or 1 and 256 colours as R, G, B. Then come runs of changed pixels, each
// after its x, y and length. Sizes and places are 16-bit numbers. A new size starts from colour 0.
const KindPicture = 0

// span is how many pixels are compared at once.
const span = 16

// Picture is a canvas, and how the page is to show it.
type Picture struct {
	display.Canvas
	View display.View // but for its Rect, which the page chooses
}

// Set makes p a copy of a canvas.
func (p *Picture) Set(c *display.Canvas, v display.View) {
	p.CopyFrom(c)
	p.View = v
}

// Update is [Picture.Set] for a page's copy. It appends the message that does the same
// on the page, which starts with the zero Picture.
func (p *Picture) Update(m []byte, c *display.Canvas, v display.View) []byte {
	w, h := c.Size()
	p.Resize(w, h)
	look := byte(v.Rotate / 90)
	if v.Tube {
		look += 4
	}
	m = appendNumbers(append(m, KindPicture, look), w, h)
	if c.Palette == p.Palette {
		m = append(m, 0)
	} else {
		m = append(m, 1)
		for _, colour := range &c.Palette {
			m = append(m, colour.R, colour.G, colour.B)
		}
	}
	for y := range h {
		m = appendRuns(m, y, w, &p.Pix[y], &c.Pix[y])
	}
	p.Set(c, v)
	return m
}

func appendRuns(m []byte, y, width int, old, now *[display.MaxSide]display.Color) []byte {
	for x := 0; x < width; x += span {
		from := x
		for x < width && [span]display.Color(now[x:]) != [span]display.Color(old[x:]) {
			x += span
		}
		if run := now[from:min(x, width)]; len(run) > 0 {
			m = appendNumbers(m, from, y, len(run))
			for _, c := range run {
				m = append(m, byte(c))
			}
		}
	}
	return m
}

func appendNumbers(m []byte, numbers ...int) []byte {
	for _, n := range numbers {
		m = binary.LittleEndian.AppendUint16(m, uint16(n))
	}
	return m
}
