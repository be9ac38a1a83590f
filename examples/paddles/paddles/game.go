package paddles

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/effects"
	"github.com/kiosk/kiosk/input"
)

// Places are in sixteenths of a pixel, so that the rules need no floating point
// and a replay comes out the same on every machine.
const px = 16

var field = image.Rect(10*px, 26*px, (width-10)*px, (height-12)*px)

// All paddles slide along one line, and through each other.
const paddleLine = (height - 32) * px

const (
	perCount  = px / 2 // so a paddle keeps up with a drag on the page
	serveWait = 3 * arcade.Hz
	wideTime  = 12 * arcade.Hz
	widened   = 8 * px
	mostBalls = 12
	// mostContinues keeps a top score from being simply bought.
	mostContinues = 2
)

type paddle struct {
	joined    bool
	x, was    int
	wideUntil int
	serveAt   int // the tick at which it serves the ball that it holds, or 0 if it has none
}

// burst is a brick that has just broken.
type burst struct {
	at     image.Point
	points int
	seat   input.Seat
}

// game is won by nobody: all play for one score, and share their spare balls.
type game struct {
	now, joinedAt, score int
	continues            int
	spare, perCredit     int // balls in hand, and those that one more player brings
	paddles              [input.Seats]paddle
	balls                []ball
	wall                 wall
	bursts               *effects.Ring[burst]
	speaker              *arcade.Speaker
}

func newGame(s arcade.Setup) arcade.Play {
	g := &game{perCredit: balls.In(s.Settings), balls: make([]ball, 0, mostBalls), bursts: effects.New[burst](32), speaker: s.Speaker}
	g.wall.build(rand.New(rand.NewPCG(s.Seed, 0)))
	g.join(s.Seat)
	g.speaker.SetMusic(sounds["tune"])
	return g
}

// join also lifts the wall, so that nobody pays for the last seconds of a game.
func (g *game) join(seat input.Seat) bool {
	x := field.Min.X + field.Dx()*(2*int(seat)+1)/(2*input.Seats)
	if g.players() == 0 {
		x = field.Min.X + field.Dx()/2
	}
	g.paddles[seat] = paddle{joined: true, x: x, was: x}
	g.spare, g.joinedAt = g.spare+g.perCredit, g.now
	g.wall.lift()
	g.serveNext(seat)
	return true
}

// resume is a continue, which buys one player's balls again.
func (g *game) resume() {
	g.continues, g.spare = g.continues+1, g.spare+g.perCredit
	g.wall.lift()
	for seat := range input.Seat(input.Seats) {
		if g.ballsInPlay() < g.players() {
			g.serveNext(seat)
		}
	}
}

// serveNext gives a paddle a spare ball, if there is one.
func (g *game) serveNext(seat input.Seat) {
	if p := &g.paddles[seat]; p.joined && p.serveAt == 0 && g.spare > 0 {
		g.spare, p.serveAt = g.spare-1, g.now+serveWait
	}
}

// reach is half of a paddle. They are shorter for more players, or four would cover the floor.
func (g *game) reach(p *paddle) int {
	reach := [...]int{1: 20, 16, 13, 11}[g.players()] * px
	if g.now < p.wideUntil {
		return reach + widened
	}
	return reach
}

func (g *game) players() (n int) {
	for _, p := range g.paddles {
		if p.joined {
			n++
		}
	}
	return n
}

func (g *game) Update(in input.State) {
	g.now++
	g.bursts.Expire(int64(g.now))
	for seat, player := range in.Players() {
		g.steer(input.Seat(seat), player)
	}
	for i := range slices.Backward(g.balls) {
		if !g.fly(&g.balls[i]) {
			g.lose(i)
		}
	}
	if len(g.balls) > 0 {
		g.wall.descend(g.players())
	}
	if g.wall.foot() >= deadline && g.spare > 0 {
		g.spare--
		g.wall.lift()
		g.speaker.Play(sounds["bomb"])
	}
}

func (g *game) steer(seat input.Seat, player input.Player) {
	p := &g.paddles[seat]
	p.was, p.x = p.x, min(max(p.x+player.Spin.X*perCount, field.Min.X+g.reach(p)), field.Max.X-g.reach(p))
	if p.serveAt != 0 && (player.Pressed.Has(input.A) || g.now >= p.serveAt) {
		p.serveAt = 0
		at := image.Pt(p.x, paddleLine-radius)
		// It leans towards the middle, or it would only go up and down.
		g.balls = append(g.balls, ball{at: at, was: at, way: wayAt(sign(field.Min.X+field.Dx()/2-p.x) * 30), seat: seat, rally: 1})
		g.speaker.Play(sounds["serve"])
	}
}

// lose takes a ball out. While there are fewer in play than players, whoever touched it last serves another.
func (g *game) lose(i int) {
	seat := g.balls[i].seat
	g.balls = slices.Delete(g.balls, i, i+1)
	g.speaker.Play(sounds["lost"])
	for n := range input.Seat(input.Seats) {
		if g.ballsInPlay() < g.players() {
			g.serveNext((seat + n) % input.Seats)
		}
	}
}

func (g *game) ballsInPlay() int {
	n := len(g.balls)
	for _, p := range g.paddles {
		n += min(p.serveAt, 1)
	}
	return n
}

// advice is what the demonstration holds: it follows the ball that is due, a little to one side.
func (g *game) advice(seat input.Seat) input.Buttons {
	if len(g.balls) == 0 {
		return input.Of(input.A) * input.Buttons(g.now/40%2)
	}
	x := g.paddles[seat].x
	urgency := func(b ball) int { return b.at.Y*sign(b.way.Y) - abs(b.at.X-x)*(g.players()-1) }
	due := slices.MaxFunc(g.balls, func(a, b ball) int { return urgency(a) - urgency(b) })
	switch gap := due.at.X + (g.score/10%5-2)*3*px - x; {
	case gap > 4*px:
		return input.Of(input.Right)
	case gap < -4*px:
		return input.Of(input.Left)
	}
	return 0
}

func (g *game) Over() bool { return g.ballsInPlay() == 0 || g.wall.foot() >= deadline }

func (g *game) Result() arcade.Result {
	return arcade.Result{Score: g.score, Final: g.continues == mostContinues, Figures: map[string]int{"rows": g.wall.added}}
}

func abs(n int) int { return max(n, -n) }

// sign is never 0.
func sign(n int) int { return cmp.Or(cmp.Compare(n, 0), 1) }
