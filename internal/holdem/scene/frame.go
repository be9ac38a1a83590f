package scene

import (
	"image"
	"math"
	"strconv"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
)

const centreX = display.Width / 2

// frame is one picture being drawn.
type frame struct {
	*Scene
	c     *display.Canvas
	v     *view.View
	g     *sim.Snapshot
	alpha float64
	at    time.Duration // the moment shown, on the scene's clock
}

// periods returns how many periods have gone by, to step an animation.
func (f *frame) periods(period time.Duration) int { return int(f.at / period) }

// blink is true for half of every second.
func (f *frame) blink() bool { return f.periods(500*ms)%2 == 0 }

// sway swings smoothly between -size and size. phase is a part of the period.
func (f *frame) sway(period time.Duration, size, phase float64) int {
	return round(size * math.Sin(2*math.Pi*(float64(f.at%period)/float64(period)+phase)))
}

// progress returns how much of a length of time has gone by since start, from 0 to 1.
func (f *frame) progress(start, length time.Duration) float64 {
	return clamp(float64(f.at-start) / float64(length))
}

// age returns the time since the stage began.
func (f *frame) age() time.Duration {
	return max(time.Duration((float64(f.v.Age)+f.alpha-1)*float64(tick)), 0)
}

// stageProgress is like progress, for something that starts a while into the stage.
func (f *frame) stageProgress(delay, length time.Duration) float64 {
	return clamp(float64(f.age()-delay) / float64(length))
}

// interpolate returns where something is between the last two ticks.
func (f *frame) interpolate(was, at sim.Point) image.Point {
	return between(image.Point(was), image.Point(at), f.alpha)
}

// put draws a sprite as it is, by its top left corner.
func (f *frame) put(x, y int, s *display.Sprite) { f.c.Sprite(x, y, s, display.Style{}) }

// centre draws a sprite by its middle.
func (f *frame) centre(at image.Point, s *display.Sprite, style display.Style) {
	style.Center = true
	f.c.Sprite(at.X, at.Y, s, style)
}

// stand draws a sprite by the middle of its foot.
func (f *frame) stand(at image.Point, s *display.Sprite, style display.Style) {
	w, h := s.Size()
	f.c.Sprite(at.X-w/2, at.Y-h, s, style)
}

// bold draws a headline centred on x.
func (f *frame) bold(x, y int, text string, r *art.Ramp) {
	f.art.Bold.Text(f.c, x, y, text, display.Center, r)
}

// banner draws the largest lettering in the middle of the screen.
func (f *frame) banner(y int, text string, r *art.Ramp) {
	f.art.Banner.Text(f.c, centreX, y, text, display.Center, r)
}

// label draws small text with a shadow, and returns the x after it.
func (f *frame) label(x, y int, text string, align display.Align, col display.Color) int {
	return f.c.Text(x, y, text, display.Pen{Color: col, Shadow: art.Ink, Align: align})
}

// plate is a dark board with a coloured edge, for words to stand on.
func (f *frame) plate(r image.Rectangle, edge display.Color) {
	for i, col := range [...]display.Color{art.Ink, edge, art.Indigo} {
		in := r.Inset(i)
		f.c.Fill(in.Min.X+1, in.Min.Y, in.Dx()-2, in.Dy(), col)
		f.c.Fill(in.Min.X, in.Min.Y+1, in.Dx(), in.Dy()-2, col)
	}
}

// figure draws a number between two short texts, as a label. It does not allocate.
func (f *frame) figure(x, y int, before string, n int, after string, align display.Align, col display.Color) {
	var buf [32]byte
	f.label(x, y, string(append(strconv.AppendInt(append(buf[:0], before...), int64(n), 10), after...)), align, col)
}

// selectionCorners frames a choice with four marks that move in and out.
func (f *frame) selectionCorners(r image.Rectangle) {
	r = r.Inset(-3 - f.periods(400*ms)%2)
	w, h := f.art.Corner.Size()
	f.c.Sprite(r.Min.X, r.Min.Y, f.art.Corner, display.Style{})
	f.c.Sprite(r.Max.X-w, r.Min.Y, f.art.Corner, display.Style{FlipX: true})
	f.c.Sprite(r.Min.X, r.Max.Y-h, f.art.Corner, display.Style{FlipY: true})
	f.c.Sprite(r.Max.X-w, r.Max.Y-h, f.art.Corner, display.Style{FlipX: true, FlipY: true})
}

// timerFuse shows the time left as a cord that burns down from the right.
func (f *frame) timerFuse(y, left, length int) {
	end := display.Width * left / max(length, 1)
	cord, twist := art.Paper, art.Tan
	if left <= 3*sim.Hz {
		cord, twist = art.Coral, art.Red
	}
	f.c.Fill(0, y, end, 2, cord)
	for x := 0; x < end-1; x += 4 {
		f.c.Set(x, y+1, twist)
		f.c.Set(x+1, y, twist)
	}
	if left < length { // it waits unlit for a first touch
		f.stand(image.Pt(end, y+3), f.art.Fire.Loop(f.periods(100*ms)), display.Style{})
	}
}

// refusalShake is a sideways offset, for a moment after a press was refused.
func (f *frame) refusalShake() int {
	return round(2 * math.Sin(4*math.Pi*f.progress(f.refusedAt, 300*ms)))
}

// ifElse returns a if the condition holds, and b if not.
func ifElse[T any](condition bool, a, b T) T {
	if condition {
		return a
	}
	return b
}
