package tiled

import (
	"image"
	"iter"
	"math"

	"github.com/kiosk/kiosk/display"
)

// Layer has tiles, objects or one picture.
type Layer struct {
	Name, Class string
	Visible     bool
	// Objects are in the order in which they are drawn.
	Objects    []*Object
	Properties Properties

	offset           image.Point
	parallax, origin vector

	cells    []*Tile         // row by row
	grid     image.Rectangle // their columns and rows
	tileSize image.Point
	reach    image.Rectangle // all that any tile covers, from its cell's top left corner
	order    image.Point     // 1 or -1 each way, for tiles that overlap

	picture          *display.Sprite
	repeatX, repeatY bool
}

type vector struct{ X, Y float64 }

func (v vector) rounded() image.Point { return image.Pt(int(math.Round(v.X)), int(math.Round(v.Y))) }

// TileAt returns the tile whose cell has a pixel of the map, or nil.
func (l *Layer) TileAt(x, y int) *Tile {
	if cell := l.cellAt(image.Pt(x, y).Sub(l.offset)); cell.In(l.grid) {
		return l.cells[l.index(cell)]
	}
	return nil
}

// SetTileAt puts a tile, or nil for none, in the cell that has a pixel. Outside the layer it does nothing.
func (l *Layer) SetTileAt(x, y int, t *Tile) {
	if cell := l.cellAt(image.Pt(x, y).Sub(l.offset)); cell.In(l.grid) {
		l.set(cell, t)
	}
}

// Tiles gives each tile with its cell, row by row.
func (l *Layer) Tiles() iter.Seq2[image.Rectangle, *Tile] {
	return func(yield func(image.Rectangle, *Tile) bool) {
		for i, t := range l.cells {
			corner := l.corner(l.grid.Min.Add(image.Pt(i%l.grid.Dx(), i/l.grid.Dx()))).Add(l.offset)
			if t != nil && !yield(image.Rectangle{corner, corner.Add(l.tileSize)}, t) {
				return
			}
		}
	}
}

func (l *Layer) set(cell image.Point, t *Tile) {
	if l.cells[l.index(cell)] = t; t != nil {
		l.reach = l.reach.Union(image.Rect(0, -t.size.Y, t.size.X, 0).Add(t.offset).Add(image.Pt(0, l.tileSize.Y)))
	}
}

func (l *Layer) index(cell image.Point) int {
	return (cell.Y-l.grid.Min.Y)*l.grid.Dx() + cell.X - l.grid.Min.X
}

func (l *Layer) corner(cell image.Point) image.Point {
	return image.Pt(cell.X*l.tileSize.X, cell.Y*l.tileSize.Y)
}

func (l *Layer) cellAt(p image.Point) image.Point {
	p = p.Sub(p.Mod(image.Rectangle{Max: l.tileSize})) // since division rounds towards zero
	return image.Pt(p.X/l.tileSize.X, p.Y/l.tileSize.Y)
}

// Draw paints the layer, Visible or not, as [Map.Draw] does. It costs only what is in view, but for objects.
func (l *Layer) Draw(c *display.Canvas, tick int) {
	camera := c.Camera
	defer func() { c.Camera = camera }()
	// As in Tiled, all layers line up when the parallax origin is in the middle of the picture.
	w, h := c.Size()
	c.Camera = camera.Sub(vector{(1 - l.parallax.X) * (float64(camera.X+w/2) - l.origin.X), (1 - l.parallax.Y) * (float64(camera.Y+h/2) - l.origin.Y)}.rounded())
	for _, o := range l.Objects {
		o.draw(c, tick)
	}
	c.Camera = c.Camera.Sub(l.offset)
	l.drawTiles(c, tick)
	l.drawPicture(c)
}

func (l *Layer) drawTiles(c *display.Canvas, tick int) {
	seen := c.Visible()
	cells := image.Rectangle{l.cellAt(seen.Min.Sub(l.reach.Max)).Add(image.Pt(1, 1)), l.cellAt(seen.Max.Sub(l.reach.Min)).Add(image.Pt(1, 1))}.Intersect(l.grid)
	first := cells.Min
	if l.order.X < 0 {
		first.X = cells.Max.X - 1
	}
	if l.order.Y < 0 {
		first.Y = cells.Max.Y - 1
	}
	for row := range cells.Dy() {
		for column := range cells.Dx() {
			cell := first.Add(image.Pt(column*l.order.X, row*l.order.Y))
			if t := l.cells[l.index(cell)]; t != nil {
				s, at := t.At(tick), l.corner(cell).Add(t.offset)
				_, height := s.Size()
				c.Sprite(at.X, at.Y+l.tileSize.Y-height, s, display.Style{})
			}
		}
	}
}

func (l *Layer) drawPicture(c *display.Canvas) {
	if l.picture == nil {
		return
	}
	one, seen := image.Rectangle{Max: image.Pt(l.picture.Size())}, c.Visible()
	all, first := one, seen.Min.Sub(seen.Min.Mod(one))
	if l.repeatX {
		all.Min.X, all.Max.X = first.X, seen.Max.X
	}
	if l.repeatY {
		all.Min.Y, all.Max.Y = first.Y, seen.Max.Y
	}
	for y := all.Min.Y; y < all.Max.Y; y += one.Dy() {
		for x := all.Min.X; x < all.Max.X; x += one.Dx() {
			c.Sprite(x, y, l.picture, display.Style{})
		}
	}
}

func (o *Object) draw(c *display.Canvas, tick int) {
	if o.Tile == nil || !o.Visible || o.Bounds.Empty() {
		return
	}
	s, style := o.Tile.At(tick), display.Style{Degrees: o.Degrees}
	if w, h := s.Size(); o.Bounds.Size() != image.Pt(w, h) {
		style.Scale, style.ScaleY = float64(o.Bounds.Dx())/float64(w), float64(o.Bounds.Dy())/float64(h)
	}
	c.Sprite(o.Bounds.Min.X, o.Bounds.Min.Y, s, style)
}
