package tiled

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/asset"
)

// tileset makes a sprite only of a tile that is used, so that the others take no colour and no memory.
type tileset struct {
	tilesetFile
	path string // of the file that it is in
	byID map[int]*tileFile
}

// numbered is a tileset as a map or a template refers to it.
type numbered struct {
	first uint32
	*tileset
}

// variant is one way in which a tile looks.
type variant struct {
	set   *tileset
	id    int
	flips Flips
	tint  tint
}

// tileset returns one that is in a file, or that the file refers to.
func (l *loader) tileset(from string, f tilesetFile) (n numbered, err error) {
	if n.first = f.FirstGID; f.Source == "" {
		n.tileset, err = newTileset(from, f)
		return n, err
	}
	n.tileset, err = cached(l.outside, beside(from, f.Source), func(name string) (_ *tileset, err error) {
		defer asset.Named(name, &err)
		if f, err = read[tilesetFile](l, name); err != nil {
			return nil, err
		}
		return newTileset(name, f)
	})
	return n, err
}

func newTileset(path string, f tilesetFile) (*tileset, error) {
	if f.TileRenderSize == "grid" || f.FillMode == "preserve-aspect-fit" {
		return nil, fmt.Errorf("the tileset %q scales its tiles, which is not supported: set its Tile Render Size to Tile Size, and its Fill Mode to Stretch", f.Name)
	}
	s := &tileset{f, path, map[int]*tileFile{}}
	for i, t := range f.Tiles {
		s.byID[t.ID] = &f.Tiles[i]
	}
	return s, nil
}

// setOf returns the tileset that has a gid, and its ID there.
func setOf(sets []numbered, g gid) (*tileset, int) {
	for _, n := range slices.Backward(sets) {
		if n.first <= g.number() {
			return n.tileset, int(g.number() - n.first)
		}
	}
	return nil, 0
}

// tile returns nil for an empty cell.
func (l *loader) tile(sets []numbered, g gid, look tint) (*Tile, error) {
	if g.number() == 0 {
		return nil, nil
	}
	set, id := setOf(sets, g)
	if set == nil {
		return nil, fmt.Errorf("the tile %d is in no tileset", g.number())
	}
	return cached(l.tiles, variant{set, id, g.flips(), look}, l.newTile)
}

func (l *loader) newTile(v variant) (t *Tile, err error) {
	f, offset := orElse(v.set.byID[v.id], tileFile{}), v.set.TileOffset
	t = &Tile{ID: v.id, Class: cmp.Or(f.Class, f.Type), Flipped: v.flips, offset: image.Pt(int(offset.X), int(offset.Y))}
	if len(f.Animation) == 0 {
		f.Animation = []frameFile{{TileID: v.id}}
	}
	if err := l.entries.Spend(len(f.Animation), 1); err != nil {
		return nil, err
	}
	for _, frame := range f.Animation {
		v.id = frame.TileID
		s, err := cached(l.sprites, v, l.newSprite)
		if err != nil {
			return nil, fmt.Errorf("tile %d of the tileset %q: %w", v.id, v.set.Name, err)
		}
		t.size = s.picture.Bounds().Union(image.Rectangle{Max: t.size}).Max
		t.Frames = append(t.Frames, display.Frame{Sprite: s.sprite, Duration: time.Duration(frame.Duration) * time.Millisecond})
	}
	t.Properties, err = l.properties(nil, f.Properties)
	return t, err
}

// newSprite cuts a tile from its tileset's picture, or in a collection from its own.
func (l *loader) newSprite(v variant) (draft, error) {
	set, own := v.set, orElse(v.set.byID[v.id], tileFile{})
	if !set.given() {
		p, err := l.picture(set.path, own.pictured)
		if err != nil {
			return draft{}, err
		}
		return l.cut(p, cmp.Or(own.rect(), p.Bounds()), v.flips, v.tint)
	}
	p, err := l.picture(set.path, set.pictured)
	if err != nil {
		return draft{}, err
	}
	size, gap, margin := image.Pt(int(set.TileWidth), int(set.TileHeight)), int(set.Spacing), int(set.Margin)
	columns := max((p.Bounds().Dx()-margin+gap)/max(size.X+gap, 1), 1)
	corner := image.Pt(margin+v.id%columns*(size.X+gap), margin+v.id/columns*(size.Y+gap))
	return l.cut(p, image.Rectangle{corner, corner.Add(size)}, v.flips, v.tint)
}
