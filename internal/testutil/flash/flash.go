// Package flash measures flashing, for tests that keep a picture within the
// photosensitivity limit of WCAG 2.3.1. It is not a certified analyser.
//
// A swing is a change the opposite way to the last, of a tenth of full
// luminance or in saturated red, however many frames it takes. Two swings make a
// flash, so the seventh swing within a second is too fast.
//
// Pixels flash together when they keep in step through all seven: after each
// swing there is a moment at which all of them have made it and none has swung
// back. So a dissolve or a wipe counts by its whole area, and a moving sprite
// does not count by its trail. Pixels that swing too fast the same way in the
// same frame are together too, whatever they did before, which catches noise.
package flash

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"sort"

	"github.com/kiosk/kiosk/display"
)

// The sizes suit a 24-inch screen seen from 60 cm.
const (
	Hz         = 60  // frames that a Meter takes for a second
	Window     = 64  // pixels square: about ten degrees of view
	PixelLimit = 700 // so many pixels of a window must not flash together
	MaxSwings  = 6   // in a second, which make three flashes
)

// Luminance returns a colour's relative luminance, from 0 for black to 1 for white.
func Luminance(c color.RGBA) float64 {
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// redness is WCAG's measure of saturated red, on the scale of its threshold of 20.
func redness(c color.RGBA) float64 {
	r, g, b := linear(c.R), linear(c.G), linear(c.B)
	if r < 0.8*(r+g+b) {
		return 0
	}
	return (r - g - b) * 320
}

func linear(v uint8) float64 {
	if v <= 10 {
		return float64(v) / 255 / 12.92
	}
	return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
}

// A Peak is the most of something that any window reached.
type Peak struct {
	Count int
	Frame int         // when it was first reached, from 0
	At    image.Point // the window's top left corner
}

// A Reading is the worst that a Meter has seen.
type Reading struct {
	Pixels Peak // that flashed together
	// Swings are those of a window's mean luminance within a second. The count
	// stops at one more than MaxSwings.
	Swings Peak
}

// Err says which limits the reading breaks, if any.
func (r Reading) Err() error {
	return errors.Join(r.Pixels.over(PixelLimit-1, "pixels flash together"), r.Swings.over(MaxSwings, "swings of mean luminance in a second"))
}

func (p Peak) over(allowed int, what string) error {
	if p.Count <= allowed {
		return nil
	}
	return fmt.Errorf("%d %s in the window at %v, frame %d; %d are allowed", p.Count, what, p.At, p.Frame, allowed)
}

// A Meter watches frames. The zero value is ready to use.
type Meter struct {
	worst  Reading
	frame  int32
	size   image.Point
	last   display.Canvas
	levels [256][len(measures)]int32 // of each colour
	pixels [maxSide][maxSide][len(measures)]swings
	light  grid
	means  [maxWindows][maxWindows]swings
	crowds [2]crowd // falling and rising
}

// Worst returns the worst of all the frames so far.
func (m *Meter) Worst() Reading { return m.worst }

// See takes the next frame, with its palette. The limits are for 320x180. It may be
// up to 320x320, for which they are stricter than they need be, since its pixels are smaller.
func (m *Meter) See(c *display.Canvas) {
	m.size = image.Pt(c.Size())
	repaint := m.frame == 0 || c.Palette != m.last.Palette
	if repaint {
		for i, col := range &c.Palette {
			m.levels[i] = levelsOf(col)
		}
	}
	changed := false
	for y := range m.size.Y {
		if !repaint && c.Pix[y] == m.last.Pix[y] {
			continue
		}
		changed = true
		for x, col := range c.Pix[y][:m.size.X] {
			if repaint || col != m.last.Pix[y][x] {
				m.seePixel(x, y, m.levels[col])
			}
		}
	}
	if changed {
		m.last.CopyFrom(c)
		m.seeMeans()
	}
	m.endFrame()
}

// SeeScreen is [Meter.See] for a screenshot that is a whole number of times 320x180. It adds up the light within each pixel of that size, as an eye does.
func (m *Meter) SeeScreen(shot *image.RGBA) {
	m.size = image.Pt(display.Width, display.Height)
	scale := shot.Rect.Dx() / display.Width
	var lights [256]float64
	for i := range lights {
		lights[i] = linear(uint8(i))
	}
	for y := range display.Height {
		for x := range display.Width {
			var sum [3]float64
			for i := range scale * scale {
				c := shot.RGBAAt(x*scale+i%scale, y*scale+i/scale)
				sum = [3]float64{sum[0] + lights[c.R], sum[1] + lights[c.G], sum[2] + lights[c.B]}
			}
			mean := func(i int) uint8 { return uint8(min(sort.SearchFloat64s(lights[:], sum[i]/float64(scale*scale)), 255)) }
			m.seePixel(x, y, levelsOf(color.RGBA{R: mean(0), G: mean(1), B: mean(2)}))
		}
	}
	m.seeMeans()
	m.endFrame()
}

func levelsOf(c color.RGBA) [len(measures)]int32 {
	return [...]int32{light: int32(Luminance(c) * unit), red: int32(redness(c) * unit)}
}

func (m *Meter) endFrame() {
	for i := range m.crowds {
		m.crowds[i].size = m.size
		m.crowds[i].count(m.frame, &m.worst.Pixels)
	}
	m.frame++
}

func (m *Meter) seePixel(x, y int, levels [len(measures)]int32) {
	m.light[y][x] = levels[light]
	for i, level := range levels {
		s := &m.pixels[y][x][i]
		if !s.see(level, measures[i], m.frame) || s.lately(m.frame) <= MaxSwings {
			continue
		}
		c := &m.crowds[0]
		if s.rising {
			c = &m.crowds[1]
		}
		c.fresh = append(c.fresh, flasher{int16(x), int16(y), s.times, s})
	}
}

func (m *Meter) seeMeans() {
	for top, sums := range m.light.windows(m.size) {
		for left, sum := range sums {
			s := &m.means[top][left]
			if s.see(sum/(Window*Window), measures[light], m.frame) {
				m.worst.Swings.raise(s.lately(m.frame), m.frame, left, top)
			}
		}
	}
}

func (p *Peak) raise(count int, frame int32, left, top int) {
	if count > p.Count {
		*p = Peak{count, int(frame), image.Pt(left, top)}
	}
}
