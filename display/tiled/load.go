package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/asset"
)

// Load reads a map, and the tilesets, templates and PNGs that it refers to, which must be among the same
// files. It uses p as [display.NewSprite] does, for the tiles that the map has, and leaves it as it was if it fails.
//
// A file may have 16 MiB. A map may have 4 million cells in all its layers, 250,000 objects, properties and other
// entries, and 4096x4096 pixels in all its different tiles.
func Load(files fs.FS, name string, p *display.Palette) (_ *Map, err error) {
	defer asset.Named(name, &err)
	cells := asset.Budget{Limit: 4_000_000, What: "cells in its layers: divide it into several"}
	l := &loader{
		files: files, path: name, entries: asset.Entries(), pixels: asset.Pixels(), cells: cells, span: cells,
		decoded: asset.Budget{Limit: 4 * asset.MaxPixels, What: "pixels in its pictures: use fewer tilesets"},
		outside: map[string]*tileset{}, templates: map[string]template{}, pictures: map[string]image.Image{},
		tiles: map[variant]*Tile{}, sprites: map[variant]draft{},
	}
	if l.file, err = read[mapFile](l, name); err != nil {
		return nil, err
	}
	if err := l.build(); err != nil {
		return nil, err
	}
	if err := l.finishDrafts(p); err != nil {
		return nil, err
	}
	if c := l.file.BackgroundColor; c.A >= 0x80 {
		l.made.background = new(p.FindOrAdd(color.RGBA{c.R, c.G, c.B, 0xff}))
	}
	return l.made, nil
}

const maxTileSide = 4096

type loader struct {
	files fs.FS
	path  string
	file  mapFile
	made  *Map

	entries, pixels, decoded asset.Budget
	cells, span              asset.Budget // as stored, and with the gaps between chunks

	tilesets  []numbered
	outside   map[string]*tileset
	templates map[string]template
	pictures  map[string]image.Image
	tiles     map[variant]*Tile
	sprites   map[variant]draft
	drafts    []draft
}

func (l *loader) build() (err error) {
	f := &l.file
	switch {
	case f.Orientation == "":
		return errors.New("it is not a map: load the .tmx or .tmj file that Tiled saves")
	case f.Orientation != "orthogonal":
		return fmt.Errorf("the orientation %q is not supported: in Map Properties, choose Orthogonal", f.Orientation)
	case min(f.TileWidth, f.TileHeight) < 1 || max(f.TileWidth, f.TileHeight) > maxTileSide:
		return fmt.Errorf("its tiles cannot have %dx%d pixels: use 1 to %d each way", f.TileWidth, f.TileHeight, maxTileSide)
	}
	m := &Map{TileSize: image.Pt(f.TileWidth, f.TileHeight), byClass: map[string]*Tile{}}
	if l.made = m; !f.Infinite {
		m.Bounds = image.Rect(0, 0, f.Width*f.TileWidth, f.Height*f.TileHeight)
	}
	if m.Properties, err = l.properties(nil, f.Properties); err != nil {
		return err
	}
	if err := l.addTilesets(); err != nil {
		return err
	}
	top := Layer{Visible: true, parallax: vector{1, 1}, origin: vector{f.ParallaxOriginX, f.ParallaxOriginY}, tileSize: m.TileSize, order: image.Pt(1, 1)}
	if strings.HasPrefix(f.RenderOrder, "left") {
		top.order.X = -1
	}
	if strings.HasSuffix(f.RenderOrder, "up") {
		top.order.Y = -1
	}
	return l.addLayers(f.Layers, top, untinted)
}

func (l *loader) addTilesets() error {
	for _, f := range l.file.Tilesets {
		set, err := l.tileset(l.path, f)
		if err != nil {
			return err
		}
		l.tilesets = append(l.tilesets, set)
		for _, t := range set.Tiles {
			if class := cmp.Or(t.Class, t.Type); class != "" && l.made.byClass[class] == nil {
				if l.made.byClass[class], err = cached(l.tiles, variant{set: set.tileset, id: t.ID, tint: untinted}, l.newTile); err != nil {
					return err
				}
			}
		}
	}
	slices.SortStableFunc(l.tilesets, func(a, b numbered) int { return cmp.Compare(a.first, b.first) })
	return nil
}

// addLayers adds the layers of a group, or of the map.
func (l *loader) addLayers(files []layerFile, group Layer, look tint) error {
	for i := range files {
		if err := l.addLayer(&files[i], group, look); err != nil {
			return fmt.Errorf("the layer %.40q: %w", files[i].Name, err)
		}
	}
	return nil
}

// addLayer begins with a copy of the group that the layer is in.
func (l *loader) addLayer(f *layerFile, layer Layer, look tint) (err error) {
	if f.Mode != "" && f.Mode != "normal" {
		return fmt.Errorf("the blend mode %q is not supported: choose Normal", f.Mode)
	}
	layer.Name, layer.Class, layer.Visible = f.Name, f.Class, layer.Visible && orElse(f.Visible, true)
	layer.offset = layer.offset.Add(vector{f.OffsetX, f.OffsetY}.rounded())
	layer.parallax = vector{layer.parallax.X * orElse(f.ParallaxX, 1), layer.parallax.Y * orElse(f.ParallaxY, 1)}
	if look = look.faded(f.Opacity); f.TintColor.given {
		look = tint(look.of(f.TintColor.NRGBA))
	}
	if layer.Properties, err = l.properties(layer.Properties, f.Properties); err != nil {
		return err
	}
	switch cmp.Or(f.XMLName.Local, f.Type) {
	case "group":
		return l.addLayers(f.Layers, layer, look)
	case "layer", "tilelayer":
		if err = l.fillCells(&layer, f, look); l.file.Infinite {
			l.made.Bounds = l.made.Bounds.Union(image.Rectangle{layer.corner(layer.grid.Min), layer.corner(layer.grid.Max)})
		}
	case "objectgroup":
		err = l.addObjects(&layer, f, look)
	case "imagelayer":
		err = l.addPicture(&layer, f, look)
	default: // such as the editor's settings
		return nil
	}
	l.made.Layers = append(l.made.Layers, &layer)
	return err
}

func (l *loader) addPicture(layer *Layer, f *layerFile, look tint) error {
	if !f.given() {
		return nil
	}
	p, err := l.picture(l.path, f.pictured)
	if err != nil {
		return err
	}
	layer.offset, layer.repeatX, layer.repeatY = layer.offset.Add(f.rect().Min), f.RepeatX, f.RepeatY // old versions placed it by x and y
	made, err := l.cut(p, p.Bounds(), Flips{}, look)
	layer.picture = made.sprite
	return err
}

// beside returns the path of a file that another refers to.
func beside(from, reference string) string {
	if reference = strings.ReplaceAll(reference, `\`, "/"); path.IsAbs(reference) || strings.Contains(reference, ":/") {
		return path.Join("/", reference) // to be refused as outside the files
	}
	return path.Join(path.Dir(from), reference)
}

// cached returns what is kept under a key, which it makes the first time.
func cached[K comparable, V any](cache map[K]V, key K, create func(K) (V, error)) (V, error) {
	value, kept := cache[key]
	if kept {
		return value, nil
	}
	value, err := create(key)
	if err == nil {
		cache[key] = value
	}
	return value, err
}
