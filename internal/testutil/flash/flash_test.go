package flash_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/testutil/flash"
)

const (
	black display.Color = iota
	white
	faint // under a tenth of white
	pale  // over eight tenths
	red
	grey // as bright as red
)

var palette = display.Palette{
	white: {255, 255, 255, 255}, faint: {85, 85, 85, 255}, pale: {235, 235, 235, 255}, red: {255, 0, 0, 255}, grey: {127, 127, 127, 255},
}

// A film draws one frame on a black canvas.
type film func(c *display.Canvas, frame int)

func meter(f film) flash.Reading {
	m := new(flash.Meter)
	for frame := range 2 * flash.Hz {
		c := display.Canvas{Palette: palette}
		f(&c, frame)
		m.See(&c)
	}
	return m.Worst()
}

// blink fills a rectangle with each colour for half of a period.
func blink(w, h, period int, on, off display.Color) film {
	return func(c *display.Canvas, frame int) {
		c.Clear(off)
		if frame%period < period/2 {
			c.Fill(37, 41, w, h, on)
		}
	}
}

// strobe lights each pixel of a rectangle for some frames of a period, each as late as it is told.
func strobe(w, h, period, lit int, late func(x, y int) int) film {
	return func(c *display.Canvas, frame int) {
		left, top := (display.Width-w)/2, (display.Height-h)/2
		for y := range h {
			for x := range w {
				if (frame+period-late(x, y))%period < lit {
					c.Set(left+x, top+y, white)
				}
			}
		}
	}
}

func dissolve(frames int) func(x, y int) int { return func(x, y int) int { return (x + y) % frames } }

func chequer(late int) func(x, y int) int { return func(x, y int) int { return (x + y) % 2 * late } }

// shuffled is a dissolve whose pixels go in a new order each time.
func shuffled(w, h, period, frames int) film {
	return func(c *display.Canvas, frame int) {
		half, age := frame/(period/2), frame%(period/2)
		order := rand.New(rand.NewPCG(1, uint64(half)))
		for i := range w * h {
			if arrived := order.IntN(frames) <= age; arrived == (half%2 == 0) {
				c.Set(i%w, i/w, white)
			}
		}
	}
}

// uneven makes just seven swings, at odd times, with half of its pixels two frames late.
func uneven(c *display.Canvas, frame int) {
	for half := range 2 {
		if swings, _ := slices.BinarySearch([]int{5, 8, 30, 34, 41, 56, 60}, frame-2*half); swings%2 == 1 {
			c.Fill(0, 10*half, 35, 10, white)
		}
	}
}

// fade takes the whole screen up to a grey and back in each period, by the palette alone.
func fade(period int, top float64) film {
	return func(c *display.Canvas, frame int) {
		v := uint8(top * (1 - math.Cos(2*math.Pi*float64(frame)/float64(period))) / 2)
		c.Palette[black] = color.RGBA{v, v, v, 255}
	}
}

func TestPixelsThatFlashTogether(t *testing.T) {
	const whole = flash.Window * flash.Window
	for name, test := range map[string]struct {
		film film
		want int
	}{
		"at the limit":              {blink(35, 20, 16, white, black), 700},
		"under the limit":           {blink(41, 17, 16, grey, black), 697},
		"more than a window":        {blink(150, 100, 4, white, black), whole},
		"just over three a second":  {blink(150, 100, 19, white, black), whole},
		"three a second":            {blink(150, 100, 20, white, black), 0},
		"too faint":                 {blink(150, 100, 4, faint, black), 0},
		"both bright":               {blink(150, 100, 4, white, pale), 0},
		"red on equal grey":         {blink(30, 30, 10, red, grey), 900},
		"a fade of the palette":     {fade(16, 100), whole},
		"a full-screen dissolve":    {strobe(display.Width, display.Height, 14, 7, dissolve(6)), whole},
		"the slowest dissolve":      {strobe(35, 20, 18, 9, dissolve(9)), 700},
		"a wipe":                    {strobe(35, 20, 14, 7, func(x, _ int) int { return x / 5 }), 700},
		"half a frame late":         {strobe(38, 36, 6, 3, chequer(1)), 1368},
		"half two frames late":      {strobe(38, 36, 6, 3, chequer(2)), 1368},
		"pulses that never overlap": {strobe(38, 36, 6, 1, chequer(2)), 1368},
		"a reversing dissolve":      {strobe(40, 40, 12, 6, func(x, y int) int { return x%2*6 + y%4 }), 800},
		"a dissolve in any order":   {shuffled(35, 20, 14, 6), 700},
		"an uneven beat":            {uneven, 700},
		"a reversing chequer":       {strobe(40, 40, 12, 6, chequer(6)), 800},
		"two lamps that take turns": {strobe(40, 20, 12, 6, func(x, _ int) int { return x / 20 * 6 }), 400},
	} {
		t.Run(name, func(t *testing.T) {
			got := meter(test.film)
			if got.Pixels.Count != test.want {
				t.Errorf("%d pixels flash together, want %d", got.Pixels.Count, test.want)
			}
			if err := got.Err(); (err != nil) != (test.want >= flash.PixelLimit) {
				t.Errorf("the verdict is %v", err)
			}
		})
	}
}

// Red on grey leaves the mean alone, and noise keeps no step.
func TestNoiseIsAFlash(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	got := meter(func(c *display.Canvas, _ int) {
		c.Clear(grey)
		for i := range flash.Window * flash.Window {
			c.Set(i%flash.Window, i/flash.Window, red+display.Color(random.IntN(2)))
		}
	})
	if got.Pixels.Count < flash.PixelLimit {
		t.Errorf("only %d pixels flash together", got.Pixels.Count)
	}
}

// No pixel here flashes more than twice a second, but the window does ten times.
func TestMeanLuminanceCatchesPixelsThatTakeTurns(t *testing.T) {
	got := meter(strobe(64, 64, 30, 3, func(x, y int) int { return (x + y) % 5 * 6 }))
	if err := got.Err(); got.Pixels.Count != 0 || err == nil || !strings.Contains(err.Error(), "mean luminance") {
		t.Errorf("%d pixels flash together, and the verdict is %v", got.Pixels.Count, err)
	}
}

func TestSwingsOfMeanLuminance(t *testing.T) {
	for name, test := range map[string]struct {
		film film
		want int
	}{
		"a tenth of the window": {blink(41, 10, 10, white, black), 7},
		"just under a tenth":    {blink(34, 12, 10, white, black), 0},
		"three a second":        {blink(64, 64, 20, white, black), 6},
		"in small steps":        {fade(16, 100), 7},
		"a still picture":       {func(c *display.Canvas, _ int) { c.Clear(white) }, 0},
	} {
		got := meter(test.film)
		if got.Swings.Count != test.want || (got.Err() != nil) != (test.want > flash.MaxSwings) {
			t.Errorf("%s: %d swings, want %d; the verdict is %v", name, got.Swings.Count, test.want, got.Err())
		}
	}
}

// The sprite is smaller than the limit, but its stripes make every pixel on its
// way flash, and the way is larger.
func TestAWalkingSpriteIsNotAFlash(t *testing.T) {
	for _, speed := range []int{1, 2, 3} {
		got := meter(func(c *display.Canvas, frame int) {
			for stripe := range 4 {
				c.Fill(frame*speed+6*stripe, 80, 3, 24, white)
			}
		})
		if got.Pixels.Count == 0 || got.Err() != nil {
			t.Errorf("at speed %d, %d pixels flash together, and the verdict is %v", speed, got.Pixels.Count, got.Err())
		}
	}
}

func TestAReadingSaysWhereAndWhen(t *testing.T) {
	for _, at := range []image.Point{{0, 0}, {display.Width - flash.Window, display.Height - flash.Window}} {
		got := meter(func(c *display.Canvas, frame int) {
			c.Fill(at.X, at.Y, flash.Window, flash.Window, display.Color(frame/5%2))
		})
		if want := (flash.Peak{Count: flash.Window * flash.Window, Frame: 35, At: at}); got.Pixels != want {
			t.Errorf("got %+v, want %+v", got.Pixels, want)
		}
	}
}

func TestLuminance(t *testing.T) {
	for c, want := range map[color.RGBA]float64{
		{}: 0, {R: 255}: 0.2126, {G: 255}: 0.7152, {B: 255}: 0.0722, {R: 128, G: 128, B: 128}: 0.2159, {R: 10, G: 10, B: 10}: 0.003,
	} {
		if got := flash.Luminance(c); math.Abs(got-want) > 0.0001 {
			t.Errorf("%v: %v, want %v", c, got, want)
		}
	}
}
