package paddles

import (
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

const burstTime = 30

const (
	night display.Color = iota
	ink
	frame
	grey
	white
	red
	seatColours                              // four of them
	brickColours = seatColours + input.Seats // four, each with its shade
)

var palette = display.Palette{
	night: {R: 14, G: 14, B: 34}, ink: {R: 5, G: 5, B: 16}, frame: {R: 52, G: 54, B: 98}, grey: {R: 150, G: 158, B: 190},
	white: {R: 255, G: 252, B: 240}, red: {R: 220, G: 50, B: 60},
	seatColours: {R: 90, G: 210, B: 255}, {R: 255, G: 150, B: 60}, {R: 130, G: 235, B: 100}, {R: 255, G: 120, B: 210},
	brickColours: {R: 70, G: 100, B: 200}, {R: 44, G: 62, B: 140}, {R: 110, G: 84, B: 200}, {R: 72, G: 52, B: 140},
	{R: 150, G: 76, B: 176}, {R: 100, G: 48, B: 124}, {R: 44, G: 132, B: 164}, {R: 28, G: 86, B: 116},
}

func colourOf(seat input.Seat) display.Color { return seatColours + display.Color(seat) }

func (g *game) Draw(c *display.Canvas, alpha float64) {
	c.Palette = palette
	c.Clear(night)
	g.drawWall(c)
	g.drawFrame(c)
	for seat := range input.Seat(input.Seats) {
		g.drawPaddle(c, seat, alpha)
	}
	for start, b := range g.bursts.All() {
		age, at := g.now-int(start), b.at.Div(px)
		for _, way := range [...]image.Point{{-3, -1}, {3, -1}, {-2, 1}, {2, 1}} {
			c.Fill(at.X+way.X*age/4, at.Y+way.Y*age/4+age*age/40, 2-age/20, 2-age/20, colourOf(b.seat))
		}
		c.Number(at.X, at.Y-3-age/8, b.points, display.Pen{Color: colourOf(b.seat), Shadow: ink, Align: display.Center})
	}
	for _, b := range g.balls {
		x, y := display.Between(b.was.X, b.at.X, alpha)/px, display.Between(b.was.Y, b.at.Y, alpha)/px
		for i := range b.rally { // its tail shows what it is worth
			if dot := image.Pt(x, y).Sub(b.way.Mul(4 + 3*i).Div(unit)); dot.Mul(px).In(field) {
				c.Fill(dot.X-1, dot.Y-1, 2, 2, colourOf(b.seat))
			}
		}
		drawBall(c, x, y)
	}
}

func drawBall(c *display.Canvas, x, y int) {
	c.Fill(x-2, y-1, 5, 3, white)
	c.Fill(x-1, y-2, 3, 5, white)
}

func (g *game) drawWall(c *display.Canvas) {
	for row, bricks := range g.wall.rows {
		face := brickColours + 2*display.Color((g.wall.added-row+mostRows)/2%4)
		for column, kind := range bricks {
			drawBrick(c, (field.Min.X+column*brickWidth)/px, (g.wall.top()+row*brickHeight)/px, kind, face)
		}
	}
}

func drawBrick(c *display.Canvas, x, y int, kind brick, face display.Color) {
	const w, h = brickWidth/px - 1, brickHeight/px - 1
	shade := face + 1
	switch kind {
	case gap:
		return
	case steel:
		face, shade = grey, frame
	case bomb:
		face, shade = red, red
	case plain, extra, wide:
	}
	c.Fill(x, y, w, h, shade)
	c.Fill(x, y, w-1, h-2, face)
	drawMark(c, x+w/2, y+h/2, kind)
}

// drawMark shows what is in a brick.
func drawMark(c *display.Canvas, x, y int, kind brick) {
	switch kind {
	case extra:
		drawBall(c, x, y)
	case wide:
		c.Fill(x-7, y-1, 15, 2, white)
	case bomb:
		c.Fill(x-3, y-2, 6, 6, ink)
		c.Line(x+1, y-2, x+4, y-4, white)
	case gap, plain, steel:
	}
}

func (g *game) drawFrame(c *display.Canvas) {
	inner := image.Rectangle{field.Min.Div(px), field.Max.Div(px)}
	c.Fill(0, 0, width, inner.Min.Y, ink)
	c.Fill(0, inner.Max.Y, width, height, ink)
	c.Fill(inner.Min.X-3, inner.Min.Y-3, inner.Dx()+6, 3, frame)
	c.Fill(inner.Min.X-3, inner.Min.Y, 3, inner.Dy(), frame)
	c.Fill(inner.Max.X, inner.Min.Y, 3, inner.Dy(), frame)
	line := frame
	if g.wall.foot() > deadline-5*brickHeight {
		line = red
	}
	for x := inner.Min.X + 2; x < inner.Max.X; x += 8 {
		c.Fill(x, deadline/px, 4, 1, line)
	}
	c.Number(inner.Min.X-3, 3, g.score, display.Pen{Color: white, Bold: true, Size: 2})
	for i := range g.spare {
		drawBall(c, inner.Max.X-i%10*8, 7+i/10*8)
	}
	if g.now < g.joinedAt+5*arcade.Hz {
		c.Text(width/2, 190, "Spin, steer or drag. A serves.", display.Pen{Color: white, Align: display.Center})
		c.Text(width/2, 204, "Keep the ball up, and the wall too.", display.Pen{Color: grey, Align: display.Center})
	}
}

func (g *game) drawPaddle(c *display.Canvas, seat input.Seat, alpha float64) {
	p := &g.paddles[seat]
	if !p.joined {
		return
	}
	x, y, reach, pen := display.Between(p.was, p.x, alpha)/px, paddleLine/px, g.reach(p)/px, display.Pen{Color: colourOf(seat), Shadow: ink, Align: display.Center}
	y += int(seat) // so that none is ever quite hidden
	c.Fill(x-reach, y+1, 2*reach+1, 3, pen.Color)
	c.Fill(x-reach+1, y, 2*reach-1, 5, pen.Color)
	c.Fill(x-reach+2, y, 2*reach-3, 1, white)
	c.Number(x+1, y+8, int(seat)+1, pen)
	if p.serveAt != 0 {
		drawBall(c, x, y-3)
	}
}

// drawGuide is the page of attract mode that says what is in the bricks.
func drawGuide(c *display.Canvas, v *arcade.View, _ float64) {
	c.Palette = palette
	c.Clear(night)
	pen, centred := display.Pen{Color: white}, display.Pen{Color: grey, Align: display.Center}
	c.Text(width/2, 40, "BRICKS", display.Pen{Color: white, Bold: true, Size: 2, Align: display.Center})
	for i, words := range [...]string{steel: "Takes two hits", bomb: "Breaks its neighbours", extra: "One more ball", wide: "A wider paddle"} {
		if kind := brick(i); kind >= steel {
			drawBrick(c, 44, 44+22*i, kind, brickColours)
			c.Text(76, 45+22*i, words, pen)
		}
	}
	for i, words := range [...]string{"A long tail is worth more.", "Returns make it grow,", "and passes to a friend most.", "", "If the wall reaches the line,", "it costs a ball."} {
		c.Text(width/2, 196+12*i, words, centred)
	}
	c.Text(width/2, height-20, v.CreditText, centred)
}
