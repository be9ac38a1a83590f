package tiled

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/platform/asset"
)

// template is an object that others copy, with the tileset of its tile.
type template struct {
	objectFile
	tilesets []numbered
}

func (l *loader) newTemplate(name string) (t template, err error) {
	defer asset.Named(name, &err)
	f, err := read[templateFile](l, name)
	if err != nil {
		return t, err
	}
	set, err := l.tileset(name, f.Tileset)
	return template{f.Object, []numbered{set}}, err
}

func (l *loader) addObjects(layer *Layer, f *layerFile, look tint) error {
	if f.DrawOrder != "index" {
		slices.SortStableFunc(f.Objects, func(a, b objectFile) int { return cmp.Compare(a.Y, b.Y) })
	}
	for _, object := range f.Objects {
		o, err := l.object(object, vector{object.X + float64(layer.offset.X), object.Y + float64(layer.offset.Y)}, look)
		if err != nil {
			return fmt.Errorf("object %d: %w", object.ID, err)
		}
		layer.Objects = append(layer.Objects, o)
	}
	return nil
}

func (l *loader) object(f objectFile, at vector, look tint) (o *Object, err error) {
	var t template
	if f.Template != "" {
		if t, err = cached(l.templates, beside(l.path, f.Template), l.newTemplate); err != nil {
			return nil, err
		}
	}
	o = &Object{
		ID: f.ID, Name: cmp.Or(f.Name, t.Name), Class: cmp.Or(f.Class, f.Type, t.Class, t.Type), Text: cmp.Or(f.Text, t.Text).Text,
		Shape: cmp.Or(f.shape(), t.shape()), Degrees: orElse(cmp.Or(f.Rotation, t.Rotation), 0), Visible: orElse(cmp.Or(f.Visible, t.Visible), true),
	}
	g, sets := f.GID, l.tilesets
	if g == 0 {
		g, sets = t.GID, t.tilesets
	}
	if o.Tile, err = l.tile(sets, g, look.faded(cmp.Or(f.Opacity, t.Opacity))); err != nil {
		return nil, err
	}
	var corner vector // from the point about which Tiled turns it
	size := vector{orElse(cmp.Or(f.Width, t.Width), 0), orElse(cmp.Or(f.Height, t.Height), 0)}
	if o.Tile != nil {
		set, _ := setOf(sets, g)
		corner, size = o.Tile.placeIn(size, set.ObjectAlignment)
		o.Class, o.Properties = cmp.Or(o.Class, o.Tile.Class), o.Tile.Properties
	}
	outline := orElse(cmp.Or(f.Polygon, f.Polyline, t.Polygon, t.Polyline), nil)
	if err := l.entries.Spend(len(outline), 1); err != nil {
		return nil, err
	}
	o.place(at, corner, size, outline)
	o.Properties, err = l.properties(o.Properties, t.Properties, f.Properties)
	return o, err
}

func (f objectFile) shape() Shape {
	has := []present{Point: f.Point, Ellipse: f.Ellipse, Capsule: f.Capsule, Polygon: f.Polygon != nil, Polyline: f.Polyline != nil}
	return Shape(max(slices.Index(has, true), 0))
}

// placeIn returns where the tile is drawn as an object of some size, which may be zero for its own.
func (t *Tile) placeIn(size vector, alignment string) (corner, drawn vector) {
	w, h := t.size.X, t.size.Y
	size = vector{cmp.Or(size.X, float64(w)), cmp.Or(size.Y, float64(h))}
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	share := func(start, end string) float64 {
		if strings.Contains(alignment, start) {
			return 0
		} else if strings.Contains(alignment, end) {
			return 1
		}
		return 0.5
	}
	return vector{
		size.X * (float64(t.offset.X)/float64(w) - share("left", "right")),
		size.Y * (float64(t.offset.Y)/float64(h) - share("top", "bottom")),
	}, size
}

func (o *Object) place(at, corner, size vector, outline points) {
	sin, cos := math.Sincos(o.Degrees * math.Pi / 180)
	turned := func(v vector) vector { return vector{at.X + v.X*cos - v.Y*sin, at.Y + v.X*sin + v.Y*cos} }
	topLeft := vector{at.X + corner.X, at.Y + corner.Y}
	if o.Degrees != 0 {
		middle := turned(vector{corner.X + size.X/2, corner.Y + size.Y/2})
		topLeft = vector{middle.X - size.X/2, middle.Y - size.Y/2}
	}
	o.Bounds = image.Rectangle{Max: size.rounded()}.Add(topLeft.rounded())
	for i, v := range outline {
		p := turned(v).rounded()
		if o.Points, o.Degrees = append(o.Points, p), 0; i == 0 {
			o.Bounds = image.Rectangle{p, p}
		}
		o.Bounds = image.Rect(min(o.Bounds.Min.X, p.X), min(o.Bounds.Min.Y, p.Y), max(o.Bounds.Max.X, p.X), max(o.Bounds.Max.Y, p.Y))
	}
}
