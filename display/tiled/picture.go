package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/asset"
)

// tint multiplies colours. Its alpha has a layer's opacity too.
type tint color.NRGBA

var untinted = tint{0xff, 0xff, 0xff, 0xff}

func (t tint) of(c color.NRGBA) color.NRGBA {
	times := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 0x7f) / 0xff) }
	return color.NRGBA{times(t.R, c.R), times(t.G, c.G), times(t.B, c.B), times(t.A, c.A)}
}

func (t tint) faded(opacity *float64) tint {
	t.A = uint8(float64(t.A)*min(max(orElse(opacity, 1), 0), 1) + 0.5)
	return t
}

func (f pictured) given() bool {
	return f.Image != "" || f.XMLImage.Source != "" || f.XMLImage.Data != nil
}

// picture is a PNG, and the colour in it that stands for transparent.
type picture struct {
	image.Image
	key colour
}

func (l *loader) picture(from string, f pictured) (p picture, err error) {
	source := cmp.Or(f.Image, f.XMLImage.Source)
	switch {
	case f.XMLImage.Data != nil || strings.HasPrefix(source, "data:"):
		return p, errors.New("a picture inside the file is not supported: save it as a PNG")
	case source == "":
		return p, errors.New("it has no picture: erase it from the map")
	}
	p.key = cmp.Or(f.TransparentColor, f.XMLImage.Trans)
	p.Image, err = cached(l.pictures, beside(from, source), func(name string) (image.Image, error) {
		decoded, err := asset.PNG(l.files, name)
		if err != nil {
			return nil, err
		}
		return decoded, l.decoded.Spend(decoded.Bounds().Dx(), decoded.Bounds().Dy())
	})
	return p, err
}

// draft is a sprite that is filled in last, when the colours of all are known.
type draft struct {
	picture image.Image
	sprite  *display.Sprite
}

func (l *loader) finishDrafts(p *display.Palette) error {
	var pictures []image.Image
	for _, d := range l.drafts {
		pictures = append(pictures, d.picture)
	}
	sprites, err := display.NewSprites(pictures, p)
	for i, s := range sprites {
		*l.drafts[i].sprite = *s
	}
	return err
}

// cut flips and tints once, so that drawing need not.
func (l *loader) cut(p picture, part image.Rectangle, flips Flips, look tint) (draft, error) {
	if part.Empty() || !part.In(p.Bounds()) {
		return draft{}, fmt.Errorf("it is at %v, outside its picture of %v: erase it from the map", part, p.Bounds().Size())
	}
	size := part.Size()
	if flips.Diagonal {
		size = image.Pt(size.Y, size.X)
	}
	if err := l.pixels.Spend(size.X, size.Y); err != nil {
		return draft{}, err
	}
	made := image.NewNRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		to := image.Pt(i%size.X, i/size.X)
		from := to
		if flips.X {
			from.X = size.X - 1 - to.X
		}
		if flips.Y {
			from.Y = size.Y - 1 - to.Y
		}
		if flips.Diagonal {
			from = image.Pt(from.Y, from.X)
		}
		if c := color.NRGBAModel.Convert(p.At(part.Min.X+from.X, part.Min.Y+from.Y)).(color.NRGBA); !p.key.given || c != p.key.NRGBA {
			made.SetNRGBA(to.X, to.Y, look.of(c))
		}
	}
	l.drafts = append(l.drafts, draft{made, new(display.Sprite)})
	return l.drafts[len(l.drafts)-1], nil
}
