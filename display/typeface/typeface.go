// Package typeface makes a [display.Font] of a font file, or of any [font.Face].
//
// A canvas has no smoothing, so a pixel font at the size that it was made for looks
// best. Letters are placed on whole pixels, and are not kerned or joined.
package typeface

import (
	"fmt"
	"image"
	"image/draw"
	"io/fs"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/asset"
)

// maxSize is the largest font, in pixels.
const maxSize = 200

// New returns a font that draws as the face does. It goes on using the face, so nothing else should.
func New(face font.Face) *display.Font {
	return display.NewFont(face.Metrics().Height.Ceil(), func(char rune) (image.Image, int) {
		// Its size is asked first, since a damaged file could give any.
		bounds, _, found := face.GlyphBounds(char)
		if size := bounds.Max.Sub(bounds.Min); !found || max(size.X, size.Y) > fixed.I(display.MaxSide) {
			return nil, 0
		}
		box, mask, corner, advance, found := face.Glyph(fixed.Point26_6{}, char)
		if !found {
			return nil, 0
		}
		picture := image.NewAlpha(box)
		draw.Draw(picture, box, mask, corner, draw.Src)
		return picture, advance.Round()
	})
}

// Load reads a TrueType or OpenType file of up to 32 MiB, or the first font of a collection. size is
// in pixels, from 4 to 200, as in a painting program: capitals are about 0.7 of it.
func Load(files fs.FS, name string, size float64) (f *display.Font, err error) {
	defer asset.Named(name, &err)
	if !(size >= 4 && size <= maxSize) {
		return nil, fmt.Errorf("its size cannot be %g: use 4 to %d pixels", size, maxSize)
	}
	data, err := asset.Read(files, name, 32, "use a version with fewer characters")
	if err != nil {
		return nil, err
	}
	face, err := firstFace(data, size)
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as a font (%w): use a .ttf or .otf file", err)
	}
	return New(face), nil
}

func firstFace(data []byte, size float64) (font.Face, error) {
	collection, err := opentype.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	first, err := collection.Font(0)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(first, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
}
