package asset

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math"
)

// MaxPixels is the most that a picture has, which bounds the memory that one file can take.
const MaxPixels = 4096 * 4096

const smaller = "scale it down to the size at which it is drawn"

// CheckPicture fails if a picture is too large. A sheet that is one long strip is not.
func CheckPicture(size image.Point) error {
	if max(size.X, size.Y) > math.MaxInt16 || size.X*size.Y > MaxPixels {
		return fmt.Errorf("it has %dx%d pixels, and the limit is 4096x4096 in all, and %d either way: %s", size.X, size.Y, math.MaxInt16, smaller)
	}
	return nil
}

// PNG reads a picture. An error has the file's name.
func PNG(files fs.FS, name string) (picture image.Image, err error) {
	defer Named(name, &err)
	const advice = "open it in an editor, and export it as PNG"
	data, err := Read(files, name, 64, smaller)
	if err != nil {
		return nil, err
	}
	data = PNGEssentials(data)
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as a PNG (%w): %s", err, advice)
	}
	if err := CheckPicture(image.Pt(header.Width, header.Height)); err != nil {
		return nil, err
	}
	if picture, err = png.Decode(bytes.NewReader(data)); err != nil {
		return nil, fmt.Errorf("it is damaged or cut short (%w): %s", err, advice)
	}
	return picture, nil
}

const signature = "\x89PNG\r\n\x1a\n"

// PNGEssentials leaves out the chunks that do not change a pixel, such as a colour profile, on
// which some editors put a wrong checksum. Any other kind of file is returned as it is.
func PNGEssentials(file []byte) []byte {
	const frame = 12 // a chunk's length, name and checksum
	rest, isPNG := bytes.CutPrefix(file, []byte(signature))
	if !isPNG {
		return file
	}
	kept := append(make([]byte, 0, len(file)), signature...)
	for len(rest) >= frame {
		size := min(uint64(binary.BigEndian.Uint32(rest))+frame, uint64(len(rest)))
		if name := rest[4:8]; name[0] < 'a' || string(name) == "tRNS" {
			kept = append(kept, rest[:size]...)
		}
		rest = rest[size:]
	}
	return kept
}
