package main

import (
	"image"
	"math"

	"github.com/kiosk/kiosk/display"
)

const middle = display.Width / 2

var muzzle = image.Pt(middle, 150)

// Draw paints a frame from the back to the front. It changes nothing in the game.
func (g *game) Draw(c *display.Canvas, alpha float64) {
	time := float64(g.now-1) + alpha
	c.Palette = palette
	c.Clear(black)
	tile(c, 0, 14, sky, display.Style{})
	c.Sprite(256, 22, moon, display.Style{})
	g.drawRail(c, 0, time, plate, display.Style{})
	tile(c, 0, 56, hills, display.Style{})
	sway := int(6 * math.Sin(time/40))
	g.drawRail(c, 1, time, duck, display.Style{FlipX: true, Remap: farDuck})
	tile(c, sway, 97, wave, display.Style{FlipX: true, Remap: farWater})
	g.drawRail(c, 2, time, duck, display.Style{})
	tile(c, -sway, 126, wave, display.Style{})
	g.drawBooth(c)
	for at, m := range g.marks.All() {
		m.draw(c, int(g.now-at))
	}
	switch g.stage {
	case title:
		drawSign(c, "SITTING DUCKS", "STICK AIMS, A SHOOTS")
	case playing:
		x, y := display.Between(g.aimWas.X, g.aim.X, alpha), display.Between(g.aimWas.Y, g.aim.Y, alpha)
		c.Sprite(x, y, sight, display.Style{Center: true})
	case finished:
		drawSign(c, "TIME'S UP", "HITS IN A ROW SCORE MORE")
	}
}

// drawRail lets a target that has been hit drop behind the scenery in front of it.
func (g *game) drawRail(c *display.Canvas, i int, time float64, s *display.Sprite, style display.Style) {
	w, _ := s.Size()
	for n, downAt := range g.downAt[i] {
		fall := 0
		if age := int(g.now - downAt); downAt != 0 {
			fall = age * (age - 8) / 5 // a hop, then a drop
		}
		if fall < 30 {
			c.Sprite(rails[i].x(n, time)-w/2, rails[i].y-rails[i].size+fall, s, style)
		}
	}
}

func (g *game) drawBooth(c *display.Canvas) {
	c.Sprite(0, 0, curtain, display.Style{})
	c.Sprite(display.Width-32, 0, curtain, display.Style{FlipX: true})
	tile(c, 0, 0, awning, display.Style{})
	for n := range 19 {
		var style display.Style
		if (int(g.now/30)+n)%3 == 0 {
			style.Remap = unlit
		}
		c.Sprite(14+16*n, 15, bulb, style)
	}
	tile(c, 0, 150, counter, display.Style{})
	drawDial(c, 46, "SCORE", g.score, 5)
	drawDial(c, 110, "STREAK", max(g.streak, 1), 1)
	drawDial(c, 210, "CLOCK", int(max(0, g.endsAt-g.now+second-1)/second), 2)
	drawDial(c, 274, "BEST", g.best, 5)
	recoil := max(0, int(g.loadedAt-g.now)-reloadTime/2)
	c.Sprite(middle-10, muzzle.Y+recoil, gun, display.Style{})
}

func (m *mark) draw(c *display.Canvas, age int) {
	switch m.kind {
	case tracer: // its tail chases its head to the target
		tail := muzzle.Add(m.at.Sub(muzzle).Mul(age).Div(6))
		c.Line(tail.X+1, tail.Y, m.at.X, m.at.Y, yellow)
		c.Line(tail.X, tail.Y, m.at.X, m.at.Y, white)
	case impact:
		c.Sprite(m.at.X, m.at.Y, hole, display.Style{Center: true})
		m.sparks(c, age, steel)
	case hit:
		m.sparks(c, age, yellow)
		if age < 12 {
			c.Sprite(m.at.X, m.at.Y, hitmark, display.Style{Center: true})
		}
		c.Number(m.at.X, m.at.Y-18-age/4, m.points, display.Pen{Color: yellow, Shadow: black, Align: display.Center})
	}
}

func (m *mark) sparks(c *display.Canvas, age int, col display.Color) {
	for n := 0; n < 9 && age < 18; n++ {
		sin, cos := math.Sincos(float64(n*7 + m.at.X))
		reach := 3 + float64(age*(3+n%3))/4
		c.Fill(m.at.X+int(cos*reach), m.at.Y+int(sin*reach)+age*age/24, 2-age/12, 2-age/12, col)
	}
}

func drawDial(c *display.Canvas, x int, label string, value, digits int) {
	c.Fill(x-22, 159, 44, 20, black)
	c.Fill(x-21, 160, 42, 18, wine)
	c.Text(x, 161, label, display.Pen{Color: cream, Align: display.Center})
	c.Number(x, 170, value, display.Pen{Color: yellow, Align: display.Center, Digits: digits})
}

// drawSign hangs a board from the awning.
func drawSign(c *display.Canvas, heading, hint string) {
	c.Fill(88, 17, 1, 14, cream)
	c.Fill(231, 17, 1, 14, cream)
	for inset, col := range [...]display.Color{black, yellow, red, red, black, wine} {
		c.Fill(72+inset, 30+inset, 176-2*inset, 58-2*inset, col)
	}
	c.Text(middle, 40, heading, display.Pen{Color: yellow, Shadow: black, Align: display.Center, Size: 2})
	c.Text(middle, 60, hint, display.Pen{Color: cream, Align: display.Center})
	c.Text(middle, 72, "PRESS A OR START", display.Pen{Color: white, Align: display.Center})
}

// tile repeats a sprite right across the canvas.
func tile(c *display.Canvas, shift, y int, s *display.Sprite, style display.Style) {
	w, _ := s.Size()
	for x := shift - w; x < display.Width; x += w {
		c.Sprite(x, y, s, style)
	}
}
