package scene

import (
	"time"

	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

const dimTime = 300 * ms

// light is how the room is lit.
type light struct {
	hour     art.Hour
	dimmed   bool // for cards or charms to be shown over it
	dimmedAt time.Duration
}

func hourOf(g *sim.Snapshot) art.Hour {
	return art.Hour(max(g.Wave.Number-1, 0) * int(art.Hours) / g.Waves)
}

// choosing reports whether a phase shows cards or charms over a dimmed field.
func choosing(p sim.Phase) bool {
	return p == sim.Turn || p == sim.River || p == sim.Showdown || p == sim.Draft
}

func (l *light) follow(g *sim.Snapshot, now time.Duration) {
	if g.Phase == sim.Showdown { // the sky changes while the lights are down
		l.hour = hourOf(g)
	}
	// The deal is too short to be worth raising the lights for.
	if dim := choosing(g.Phase) || l.dimmed && g.Phase == sim.Deal; dim != l.dimmed {
		l.dimmed, l.dimmedAt = dim, now+3*tick // after the frames in which the cards change, which cost enough
	}
}

// room paints the empty room in its light. The light does not fade, since each
// change of palette has the whole screen written again.
func (f *frame) room() {
	light := &f.art.Lights[f.light.hour]
	art.Paste(f.c, 0, light.Wall[:])
	art.Paste(f.c, len(light.Wall), f.art.Table[len(light.Wall):])
	f.c.Palette = *ifElse(f.g.Lives <= 1 && !f.g.Won, &light.LastLife, &light.Palette)
}

// dimRoom dims the room from the top down, or undoes that. t is how far it has got:
// all at once would be a flash.
func (f *frame) dimRoom(down bool, t float64) {
	art.Dim(f.c.Pix[:scale(art.TrayTop, ifElse(down, t, 1-t))])
}
