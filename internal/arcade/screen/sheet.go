package screen

import "github.com/kiosk/kiosk/display"

// sheet is a canvas as this package draws on it: in the cabinet's colours, whatever the
// palette, and twice as large if the canvas is so fine that text would be hard to read.
type sheet struct {
	*display.Canvas
	w, h, zoom int
	colours    display.Remap
	font       *display.Font // the game's, or nil
}

// Plain draws the screens of a game that brings none of its own.
type Plain struct {
	Font *display.Font // nil for the built-in one
}

func (p Plain) on(s sheet) sheet {
	s.font = p.Font
	return s
}

func sheetOf(c *display.Canvas) sheet {
	s := sheetOfSize(c.Size())
	s.Canvas = c
	return s
}

// sheetOfSize is only for measuring.
func sheetOfSize(w, h int) sheet {
	zoom := 1
	if min(w, h) >= 2*display.Height && max(w, h) >= 480 {
		zoom = 2
	}
	return sheet{w: (w + zoom - 1) / zoom, h: (h + zoom - 1) / zoom, zoom: zoom, colours: *ownColours}
}

var ownColours = display.NewRemap(nil)

// clearOwn starts a screen that is wholly the cabinet's.
func clearOwn(c *display.Canvas) sheet {
	c.Palette = palette
	c.Clear(night)
	return sheetOf(c)
}

// over finds the cabinet's colours in a game's palette, to draw over its picture.
func over(c *display.Canvas) sheet {
	s := sheetOf(c)
	for own := range colourCount {
		s.colours[own] = c.Palette.FindOrAdd(palette[own])
	}
	return s
}

func (s *sheet) Fill(x, y, w, h int, col display.Color) {
	s.Canvas.Fill(x*s.zoom, y*s.zoom, w*s.zoom, h*s.zoom, s.colours[col])
}

// icon is centred on x and y.
func (s *sheet) icon(x, y int, icon *display.Sprite) {
	s.Sprite(x*s.zoom, y*s.zoom, icon, display.Style{Center: true, Remap: &s.colours, Scale: float64(s.zoom)})
}

// box draws a dark panel with a coloured edge.
func (s *sheet) box(x, y, w, h int, edge display.Color) {
	s.Fill(x+1, y, w-2, h, edge)
	s.Fill(x, y+1, w, h-2, edge)
	s.Fill(x+1, y+1, w-2, h-2, ink)
}
