package display

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"iter"

	"github.com/kiosk/kiosk/internal/platform/asset"
)

// LoadSprite is [NewSprite] for a PNG file of any kind. The file's own palette order is not kept.
func LoadSprite(files fs.FS, name string, p *Palette) (s *Sprite, err error) {
	picture, err := asset.PNG(files, name)
	if err != nil {
		return nil, err
	}
	defer asset.Named(name, &err)
	return NewSprite(picture, p)
}

// LoadSheet is [LoadSprite] for a file that is a grid of sprites, each w by h
// pixels with no gaps between them. It returns them row by row.
func LoadSheet(files fs.FS, name string, w, h int, p *Palette) ([]*Sprite, error) {
	next := *p
	sheet, err := LoadSprite(files, name, &next)
	if err != nil {
		return nil, err
	}
	width, height := sheet.Size()
	if w < 1 || h < 1 || width%w != 0 || height%h != 0 {
		return nil, fmt.Errorf("%s: its %dx%d pixels do not divide into sprites of %dx%d: check that size, and export it with no border or spacing",
			name, width, height, w, h)
	}
	var sprites []*Sprite
	for y := 0; y < height; y += h {
		for x := 0; x < width; x += w {
			sprites = append(sprites, sheet.Part(image.Rect(x, y, x+w, y+h)))
		}
	}
	*p = next
	return sprites, nil
}

// NewSprite copies a picture of up to 4096x4096 pixels in all. A pixel that is less than
// half opaque is transparent, and any other is solid.
//
// The sprite is drawn in the colours of p, so give the canvas that palette. A
// colour that p lacks takes the highest entry that is still zero, so number your
// own from the bottom, and write black as {A: 255}.
// Entry 0 goes last, to the darkest colour of the picture that needs it.
//
// If there are too few entries, like colours share one, and up to half are left for later pictures. If
// that would change the picture by over 3% on average, it fails and leaves p as it was.
func NewSprite(picture image.Image, p *Palette) (*Sprite, error) {
	sprites, err := NewSprites([]image.Image{picture}, p)
	if err != nil {
		return nil, err
	}
	return sprites[0], nil
}

// NewSprites is [NewSprite] for pictures whose colours are chosen together, as a map's tiles should be.
func NewSprites(pictures []image.Image, p *Palette) ([]*Sprite, error) {
	for _, picture := range pictures {
		if err := asset.CheckPicture(picture.Bounds().Size()); err != nil {
			return nil, err
		}
	}
	entryOf, err := p.include(func(yield func(color.RGBA) bool) {
		for _, picture := range pictures {
			for _, c := range solidPixels(picture) {
				if !yield(c) {
					return
				}
			}
		}
	})
	if err != nil {
		return nil, err
	}
	sprites := make([]*Sprite, len(pictures))
	for i, picture := range pictures {
		box := picture.Bounds()
		sprites[i] = newSprite(max(box.Dx(), 0), max(box.Dy(), 0))
		for at, c := range solidPixels(picture) {
			sprites[i].set(at.X-box.Min.X, at.Y-box.Min.Y, entryOf(c))
		}
	}
	return sprites, nil
}

// solidPixels gives those that are at least half opaque, row by row, as opaque colours.
func solidPixels(picture image.Image) iter.Seq2[image.Point, color.RGBA] {
	return func(yield func(image.Point, color.RGBA) bool) {
		box := picture.Bounds()
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
				if c.A >= 0x80 && !yield(image.Pt(x, y), color.RGBA{c.R, c.G, c.B, 0xff}) {
					return
				}
			}
		}
	}
}
