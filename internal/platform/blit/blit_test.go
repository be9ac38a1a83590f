package blit_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/blit"
)

// stale fills new buffers, to show what a Writer has not written.
const stale = 0xa5

// encodings give each format's bytes without using the code under test.
var encodings = map[blit.Format]func(c color.RGBA) [4]byte{
	blit.XRGB8888: func(c color.RGBA) [4]byte { return [4]byte{c.B, c.G, c.R, 0} },
	blit.ABGR8888: func(c color.RGBA) [4]byte { return [4]byte{c.R, c.G, c.B, 0xff} },
	blit.RGB565:   func(c color.RGBA) [4]byte { return [4]byte{c.G>>2<<5 | c.B>>3, c.R&0xf8 | c.G>>5} },
}

func newBuffer(width, height, padding int, f blit.Format) blit.Buffer {
	pitch := width*f.Bits/8 + padding
	pix := bytes.Repeat([]byte{stale}, pitch*height-padding)
	return blit.Buffer{Pix: pix, Width: width, Height: height, Pitch: pitch, Format: f}
}

func noise(rng *rand.Rand) *display.Canvas {
	c := new(display.Canvas)
	for i := range c.Palette {
		n := rng.Uint32()
		c.Palette[i] = color.RGBA{uint8(n), uint8(n >> 8), uint8(n >> 16), uint8(n >> 24)}
	}
	for y := range c.Pix {
		for x := range c.Pix[y] {
			c.Pix[y][x] = display.Color(rng.Uint32())
		}
	}
	return c
}

// colourAt is the naive reference: what one screen pixel should show.
func colourAt(c *display.Canvas, v display.View, p image.Point) color.RGBA {
	if !p.In(v.Rect) {
		return color.RGBA{}
	}
	p = p.Sub(v.Rect.Min)
	across := func(n int) int { return (2*p.X + 1) * n / (2 * v.Rect.Dx()) }
	down := func(n int) int { return (2*p.Y + 1) * n / (2 * v.Rect.Dy()) }
	w, h := c.Size()
	switch v.Rotate {
	case 90:
		return c.Palette[c.Pix[h-1-across(h)][down(w)]]
	case 180:
		return c.Palette[c.Pix[h-1-down(h)][w-1-across(w)]]
	case 270:
		return c.Palette[c.Pix[across(h)][w-1-down(w)]]
	}
	return c.Palette[c.Pix[down(h)][across(w)]]
}

func check(t *testing.T, b blit.Buffer, c *display.Canvas, v display.View) {
	t.Helper()
	size, encode := b.Format.Bits/8, encodings[b.Format]
	for y := range b.Height {
		line := b.Pix[y*b.Pitch : min((y+1)*b.Pitch, len(b.Pix))]
		for x := range b.Width {
			want := encode(colourAt(c, v, image.Pt(x, y)))
			if got := line[x*size:][:size]; !bytes.Equal(got, want[:size]) {
				t.Fatalf("view %v: pixel %d,%d is %x, want %x", v, x, y, got, string(want[:size]))
			}
		}
		if padding := line[b.Width*size:]; touched(padding) > 0 {
			t.Fatalf("view %v: the padding of row %d was written", v, y)
		}
	}
}

func touched(pix []byte) int { return len(pix) - bytes.Count(pix, []byte{stale}) }

func TestRealScreensMatchTheReference(t *testing.T) {
	c := noise(rand.New(rand.NewPCG(1, 1)))
	for _, s := range []struct {
		width, height int
		format        blit.Format
		layout        display.Layout
	}{
		{1920, 1080, blit.XRGB8888, display.Layout{}},
		{1280, 720, blit.XRGB8888, display.Layout{Rotate: 90}},
		{1280, 1024, blit.RGB565, display.Layout{Rotate: 180, Margin: 5}},
		{1024, 768, blit.ABGR8888, display.Layout{Fit: true}},
		{800, 480, blit.XRGB8888, display.Layout{Rotate: 270, Fit: true}},
		{480, 320, blit.RGB565, display.Layout{Fit: true}},
		{160, 128, blit.RGB565, display.Layout{}},
	} {
		t.Run(fmt.Sprintf("%dx%d", s.width, s.height), func(t *testing.T) {
			b := newBuffer(s.width, s.height, 24, s.format)
			v := s.layout.Place(c, display.Mode{Width: s.width, Height: s.height})
			blit.New(b).Write(c, v)
			check(t, b, c, v)
		})
	}
}

// The views here are any shape: stretched, empty or partly off the screen.
func TestAnySequenceOfFramesMatchesTheReference(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	c := noise(rng)
	for round := range 18 {
		format := []blit.Format{blit.XRGB8888, blit.RGB565, blit.ABGR8888}[round%3]
		b := newBuffer(1+rng.IntN(400), 1+rng.IntN(200), rng.IntN(9), format)
		w := blit.New(b)
		var v display.View
		for frame := range 8 {
			switch {
			case frame%4 == 1:
				corner := image.Pt(rng.IntN(80)-50, rng.IntN(80)-50)
				size := image.Pt(rng.IntN(400<<rng.IntN(5))-9, rng.IntN(400)-9)
				v = display.View{Rect: image.Rectangle{corner, corner.Add(size)}, Rotate: display.Rotation(90 * rng.IntN(4))}
			case frame == 3:
				c.Palette[rng.IntN(256)].G += 128
			case frame == 6 && round%2 == 0:
				c.Resize(160+rng.IntN(481), 144+rng.IntN(337))
			case frame == 6:
				c.Resize(144+rng.IntN(337), 160+rng.IntN(481))
			}
			for range rng.IntN(30_000) {
				c.Pix[rng.IntN(display.MaxSide)][rng.IntN(display.MaxSide)]++ // also beside the picture
			}
			w.Write(c, v)
			check(t, b, c, v)
		}
	}
}

// A canvas pixel of 24 bytes has its own code, which the views just beside it must not reach.
func TestSixfoldViewsMatchTheReference(t *testing.T) {
	for name, s := range map[string]struct {
		format blit.Format
		rect   image.Rectangle
		rotate display.Rotation
	}{
		"exact":           {blit.XRGB8888, image.Rect(0, 0, 1920, 180), 0},
		"upside down":     {blit.ABGR8888, image.Rect(0, 0, 1920, 180), 180},
		"too tall":        {blit.XRGB8888, image.Rect(0, -301, 1920, 779), 0},
		"16 bits":         {blit.RGB565, image.Rect(0, 5, 3840, 99), 0},
		"a pixel too far": {blit.XRGB8888, image.Rect(1, 0, 1921, 180), 0},
		"on its side":     {blit.XRGB8888, image.Rect(0, 0, 1080, 180), 90},
	} {
		t.Run(name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(4, 4))
			b := newBuffer(1920*32/s.format.Bits, 180, 2, s.format)
			c, w, v := noise(rng), blit.New(b), display.View{Rect: s.rect, Rotate: s.rotate}
			for range 2 {
				w.Write(c, v)
				check(t, b, c, v)
				for range 3000 {
					c.Pix[rng.IntN(display.Height)][rng.IntN(display.Width)]++
				}
			}
		})
	}
}

func TestSixfoldAtOtherWidths(t *testing.T) {
	for _, width := range []int{160, 225, 328, 640} {
		rng, c := rand.New(rand.NewPCG(5, 5)), display.NewCanvas(width, 144)
		c.Palette = noise(rng).Palette
		b, v := newBuffer(6*width, 144, 0, blit.XRGB8888), display.View{Rect: image.Rect(0, 0, 6*width, 144)}
		w := blit.New(b)
		for range 2 {
			for range 3000 {
				c.Pix[rng.IntN(144)][rng.IntN(width+9)%display.MaxSide]++
			}
			w.Write(c, v)
			check(t, b, c, v)
		}
	}
}

func TestSixfoldWritesOnlyChangedSpans(t *testing.T) {
	var c display.Canvas
	b := newBuffer(1920, 1080, 0, blit.XRGB8888)
	w, v := blit.New(b), display.Layout{}.Place(&c, display.Mode{Width: 1920, Height: 1080})
	w.Write(&c, v)
	copy(b.Pix, bytes.Repeat([]byte{stale}, len(b.Pix)))
	c.Pix[0][0], c.Pix[179][311], c.Pix[179][319] = 1, 1, 1
	w.Write(&c, v)
	if got, want := touched(b.Pix)/4, 3*8*6*6; got != want {
		t.Errorf("three dots wrote %d pixels, want %d", got, want)
	}
}

func TestRotationIsClockwise(t *testing.T) {
	var c display.Canvas
	c.Palette[1].B = 0xff
	c.Pix[0][0] = 1
	for rotate, want := range map[display.Rotation]image.Point{0: {0, 70}, 90: {249, 0}, 180: {319, 249}, 270: {70, 319}} {
		b := newBuffer(320, 320, 0, blit.XRGB8888)
		blit.New(b).Write(&c, display.Layout{Rotate: rotate}.Place(&c, display.Mode{Width: 320, Height: 320}))
		at := bytes.IndexByte(b.Pix, 0xff) / 4
		if got := image.Pt(at%320, at/320); got != want {
			t.Errorf("turned by %d, the top left corner is at %v, want %v", rotate, got, want)
		}
	}
}

func TestOnlyChangedSpansAreWritten(t *testing.T) {
	for _, rotate := range []display.Rotation{0, 90, 180, 270} {
		var c display.Canvas
		b := newBuffer(640, 640, 0, blit.XRGB8888)
		v := display.Layout{Rotate: rotate}.Place(&c, display.Mode{Width: 640, Height: 640})
		w := blit.New(b)
		expect := func(what string, pixels int) {
			t.Helper()
			copy(b.Pix, bytes.Repeat([]byte{stale}, len(b.Pix)))
			w.Write(&c, v)
			if got := touched(b.Pix) / 4; got != pixels {
				t.Errorf("turned by %d, %s wrote %d pixels, want %d", rotate, what, got, pixels)
			}
		}
		expect("the first frame", 640*640)
		expect("the same frame", 0)
		c.Pix[90][20], c.Pix[90][300] = 1, 1
		expect("two dots", 2*8*2*2)
		c.Palette[1].R = 1
		expect("a new palette", 640*360)
		v.Rect = v.Rect.Inset(1)
		expect("a new view", 640*640)
		w.Forget()
		expect("a frame after Forget", 640*640)
	}
}

func TestWriteAllocatesNothing(t *testing.T) {
	var c display.Canvas
	w := blit.New(newBuffer(320, 320, 0, blit.XRGB8888))
	allocs := testing.AllocsPerRun(4, func() {
		for _, rotate := range []display.Rotation{0, 90, 90} {
			c.Resize(225+int(rotate), 257)
			c.Pix[5][5]++
			w.Write(&c, display.Layout{Rotate: rotate}.Place(&c, display.Mode{Width: 320, Height: 320}))
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations, want none", allocs)
	}
}
