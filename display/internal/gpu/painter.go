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
	rgba    []byte
	writer  *blit.Writer
	quad    Quad
}

func newPainter(library Library) *painter {
	const pitch = 4 * display.Width
	b := blit.Buffer{
		Pix: make([]byte, pitch*display.Height), Width: display.Width, Height: display.Height,
		Pitch: pitch, Format: blit.ABGR8888,
	}
	return &painter{library: library, mode: library.Mode(), rgba: b.Pix, writer: blit.New(b)}
}

func (p *painter) Load(c *display.Canvas, v display.View) error {
	p.writer.Write(c, display.View{Rect: image.Rect(0, 0, display.Width, display.Height)})
	p.library.Upload(p.rgba)
	p.quad = quadFor(v)
	return nil
}

// swap reads the clock as soon as it can, because raylib gives no timestamp.
func (p *painter) swap() time.Duration {
	p.library.Draw(p.mode, p.quad)
	p.library.Swap()
	return mono.Now()
}
