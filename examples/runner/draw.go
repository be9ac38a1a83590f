package main

import (
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
)

func (g *game) Draw(c *display.Canvas, alpha float64) {
	x, y := display.Between(g.was.X, g.fox.at.X, alpha)/px, display.Between(g.was.Y, g.fox.at.Y, alpha)/px
	c.Palette = palette
	c.Camera = image.Pt(min(max(x-display.Width/3, 0), level.Bounds.Dx()-display.Width), level.Bounds.Dy()-display.Height)
	g.world.Draw(c, g.now)
	g.drawFox(c, x, y)
	c.Fill(50, 36, 220, 17, ink)
	c.Text(160, 40, "A: jump    B: slide    C: dash", display.Pen{Color: cream, Align: display.Center, Bold: true})
	c.ResetCamera()
	g.drawPanel(c)
}

func (g *game) drawFox(c *display.Canvas, x, y int) {
	f, tag := &g.fox, "stand"
	switch {
	case f.sliding:
		tag = "slide"
	case f.speed.Y < 0 || f.dashing():
		tag = "rise"
	case !f.onGround():
		tag = "fall"
	case f.speed.X != 0:
		tag = "run"
	}
	style := display.Style{Center: true, FlipX: f.facing < 0, Remap: g.coat()}
	if g.falling > 0 { // it spins away
		style.Degrees, style.Scale = float64(14*g.falling), float64(2*(fallTicks-g.falling)-1)/(2*fallTicks)
		y -= g.falling
	}
	c.Sprite(x, y-12, sheet.Tag(tag).At(g.now), style)
}

func (g *game) coat() *display.Remap {
	if g.record.GoldenCoat || g.won && g.gems == allGems {
		return goldenCoat
	}
	return nil
}

func (g *game) drawPanel(c *display.Canvas) {
	c.Fill(0, 0, display.Width, 14, ink)
	for i := range g.lives {
		c.Sprite(3+13*i, 2, sheet.At(0).Part(image.Rect(8, 4, 21, 13)), display.Style{Remap: g.coat()})
	}
	pen := display.Pen{Color: cream}
	c.Sprite(48, -1, level.Tile("gem").At(0), display.Style{})
	c.Number(c.Text(c.Number(65, 3, g.gems, pen), 3, "/", pen), 3, allGems, pen)
	c.Text(102, 3, "DASH", pen)
	c.Fill(128, 4, 20*(dashRest-g.fox.dash)/dashRest, 5, teal)

	var text [24]byte
	c.Text(156, 3, string(arcade.Time(g.now).Append(text[:0])), pen)
	c.Text(c.Number(display.Width-42, 3, (g.deadline-g.now+arcade.Hz-1)/arcade.Hz, display.Pen{Color: cream, Digits: 2}), 3, " LEFT", pen)
	if pen.Color = gold; g.record.Best > 0 {
		c.Text(203, 3, string(g.record.Best.Append(append(text[:0], "BEST "...))), pen)
	}
}
