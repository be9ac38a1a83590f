package paddles

import (
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
)

const (
	radius                = 2 * px
	leastSpeed, mostSpeed = 40, 88 // sixteenths of a pixel a tick
	unit                  = 128    // the length of a ball's way
	brickPoints           = 10
	// A rally grows to the first of these alone, and to the second by passes.
	soloRally, mostRally = 4, 9
)

type ball struct {
	at, was image.Point
	way     image.Point
	seat    input.Seat // of the last paddle to touch it
	rally   int        // what its bricks are multiplied by
	broke   bool       // a brick, since that paddle
}

// wayAt returns a way upwards that slants by up to 100 to either side. Its length is near enough to unit.
func wayAt(slant int) image.Point {
	x := slant * unit * 7 / 8 / 100
	return image.Pt(x, x*x*2/3/unit-unit)
}

func (g *game) speed() int { return min(leastSpeed+g.now/(4*arcade.Hz), mostSpeed) }

// fly moves a ball, and reports whether it is still in play. It goes along one
// axis at a time, so that it is clear which side of a brick it has hit.
func (g *game) fly(b *ball) bool {
	b.was = b.at
	step := b.way.Mul(g.speed()).Div(unit)
	if next := b.at.Add(image.Pt(step.X, 0)); next.X < field.Min.X+radius || next.X > field.Max.X-radius || g.strike(b, next) {
		b.way.X = -b.way.X
	} else {
		b.at = next
	}
	if next := b.at.Add(image.Pt(0, step.Y)); next.Y < field.Min.Y+radius || g.strike(b, next) {
		b.way.Y = -b.way.Y
	} else {
		b.at = next
	}
	if b.way.Y > 0 && b.at.Y >= paddleLine-radius && b.was.Y <= paddleLine+radius {
		g.catch(b)
	}
	return b.at.Y < field.Max.Y
}

// catch sends a ball up from the nearest paddle, the more aslant the nearer it is to an end.
func (g *game) catch(b *ball) {
	seat, offset := input.Seat(-1), field.Dx()
	for i := range g.paddles {
		if p := &g.paddles[i]; p.joined && abs(b.at.X-p.x) <= min(g.reach(p)+radius, abs(offset)) {
			seat, offset = input.Seat(i), b.at.X-p.x
		}
	}
	switch {
	case seat < 0:
		return
	case seat != b.seat:
		b.rally = min(b.rally+2, mostRally)
	case b.rally > soloRally:
		b.rally = max(b.rally-2, soloRally)
	case b.broke:
		b.rally = min(b.rally+1, soloRally)
	}
	reach := g.reach(&g.paddles[seat]) + radius
	b.way, b.seat, b.broke = wayAt(sign(offset)*max(abs(offset)*100/reach, 8)), seat, false
	g.speaker.Play(sounds["paddle"].Transposed(b.rally))
}

// strike hits the brick at a place, and reports whether there is one.
func (g *game) strike(b *ball, at image.Point) bool {
	cell := g.wall.cellAt(at)
	switch g.wall.brick(cell) {
	case gap:
		return false
	case steel:
		g.wall.set(cell, plain)
		g.speaker.Play(sounds["steel"])
	default:
		g.smash(b, cell)
		g.speaker.Play(sounds["brick"].Transposed(2 * b.rally))
	}
	return true
}

// smash breaks a brick, and gives what was in it.
func (g *game) smash(b *ball, cell image.Point) {
	kind, points := g.wall.brick(cell), brickPoints*b.rally
	if kind == gap {
		return
	}
	g.wall.set(cell, gap)
	g.score, b.broke = g.score+points, true
	g.bursts.Push(burst{g.wall.middleOf(cell), points, b.seat}, int64(g.now), burstTime)
	switch {
	case kind == bomb:
		g.speaker.Play(sounds["bomb"])
		for n := range 9 {
			g.smash(b, cell.Add(image.Pt(n%3-1, n/3-1)))
		}
	case kind == wide:
		g.speaker.Play(sounds["gift"])
		g.paddles[b.seat].wideUntil = g.now + wideTime
	case kind == extra && len(g.balls) < mostBalls-input.Seats: // which leaves room for every serve
		g.speaker.Play(sounds["gift"])
		at := g.wall.middleOf(cell)
		g.balls = append(g.balls, ball{at: at, was: at, way: image.Pt(-b.way.X, abs(b.way.Y)), seat: b.seat, rally: b.rally})
	}
}
