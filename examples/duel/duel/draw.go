package duel

import (
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
)

const sparkTime = 12

var colours = [2]display.Color{blue, orange}

func (m *match) Draw(c *display.Canvas, alpha float64) {
	c.Palette = palette
	c.Sprite(0, 0, yard, display.Style{})
	if m.now >= m.gemDue {
		c.Sprite(m.gem.X/px, m.gem.Y/px, things[jewel+m.now/30%2], display.Style{Center: true})
	}
	for s := range right + 1 {
		m.drawWizard(c, s, alpha)
	}
	for _, f := range m.fires {
		x, y := between(f.at.Sub(f.speed), f.at, alpha)
		for i := range f.parries { // its tail shows what it is worth
			c.Fill(x-(9+4*i)*f.owner.facing()-1, y-(9+4*i)*f.speed.Y/abs(f.speed.X)-1, 2, 2, gold)
		}
		c.Sprite(x, y, things[flame+m.now/8%2], styleOf(f.owner))
	}
	for start, b := range m.bursts.All() {
		age, x, y := m.now-int(start), b.at.X/px, b.at.Y/px
		if age < sparkTime {
			c.Sprite(x, y, things[sparks+3*age/sparkTime], display.Style{Center: true})
		}
		if b.points > 0 {
			c.Number(x, y-18-age/4, b.points, display.Pen{Color: colours[b.winner], Shadow: ink, Align: display.Center})
		}
	}
	m.drawScores(c)
	m.drawBanner(c)
}

func between(was, at image.Point, alpha float64) (x, y int) {
	return display.Between(was.X, at.X, alpha) / px, display.Between(was.Y, at.Y, alpha) / px
}

func styleOf(s side) display.Style {
	return display.Style{Center: true, FlipX: s == right, Remap: dress[s]}
}

func (m *match) drawWizard(c *display.Canvas, s side, alpha float64) {
	w, pose := &m.wizards[s], standing
	switch {
	case w.hit < hurtTime:
		pose = hurt
	case w.shielded < shieldTime:
		pose = shielding
	case w.thrown < 10:
		pose = throwing
	case w.at != w.was && abs(m.now)/8%2 == 0:
		pose = stepping
	}
	x, y := between(w.was, w.at, alpha)
	c.Sprite(x, y-2, wizards[pose], styleOf(s))
	if pose == shielding {
		c.Ring(x, y-1, 14, white)
		c.Ring(x, y-1, 15, colours[s])
	}
}

func (m *match) name(s side) string {
	if s == right && !m.twoPlayers {
		return "MACHINE"
	}
	return [...]string{"PLAYER 1", "PLAYER 2"}[s]
}

func (m *match) drawScores(c *display.Canvas) {
	for s := range right + 1 {
		x := display.Width/2 - 154*s.facing()
		pen := display.Pen{Color: colours[s], Shadow: ink, Align: [...]display.Align{display.Left, display.Right}[s]}
		c.Text(x, 3, m.name(s), pen)
		pen.Color, pen.Bold = white, true
		c.Number(x, 13, m.wizards[s].score, pen)
	}
	remaining := min(m.length-m.now, m.length)
	c.Number(display.Width/2, 4, (remaining+arcade.Hz-1)/arcade.Hz, display.Pen{Color: gold, Shadow: ink, Bold: true, Size: 2, Align: display.Center})
}

func (m *match) drawBanner(c *display.Canvas) {
	const x = display.Width / 2
	big := display.Pen{Color: white, Shadow: ink, Bold: true, Size: 2, Align: display.Center}
	small := display.Pen{Color: gold, Shadow: ink, Align: display.Center}
	switch lead := m.wizards[left].score - m.wizards[right].score; {
	case m.now < 0:
		c.Text(x, 58, "READY", big)
		c.Text(x, 122, "A: throw. Up or down slants it.", small)
		c.Text(x, 134, "B: shield, just before it hits.", small)
		c.Text(x, 146, "Hit the gem for more points.", small)
	case m.now < arcade.Hz/2:
		c.Text(x, 58, "DUEL!", big)
	case m.fighting():
	case lead == 0:
		c.Text(x, 32, "A DRAW", big)
	default:
		winner := left
		if lead < 0 {
			winner = right
		}
		big.Color = colours[winner]
		c.Text(x, 32, m.name(winner)+" WINS", big)
	}
}
