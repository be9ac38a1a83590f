package display

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"iter"
	"slices"

	"github.com/kiosk/kiosk/internal/platform/asset"
)

// LoadSprite is [NewSprite] for a PNG file of any kind, up to 4096 pixels each way.
// The file's own palette order is not kept.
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

// NewSprite copies a picture of up to 4096 pixels each way. A pixel that is less than
// half opaque is transparent, and any other is solid.
//
// The sprite is drawn in the colours of p, so give the canvas that palette. A
// colour that p lacks takes the highest entry that is still zero, so number your
// own from the bottom. Entry 0 goes last, to the darkest colour of the picture that
// needs it. It fails, leaving p as it was, if there is no room.
func NewSprite(picture image.Image, p *Palette) (*Sprite, error) {
	box := picture.Bounds()
	if max(box.Dx(), box.Dy()) > asset.MaxSide {
		return nil, fmt.Errorf("the picture has %dx%d pixels, and the limit is %d each way", box.Dx(), box.Dy(), asset.MaxSide)
	}
	index, err := p.include(picture)
	if err != nil {
		return nil, err
	}
	s := newSprite(max(box.Dx(), 0), max(box.Dy(), 0))
	for at, c := range solidPixels(picture) {
		s.set(at.X-box.Min.X, at.Y-box.Min.Y, index[c])
	}
	return s, nil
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

// include adds a picture's colours, and returns the entry for each.
func (p *Palette) include(picture image.Image) (map[color.RGBA]Color, error) {
	index := map[color.RGBA]Color{}
	var free []Color
	for i, c := range slices.Backward(p[:]) {
		if c == (color.RGBA{}) {
			free = append(free, Color(i))
		} else {
			c.A = 0xff
			index[c] = Color(i)
		}
	}
	var added []color.RGBA
	for _, c := range solidPixels(picture) {
		if _, known := index[c]; known {
			continue
		}
		if len(added) == len(free) {
			return nil, fmt.Errorf("it has too many colours: all pictures share one palette of 256, which has room for %d more. "+
				"In your editor, convert it to indexed colour with at most that many, and turn smoothing off", len(free))
		}
		index[c], added = 0, append(added, c)
	}
	if n := len(added); n > 0 && free[n-1] == 0 { // a new canvas is filled with 0, which should stay as near black as it can
		light := func(c color.RGBA) int { return int(c.R) + int(c.G) + int(c.B) }
		darkest := slices.Index(added, slices.MinFunc(added, func(a, b color.RGBA) int { return cmp.Compare(light(a), light(b)) }))
		added[darkest], added[n-1] = added[n-1], added[darkest]
	}
	for i, c := range added {
		index[c], p[free[i]] = free[i], c
	}
	return index, nil
}
