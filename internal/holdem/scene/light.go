package scene

import (
	"image/color"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

const (
	dimTime  = 300 * ms
	fadeTime = 600 * ms
)

// light is how the room is lit. It never changes all at once, which would be a flash.
type light struct {
	hour                art.Hour
	palette, paletteWas *display.Palette
	dimmed              bool // for cards or charms to be shown over it
	// When these last changed, on the scene's clock.
	paletteAt, dimmedAt time.Duration
}

func firstLight(a *art.Atlas, g *sim.Snapshot) light {
	l := light{hour: hourOf(g), dimmed: choosing(g.Phase)}
	l.palette = l.paletteFor(a, g)
	l.paletteWas = l.palette
	return l
}

func hourOf(g *sim.Snapshot) art.Hour {
	return art.Hour(max(g.Wave.Number-1, 0) * int(art.Hours) / g.Waves)
}

// choosing reports whether a phase shows cards or charms over a dimmed field.
func choosing(p sim.Phase) bool {
	return p == sim.Turn || p == sim.River || p == sim.Showdown || p == sim.Draft
}

func (l *light) paletteFor(a *art.Atlas, g *sim.Snapshot) *display.Palette {
	return ifElse(g.Lives <= 1 && !g.Won, &a.LastLife, &a.Lights[l.hour].Palette)
}

func (l *light) follow(a *art.Atlas, g *sim.Snapshot, now time.Duration) {
	if g.Phase == sim.Showdown { // the sky changes while the lights are down
		l.hour = hourOf(g)
	}
	if p := l.paletteFor(a, g); p != l.palette {
		l.palette, l.paletteWas, l.paletteAt = p, l.palette, now
	}
	// The deal is too short to be worth raising the lights for.
	if dim := choosing(g.Phase) || l.dimmed && g.Phase == sim.Deal; dim != l.dimmed {
		l.dimmed, l.dimmedAt = dim, now
	}
}

// room paints the empty room in its light.
func (f *frame) room() {
	l := &f.light
	f.c.Pix = *f.art.Table
	copy(f.c.Pix[:], f.art.Lights[l.hour].Wall[:])
	f.c.Palette = *l.palette
	if t := f.progress(l.paletteAt, fadeTime); t < 1 {
		mix := func(from, to uint8) uint8 { return uint8(display.Between(int(from), int(to), t)) }
		for i, was := range l.paletteWas {
			to := l.palette[i]
			f.c.Palette[i] = color.RGBA{mix(was.R, to.R), mix(was.G, to.G), mix(was.B, to.B), to.A}
		}
	}
}

// dimRoom dims the room from the top down, or undoes that. t is how far it has got.
func (f *frame) dimRoom(down bool, t float64) {
	art.Dim(f.c.Pix[:scale(art.TrayTop, ifElse(down, t, 1-t))])
}
