package tiled_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/tiled"
	"github.com/kiosk/kiosk/internal/platform/blit"
)

// busyMap has two layers with a tile of noise in every cell, so that every pixel changes in every frame.
func busyMap() fstest.MapFS {
	chance, tiles := rand.New(rand.NewPCG(1, 2)), image.NewNRGBA(image.Rect(0, 0, 128, 128))
	for i := range 128 * 128 {
		tiles.Set(i%128, i/128, color.NRGBA{R: uint8(chance.IntN(200)), A: uint8(100 + chance.IntN(156))})
	}
	var picture bytes.Buffer
	_ = png.Encode(&picture, tiles) // to memory
	text := `<map orientation="orthogonal" width="100" height="100" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>`
	for _, parallax := range []string{"0.5", "1"} {
		gids := make([]uint32, 100*100)
		for i := range gids {
			gids[i] = 1 + chance.Uint32N(64) + chance.Uint32N(8)<<29
		}
		text += fmt.Sprintf(`<layer width="100" height="100" parallaxx="%s"><data encoding="base64">%s</data></layer>`, parallax, packed("", gids...))
	}
	return fstest.MapFS{"map": {Data: []byte(text + "</map>")}, "tiles.png": {Data: picture.Bytes()}}
}

// BenchmarkScroll draws a moving map and scales it to 1080p. It gives each part as a share of a refresh at 60 Hz.
func BenchmarkScroll(b *testing.B) {
	for _, size := range []image.Point{{320, 180}, {640, 480}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			c, mode := display.NewCanvas(size.X, size.Y), display.Mode{Width: 1920, Height: 1080}
			m := kiosk.Must(tiled.Load(busyMap(), "map", &c.Palette))
			buffer := func() *blit.Writer {
				return blit.New(blit.Buffer{Pix: make([]byte, 4*1920*1080), Width: 1920, Height: 1080, Pitch: 4 * 1920, Format: blit.XRGB8888})
			}
			screen := [2]*blit.Writer{buffer(), buffer()}
			var drawing time.Duration
			b.ReportAllocs()
			for tick := 0; b.Loop(); tick++ {
				start := time.Now()
				c.Camera = image.Pt(3*tick%900, tick%900)
				m.Draw(c, tick)
				drawing += time.Since(start)
				screen[tick%2].Write(c, display.Layout{}.Place(c, mode))
			}
			refreshes := float64(b.N) / 60
			b.ReportMetric(drawing.Seconds()/refreshes, "refreshes-drawing")
			b.ReportMetric(b.Elapsed().Seconds()/refreshes, "refreshes")
		})
	}
}
