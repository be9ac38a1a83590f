package folder

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// orientation is Exif's number for how a camera was held: 1 to 4 are flips, and 5 to 8 also swap the axes.
type orientation uint16

// orientationOf returns 0 if the file does not say.
func orientationOf(file []byte) orientation {
	const header, entrySize, tag, reach = 8, 12, 0x112, 128 << 10
	_, tiff, _ := bytes.Cut(file[:min(len(file), reach)], []byte("Exif\x00\x00"))
	if len(tiff) < header {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	list := tiff[min(uint64(order.Uint32(tiff[4:])), uint64(len(tiff)-2)):]
	for entry := range slices.Chunk(list[2:min(len(list), 2+entrySize*int(order.Uint16(list)))], entrySize) {
		if len(entry) == entrySize && order.Uint16(entry) == tag {
			return orientation(order.Uint16(entry[8:]))
		}
	}
	return 0
}

// upright is a picture as a viewer shows it.
type upright struct {
	image.Image
	held     orientation
	backdrop uint32 // the grey behind what is transparent
}

// shown puts dark art on a light backdrop, and any other on black.
func shown(picture image.Image, held orientation) upright {
	const samples = 64
	var light, solid uint32
	for i := range samples * samples {
		r, g, b, a := picture.At(i%samples*picture.Bounds().Dx()/samples, i/samples*picture.Bounds().Dy()/samples).RGBA()
		light, solid = light+max(r, g, b), solid+a
	}
	if light < solid/4 {
		return upright{picture, held, 0xdddd}
	}
	return upright{picture, held, 0}
}

func (u upright) swaps() bool { return 5 <= u.held && u.held <= 8 }

func (u upright) Bounds() image.Rectangle {
	size := u.Image.Bounds().Size()
	if u.swaps() {
		size.X, size.Y = size.Y, size.X
	}
	return image.Rectangle{Max: size}
}

func (u upright) At(x, y int) color.Color {
	stored := u.Image.Bounds()
	if u.swaps() {
		x, y = y, x
	}
	if u.held == 2 || u.held == 3 || u.held == 7 || u.held == 8 {
		x = stored.Dx() - 1 - x
	}
	if u.held == 3 || u.held == 4 || u.held == 6 || u.held == 7 {
		y = stored.Dy() - 1 - y
	}
	r, g, b, a := u.Image.At(x, y).RGBA()
	behind := u.backdrop * (0xffff - a) / 0xffff
	return color.RGBA64{uint16(r + behind), uint16(g + behind), uint16(b + behind), 0xffff}
}
