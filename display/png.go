package display

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"path"
	"slices"

	"github.com/kiosk/kiosk/internal/platform/pngfile"
)

// maxPictureSide bounds the memory that one file can take.
const maxPictureSide = 4096

// LoadSprite reads a PNG file of any kind, up to 4096 pixels each way. A pixel that
// is less than half opaque is transparent, and any other is solid.
//
// The sprite is drawn in the colours of p, so give the canvas that palette. A
// colour that p lacks takes the highest entry that is still zero, so number your
// own from the bottom. Entry 0 is never taken. It fails, leaving p as it was, if
// there is no room. A file's own palette order is not kept.
func LoadSprite(files fs.FS, name string, p *Palette) (*Sprite, error) {
	sprites, err := load(files, name, p, func(whole image.Point) (image.Point, error) { return whole, nil })
	if err != nil {
		return nil, err
	}
	return sprites[0], nil
}

// LoadSheet is [LoadSprite] for a file that is a grid of sprites, each w by h
// pixels with no gaps between them. It returns them row by row.
func LoadSheet(files fs.FS, name string, w, h int, p *Palette) ([]*Sprite, error) {
	return load(files, name, p, func(whole image.Point) (image.Point, error) {
		if w < 1 || h < 1 || whole.X%w != 0 || whole.Y%h != 0 {
			return whole, fmt.Errorf("its %dx%d pixels do not divide into sprites of %dx%d: check that size, and export it with no border or spacing",
				whole.X, whole.Y, w, h)
		}
		return image.Pt(w, h), nil
	})
}

func load(files fs.FS, name string, p *Palette, cellOf func(whole image.Point) (image.Point, error)) ([]*Sprite, error) {
	data, err := fs.ReadFile(files, path.Clean(name))
	if err != nil {
		return nil, err
	}
	picture, err := decodePNG(pngfile.Essentials(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	whole := picture.Bounds().Size()
	cell, err := cellOf(whole)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	index, err := p.include(picture)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var sprites []*Sprite
	for y := 0; y < whole.Y; y += cell.Y {
		for x := 0; x < whole.X; x += cell.X {
			sprites = append(sprites, cut(picture, image.Pt(x, y), cell, index))
		}
	}
	return sprites, nil
}

func decodePNG(data []byte) (image.Image, error) {
	const advice = "open it in an editor, and export it as PNG"
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as a PNG (%w): %s", err, advice)
	}
	if max(header.Width, header.Height) > maxPictureSide {
		return nil, fmt.Errorf("it has %dx%d pixels, and the limit is %d each way: scale it down to the size at which it is drawn",
			header.Width, header.Height, maxPictureSide)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged or cut short (%w): %s", err, advice)
	}
	return picture, nil
}

// solidAt returns a pixel as an opaque colour, or false if it counts as transparent.
func solidAt(picture image.Image, x, y int) (color.RGBA, bool) {
	c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
	return color.RGBA{c.R, c.G, c.B, 0xff}, c.A >= 0x80
}

// include adds a picture's colours, and returns the entry for each.
func (p *Palette) include(picture image.Image) (map[color.RGBA]Color, error) {
	index := map[color.RGBA]Color{}
	var free []Color
	for i, c := range slices.Backward(p[:]) {
		switch {
		case c != color.RGBA{}:
			c.A = 0xff
			index[c] = Color(i)
		case i > 0: // a new canvas is filled with 0
			free = append(free, Color(i))
		}
	}
	next, added := *p, 0
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			c, solid := solidAt(picture, x, y)
			if _, known := index[c]; !solid || known {
				continue
			}
			if added == len(free) {
				return nil, fmt.Errorf("it has too many colours: all pictures share one palette, which has room for %d more. "+
					"In your editor, convert it to indexed colour with at most that many, and turn smoothing off", len(free))
			}
			index[c], next[free[added]] = free[added], c
			added++
		}
	}
	*p = next
	return index, nil
}

func cut(picture image.Image, corner, size image.Point, index map[color.RGBA]Color) *Sprite {
	s := newSprite(size.X, size.Y)
	for y := range size.Y {
		for x := range size.X {
			if c, solid := solidAt(picture, corner.X+x, corner.Y+y); solid {
				s.set(x, y, index[c])
			}
		}
	}
	return s
}
