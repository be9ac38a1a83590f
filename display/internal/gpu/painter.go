package gpu

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/blit"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// Quad places the texture: stretched to Width by Height with its top left corner
// at X, Y, then turned clockwise about that corner.
type Quad struct{ X, Y, Width, Height, Degrees float32 }

func quadFor(v display.View) Quad {
	r := v.Rect
	corner, size := r.Min, r.Size()
	switch v.Rotate {
	case 90:
		corner, size = image.Pt(r.Max.X, r.Min.Y), image.Pt(size.Y, size.X)
	case 180:
		corner = r.Max
	case 270:
		corner, size = image.Pt(r.Min.X, r.Max.Y), image.Pt(size.Y, size.X)
	}
	return Quad{float32(corner.X), float32(corner.Y), float32(size.X), float32(size.Y), float32(v.Rotate)}
}

// painter is what a console and a window have in common. The CPU only looks up
// the colours; the GPU scales and rotates.
type painter struct {
	library Library
	mode    Mode
	buffer  blit.Buffer // of the canvas's size
	writer  *blit.Writer
	quad    Quad
}

func newPainter(library Library) *painter { return &painter{library: library, mode: library.Mode()} }

func (p *painter) Load(c *display.Canvas, v display.View) error {
	w, h := c.Size()
	if w != p.buffer.Width || h != p.buffer.Height {
		p.buffer = blit.Buffer{Pix: make([]byte, 4*w*h), Width: w, Height: h, Pitch: 4 * w, Format: blit.ABGR8888}
		p.writer = blit.New(p.buffer)
	}
	p.writer.Write(c, display.View{Rect: image.Rect(0, 0, w, h)})
	p.library.Upload(p.buffer.Pix, w, h)
	p.quad = quadFor(v)
	return nil
}

// swap reads the clock as soon as it can, because raylib gives no timestamp.
func (p *painter) swap() time.Duration {
	p.library.Draw(p.mode, p.quad)
	p.library.Swap()
	return mono.Now()
}
