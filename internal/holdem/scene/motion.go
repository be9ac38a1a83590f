package scene

import (
	"image"
	"math"

	"github.com/kiosk/kiosk/display"
)

func round(x float64) int { return int(math.Round(x)) }

func clamp(t float64) float64 { return min(max(t, 0), 1) }

// subrange maps t from the range from..to on to 0..1.
func subrange(t, from, to float64) float64 { return clamp((t - from) / (to - from)) }

// easeOut starts fast and comes gently to rest.
func easeOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// parabola rises from 0 to 1 and falls back, as a thrown thing does.
func parabola(t float64) float64 { return 4 * t * (1 - t) }

// scale returns a share of n.
func scale(n int, t float64) int { return round(float64(n) * t) }

func between(from, to image.Point, t float64) image.Point {
	return image.Pt(display.Between(from.X, to.X, t), display.Between(from.Y, to.Y, t))
}

// alongArc is like between, but follows an arc of the given height.
func alongArc(from, to image.Point, height int, t float64) image.Point {
	return between(from, to, t).Sub(image.Pt(0, scale(height, parabola(t))))
}

// around returns the point at a distance from centre, at an angle given in whole turns.
func around(centre image.Point, distance, turn float64) image.Point {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return centre.Add(image.Pt(round(distance*cos), round(distance*sin)))
}
