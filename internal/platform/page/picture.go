package page

import (
	"encoding/binary"

	"github.com/kiosk/kiosk/display"
)

// KindPicture begins a message for files/picture.js. Then come the quarter turns, and then
// 0, or 1 and 256 colours as R, G, B. Then come runs of changed pixels, each after its
// offset and length as 16-bit numbers.
const KindPicture = 0

// span is how many pixels are compared at once.
const span = 16

// MaxPictureSize is the message for a picture in which everything has changed.
// No message is larger: a skipped span saves more bytes than a new run header adds.
const MaxPictureSize = 3 + 3*len(display.Palette{}) + display.Height*(4+display.Width)

// Picture is a canvas and its rotation.
type Picture struct {
	display.Canvas
	Rotate display.Rotation
}

// AppendPicture appends the message that turns a page's copy of old into now.
// A page starts with the zero Picture.
func AppendPicture(m []byte, old, now *Picture) []byte {
	m = append(m, KindPicture, byte(now.Rotate/90))
	if now.Palette == old.Palette {
		m = append(m, 0)
	} else {
		m = append(m, 1)
		for _, c := range &now.Palette {
			m = append(m, c.R, c.G, c.B)
		}
	}
	for y := range now.Pix {
		m = appendRuns(m, y*display.Width, old.Pix[y][:], now.Pix[y][:])
	}
	return m
}

func appendRuns(m []byte, offset int, old, now []display.Color) []byte {
	for x := 0; x < len(now); x += span {
		from := x
		for x < len(now) && [span]display.Color(now[x:]) != [span]display.Color(old[x:]) {
			x += span
		}
		if x == from {
			continue
		}
		m = binary.LittleEndian.AppendUint16(m, uint16(offset+from))
		m = binary.LittleEndian.AppendUint16(m, uint16(x-from))
		for _, c := range now[from:x] {
			m = append(m, byte(c))
		}
	}
	return m
}
