package scene

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"os"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

// The flash limit is WCAG's, for a 24-inch screen seen from 60 cm.
const (
	flashWindow = 64  // pixels square: about ten degrees of view
	flashArea   = 700 // pixels of a window that must not flash together
	flashSwings = 6   // changes in a second, which make three flashes
)

// A flashMeter watches frames at 60 a second. A pixel flashes when it swings,
// in brightness or in saturated red, after flashSwings swings within a second.
// Pixels flash together when they swing the same way in the same frame. So a
// marching column counts by its edges, and a blinking one by its area.
type flashMeter struct {
	light, red [256]float32
	last       [display.Height][display.Width]display.Color
	pixels     [display.Height][display.Width][2]swings
	flashes    [2][]image.Point // in this frame: falling and rising
	frame      int32
	worst      int // the most pixels that flashed together in any window
}

// swings follows one measure of one pixel.
type swings struct {
	peak  float32 // the furthest it has gone since it last turned
	way   int8
	next  uint8
	times [flashSwings]int32
}

// see notes a level, and returns the way that the pixel flashed, or 0.
func (s *swings) see(level, step, ceiling float32, frame int32) int8 {
	change := level - s.peak
	way := int8(pick(change > 0, 1, -1))
	if way == s.way {
		s.peak = level
		return 0
	}
	if max(change, -change) < step || min(level, s.peak) >= ceiling {
		return 0
	}
	oldest := s.times[s.next]
	s.times[s.next], s.next = frame, (s.next+1)%flashSwings
	s.peak, s.way = level, way
	return pick(frame-oldest < sim.Hz, way, 0)
}

func newFlashMeter(p *display.Palette) *flashMeter {
	linear := func(v uint8) float32 {
		if v <= 10 {
			return float32(v) / 255 / 12.92
		}
		return float32(math.Pow((float64(v)/255+0.055)/1.055, 2.4))
	}
	m := &flashMeter{frame: sim.Hz}
	for i, c := range p {
		r, g, b := linear(c.R), linear(c.G), linear(c.B)
		m.light[i] = 0.2126*r + 0.7152*g + 0.0722*b
		if r >= 0.8*(r+g+b) {
			m.red[i] = (r - g - b) * 320
		}
	}
	return m
}

func (m *flashMeter) see(c *display.Canvas) {
	m.frame++
	now := &m.flashes
	now[0], now[1] = now[0][:0], now[1][:0]
	for y := range c.Pix {
		if c.Pix[y] == m.last[y] {
			continue
		}
		for x, col := range &c.Pix[y] {
			if col == m.last[y][x] {
				continue
			}
			p := &m.pixels[y][x]
			way := cmp.Or(p[0].see(m.light[col], 0.1, 0.8, m.frame), p[1].see(m.red[col], 20, math.MaxFloat32, m.frame))
			if way != 0 {
				now[(way+1)/2] = append(now[(way+1)/2], image.Pt(x, y))
			}
		}
	}
	m.last = c.Pix
	for _, points := range now {
		if len(points) > m.worst {
			m.worst = max(m.worst, busiestWindow(points))
		}
	}
}

// busiestWindow returns the most points that any one window holds.
func busiestWindow(points []image.Point) int {
	var above [display.Height + 1][display.Width + 1]int32 // points above and left of each corner
	for _, p := range points {
		above[p.Y+1][p.X+1] = 1
	}
	var most int32
	for y := 1; y <= display.Height; y++ {
		for x := 1; x <= display.Width; x++ {
			above[y][x] += above[y-1][x] + above[y][x-1] - above[y-1][x-1]
			top, left := max(y-flashWindow, 0), max(x-flashWindow, 0)
			most = max(most, above[y][x]-above[top][x]-above[y][left]+above[top][left])
		}
	}
	return int(most)
}

func TestFlashMeterFindsFlashes(t *testing.T) {
	for name, test := range map[string]struct {
		on, off      display.Color
		side, period int
		want         int
	}{
		"large and fast":    {art.White, art.Ink, 27, 16, 27 * 27},
		"the whole window":  {art.White, art.Ink, 150, 4, flashWindow * flashWindow},
		"three a second":    {art.White, art.Ink, 150, 20, 0},
		"too faint":         {art.Night, art.Ink, 150, 4, 0},
		"red on equal grey": {art.Red, art.Slate, 30, 10, 30 * 30},
	} {
		c := display.Canvas{Palette: art.Load().Palette}
		m := newFlashMeter(&c.Palette)
		for frame := range 2 * sim.Hz {
			c.Fill(20, 20, test.side, test.side, pick(frame%test.period < test.period/2, test.on, test.off))
			m.see(&c)
		}
		if m.worst != test.want {
			t.Errorf("%s: %d pixels flash, want %d", name, m.worst, test.want)
		}
	}
}

// checkFlashes plays a rig for as long as more says, and meters every frame.
func checkFlashes(t *testing.T, r *rig, more func() bool) {
	t.Helper()
	m := newFlashMeter(&r.scene.art.Palette)
	var where string
	for more() {
		r.step()
		if r.fast && r.view.Game.Phase == sim.Fight {
			r.step()
		}
		before := m.worst
		if m.see(r.draw()); m.worst > before && r.view.Game != nil {
			where = fmt.Sprintf(" (wave %d, %v)", r.view.Game.Wave.Number, r.view.Game.Phase)
		}
	}
	report := pick(m.worst < flashArea, t.Logf, t.Errorf)
	report("%d pixels flash in one window%s; the limit is %d", m.worst, where, flashArea)
}

func (r *rig) inStage() bool {
	return r.view.Stage == arcade.StagePlay || r.view.Age < r.view.Length
}

func TestFlashLimitInAttractMode(t *testing.T) {
	for _, stage := range []arcade.Stage{arcade.StageTitle, cabinet.Hands, cabinet.Bugs, arcade.StageTopTen} {
		r := page(stage)
		checkFlashes(t, r, r.inStage)
	}
}

func TestFlashLimitInTheBusiestWaves(t *testing.T) {
	for _, wave := range []int{6, 12} { // a swarm, and a boss with an escort
		r := expert().at(wave, sim.Turn)
		r.fast = true
		checkFlashes(t, r, func() bool { return r.view.Game.Wave.Number == wave && r.inStage() })
	}
}

func TestFlashLimitAtTheEnd(t *testing.T) {
	for _, r := range []*rig{lost(), winner().at(1, sim.Over)} {
		checkFlashes(t, r, r.inStage)
	}
}

// A nervous player can move the cursor, and so the mat or the range ring, as
// fast as a stick will go.
func TestFlashLimitWithTheStickWaggled(t *testing.T) {
	for _, phase := range []sim.Phase{sim.River, sim.Place} {
		r := expert().at(9, phase)
		r.player = func(g *sim.Game) input.Buttons {
			return input.Of(pick(g.Snapshot().Tick/4%2 == 0, input.Left, input.Right))
		}
		checkFlashes(t, r, func() bool { return r.view.Game.PhaseTicks < 2*sim.Hz })
	}
}

func TestLongFlashLimitInWholeGames(t *testing.T) {
	if os.Getenv("KIOSK_LONG") != "1" {
		t.Skip("set KIOSK_LONG=1 to run")
	}
	for _, kind := range []bot.Kind{bot.Idle, bot.Random, bot.Novice, bot.Greedy, bot.Expert} {
		for _, fast := range []bool{false, true} {
			t.Run(fmt.Sprintf("%v/fast=%t", kind, fast), func(t *testing.T) {
				r := watch(kind, 2)
				r.fast = fast
				checkFlashes(t, r, r.inStage)
			})
		}
	}
}
