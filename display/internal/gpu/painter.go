package gpu

import (
	"time"
	"unsafe"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/shader"
)

var errShader = &fault.Error{Reason: "the GPU's driver cannot compile the shader", Cure: useAuto}

// painter is what a console and a window have in common. The CPU only hands the canvas over.
type painter struct {
	library Library
	mode    Mode
	bytes   []byte          // of a texture, with no gaps between its rows
	palette display.Palette // as the GPU has it, once it has had any bytes
	frame   *shader.Frame   // apart, since cgo refuses memory that has Go pointers beside it
}

func newPainter(library Library) (*painter, error) {
	if !library.Compile(shader.Vertex(), shader.Fragment()) {
		return nil, errShader
	}
	p := &painter{library: library, mode: library.Mode(), frame: new(shader.Frame)}
	// Drivers leave most of the compiling until the first draw. This one shows nothing, and comes before the watchdog starts.
	err := p.Load(new(display.Canvas), display.View{})
	library.Draw(p.mode, p.frame[:])
	return p, err
}

func (p *painter) Load(c *display.Canvas, v display.View) error {
	if p.bytes == nil || p.palette != c.Palette {
		p.palette, p.bytes = c.Palette, p.bytes[:0]
		for _, colour := range &c.Palette {
			p.bytes = append(p.bytes, colour.R, colour.G, colour.B, 0xff)
		}
		p.library.Upload(Palette, p.bytes, len(c.Palette), 1)
	}
	w, h := c.Size()
	p.bytes = p.bytes[:0]
	for y := range h {
		p.bytes = append(p.bytes, unsafe.Slice((*byte)(&c.Pix[y][0]), w)...)
	}
	p.library.Upload(Canvas, p.bytes, w, h)
	*p.frame = shader.FrameOf(c, v, p.mode.Width, p.mode.Height)
	return nil
}

// swap reads the clock as soon as it can, because raylib gives no timestamp.
func (p *painter) swap() time.Duration {
	p.library.Draw(p.mode, p.frame[:])
	p.library.Swap()
	return mono.Now()
}
