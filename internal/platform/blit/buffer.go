package blit

import (
	"encoding/binary"
	"image/color"
)

// Buffer is the memory that a screen shows.
type Buffer struct {
	// Pix holds Height rows. The last need not be padded to Pitch.
	Pix           []byte
	Width, Height int
	// Pitch is the number of bytes from one row to the next.
	Pitch  int
	Format Format
}

// Format says where the colours are in a little-endian pixel.
type Format struct {
	// Bits is the size of a pixel: 16 or 32.
	Bits                    int
	Red, Green, Blue, Alpha Field
}

// Field is a run of at most 16 bits in a pixel. The zero Field is absent.
type Field struct{ Offset, Length uint32 }

// The formats that DRM knows by these names.
var (
	XRGB8888 = Format{Bits: 32, Red: Field{16, 8}, Green: Field{8, 8}, Blue: Field{0, 8}}
	ABGR8888 = Format{Bits: 32, Red: Field{0, 8}, Green: Field{8, 8}, Blue: Field{16, 8}, Alpha: Field{24, 8}}
	RGB565   = Format{Bits: 16, Red: Field{11, 5}, Green: Field{5, 6}, Blue: Field{0, 5}}
)

// A pattern is one colour repeated, so that a single wide store paints a whole
// enlarged pixel, whatever the format.
type pattern [32]byte

func (f Format) pattern(c color.RGBA) (b pattern) {
	pixel := f.Red.pack(c.R) | f.Green.pack(c.G) | f.Blue.pack(c.B) | f.Alpha.pack(0xff)
	if f.Bits == 16 {
		pixel |= pixel << 16
	}
	for i := 0; i < len(b); i += 4 {
		binary.LittleEndian.PutUint32(b[i:], pixel)
	}
	return b
}

// pack scales an 8-bit level to the field's length, and shifts it into place.
func (f Field) pack(level uint8) uint32 {
	return uint32(level) * 0x101 >> (16 - f.Length) << f.Offset
}
