package blit_test

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/blit"
)

// BenchmarkWrite1080p reports each kind of frame as a fraction of one plain copy
// of a 1080p buffer, timing the two alternately so that both see the same load.
func BenchmarkWrite1080p(b *testing.B) {
	sprites := func(c *display.Canvas) { // sixty of 12x12, every pixel changing
		for i := range 60 {
			for j := range 12 * 12 {
				c.Pix[i*37%168+j/12][i*101%308+j%12]++
			}
		}
	}
	for _, kind := range []struct {
		name   string
		size   image.Point
		layout display.Layout
		change func(*display.Canvas)
	}{
		{"still", image.Point{}, display.Layout{}, func(*display.Canvas) {}},
		{"sprites", image.Point{}, display.Layout{}, sprites},
		{"sprites-rotated", image.Point{}, display.Layout{Rotate: 90, Fit: true}, sprites},
		{"everything", image.Point{}, display.Layout{}, func(c *display.Canvas) { c.Palette[0].R++ }},
		{"sprites-640x480", image.Pt(640, 480), display.Layout{}, sprites},
		{"everything-640x480", image.Pt(640, 480), display.Layout{}, func(c *display.Canvas) { c.Palette[0].R++ }},
	} {
		b.Run(kind.name, func(b *testing.B) {
			buffer := func() blit.Buffer { return newBuffer(1920, 1080, 0, blit.XRGB8888) }
			writers := [2]*blit.Writer{blit.New(buffer()), blit.New(buffer())}
			from, to := buffer().Pix, buffer().Pix
			c := noise(rand.New(rand.NewPCG(3, 3)))
			c.Resize(kind.size.X, kind.size.Y)
			v := kind.layout.Place(c, display.Mode{Width: 1920, Height: 1080})
			var writing, copying time.Duration
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				kind.change(c)
				start := time.Now()
				writers[i%2].Write(c, v)
				middle := time.Now()
				copy(to, from)
				writing, copying = writing+middle.Sub(start), copying+time.Since(middle)
			}
			b.ReportMetric(float64(writing)/float64(b.N), "ns/op")
			b.ReportMetric(float64(writing)/float64(copying), "copies/op")
		})
	}
}
