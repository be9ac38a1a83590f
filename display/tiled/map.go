// Package tiled loads and draws the maps of the Tiled editor, from .tmx and .tmj files.
//
// A map must be orthogonal. It may be infinite, and have tilesets and templates in files of their own,
// groups, image layers, parallax, tints, and tiles that are flipped, animated or of any size. All positions are in
// pixels. The canvas cannot blend, so what is under half opaque is left out, and the rest is solid.
//
// Not read: tiles' collision shapes, and the default values of classes, which Tiled keeps in its project.
package tiled

import (
	"fmt"
	"image"
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/kiosk/kiosk/display"
)

// Map is a level. A game that changes one should change a [Map.Clone], so that the next game has it whole.
type Map struct {
	// Bounds begins at 0, 0 unless the map is infinite.
	Bounds   image.Rectangle
	TileSize image.Point
	// Layers are from the back to the front. A group is replaced by its layers, which take its offset, visibility, parallax, tint and properties.
	Layers     []*Layer
	Properties Properties

	background *display.Color
	byClass    map[string]*Tile
}

// Draw paints the map's background colour, if it has one, and its visible layers, through the canvas's Camera.
// tick times the animated tiles, at 60 a second.
func (m *Map) Draw(c *display.Canvas, tick int) {
	if m.background != nil {
		c.Clear(*m.background)
	}
	for _, l := range m.Layers {
		if l.Visible {
			l.Draw(c, tick)
		}
	}
}

// Layer returns the first with a name. If there is none it panics, and says which there are.
func (m *Map) Layer(name string) *Layer {
	for _, l := range m.Layers {
		if l.Name == name {
			return l
		}
	}
	panic(missing("layer", name, m.Layers, func(l *Layer) string { return l.Name }))
}

// Object returns the first with a name, in any layer. If there is none it panics, and says which there are.
func (m *Map) Object(name string) *Object {
	for o := range m.Objects() {
		if o.Name == name {
			return o
		}
	}
	panic(missing("object", name, slices.Collect(m.Objects()), func(o *Object) string { return o.Name }))
}

// Tile returns the first tile of a class in the tilesets, whether or not the map uses it.
// If there is none it panics, and says which there are.
func (m *Map) Tile(class string) *Tile {
	if t := m.byClass[class]; t != nil {
		return t
	}
	panic(missing("tile of the class", class, slices.Collect(maps.Values(m.byClass)), func(t *Tile) string { return t.Class }))
}

func missing[T any](kind, name string, all []T, nameOf func(T) string) string {
	var names []string
	for _, thing := range all {
		names = append(names, nameOf(thing))
	}
	slices.Sort(names)
	return fmt.Sprintf("tiled: the map has no %s %q, only %q", kind, name, slices.Compact(names))
}

// Objects gives those of every layer.
func (m *Map) Objects() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, l := range m.Layers {
			for _, o := range l.Objects {
				if !yield(o) {
					return
				}
			}
		}
	}
}

// Clone returns a map with layers and objects of its own. Only the tiles are shared.
func (m *Map) Clone() *Map {
	clone := *m
	clone.Layers, clone.Properties = cloneEach(m.Layers), maps.Clone(m.Properties)
	for _, l := range clone.Layers {
		l.cells, l.Objects, l.Properties = slices.Clone(l.cells), cloneEach(l.Objects), maps.Clone(l.Properties)
		for _, o := range l.Objects {
			o.Points, o.Properties = slices.Clone(o.Points), maps.Clone(o.Properties)
		}
	}
	return &clone
}

func cloneEach[T any](things []*T) []*T {
	clones := make([]*T, len(things))
	for i, thing := range things {
		clones[i] = new(*thing)
	}
	return clones
}

// Tile is one of a tileset's, as it is placed. It must not be changed.
type Tile struct {
	// Animation has its picture, which is flipped already. A still tile has one frame.
	display.Animation
	ID         int // in its tileset
	Class      string
	Properties Properties
	// Flipped says how it was turned: first across the diagonal from its top left corner, and then the other two ways.
	Flipped Flips

	offset image.Point // of its bottom left corner, from its cell's
	size   image.Point // of its largest frame
}

// Flips are the ways in which a tile is mirrored.
type Flips struct{ Diagonal, X, Y bool }

// Shape is an object's.
type Shape uint8

// The shapes. A tile and a text are rectangles.
const (
	Rectangle Shape = iota
	Point
	Ellipse
	Capsule
	Polygon
	Polyline
)

// Object is a thing in an object layer. It has what its template and its tile give it too.
type Object struct {
	ID          int
	Name, Class string
	Shape       Shape
	// Bounds is where it is, with its layer's offset, before it is turned clockwise about its middle by Degrees. A point's is empty.
	Bounds  image.Rectangle
	Degrees float64
	// Points are a polygon's or a polyline's, in the map. They are turned already, so its Degrees is 0.
	Points []image.Point
	Text   string
	// Tile, unless it is nil, is drawn in the Bounds while the object is Visible.
	Tile       *Tile
	Visible    bool
	Properties Properties
}

// Properties are the custom ones, as text. A member of a class is named like "door.locked", and an item
// of a list like "stops.0". The methods give zero for a property that is missing or of another type.
type Properties map[string]string

// Int returns a whole number, or an object's ID.
func (p Properties) Int(name string) int { return int(p.Float(name)) }

// Float returns a number.
func (p Properties) Float(name string) float64 {
	if p[name] == "" { // for which an error would be allocated
		return 0
	}
	value, _ := strconv.ParseFloat(p[name], 64)
	return value
}

// Bool returns whether a box is ticked.
func (p Properties) Bool(name string) bool { return p[name] == "true" }
