package scene

import (
	"image"
	"slices"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
)

// The rows between the scoreboard and the table.
const skyTop, skyFoot = 13, 35

// sky hangs what the player should keep in mind above the table: their charms, the
// wave to come, and in the middle whose turn it is or how the boss is faring.
func (f *frame) sky() {
	f.heldCharms()
	if f.now-f.announcedAt < announceTime {
		return
	}
	switch g := f.g; g.Phase {
	case sim.Deal:
		f.nextWave(&g.Wave)
	case sim.Turn, sim.River, sim.Place:
		f.nextWave(&g.Wave)
		f.chooser()
	case sim.Draft:
		f.nextWave(&g.Next)
		f.chooser()
	case sim.Fight, sim.Cleared:
		f.nextWave(&g.Next)
		if boss := bossIn(g); boss != nil {
			f.bossBar(boss)
		}
	default:
	}
}

// nextWave shows what is coming, so that a suit can be chosen for it.
func (f *frame) nextWave(wave *sim.Wave) {
	const right, bugWidth, bossWidth = display.Width - 2, 17, 29
	if wave.Number == 0 {
		return
	}
	x := right - 33 - bugWidth*len(wave.Bugs()) - ifElse(wave.Boss.Boss(), bossWidth, 0)
	f.plate(image.Rect(x, skyTop, right, skyFoot+1), art.Violet)
	f.label(x+4, skyTop+ifElse(wave.Modifier == sim.NoModifier, 8, 4), "NEXT", display.Left, art.Steel)
	f.label(x+4, skyTop+12, modifierNames[wave.Modifier], display.Left, art.Coral)
	x += 30
	// They stand still in a wave, so that they are not taken for something to shoot.
	step := ifElse(f.g.Phase == sim.Fight, 0, f.periods(200*ms))
	if wave.Boss.Boss() {
		f.stand(image.Pt(x+bossWidth/2, skyFoot+2), f.art.Bugs[wave.Boss].Loop(step), display.Style{})
		x += bossWidth
	}
	for _, kind := range wave.Bugs() {
		f.stand(image.Pt(x+bugWidth/2, skyFoot-4), f.art.Bugs[kind].Loop(step), display.Style{})
		x += bugWidth
	}
}

var (
	modifierNames = [...]string{sim.Rush: "RUSH", sim.Mend: "MEND", sim.Fog: "FOG"}
	playerNames   = [...]string{sim.PlayerOne: "PLAYER 1", sim.PlayerTwo: "PLAYER 2"}
)

// middleOfSky is as wide as it can be beside the widest next wave.
var middleOfSky = image.Rect(centreX-60, skyTop, centreX+60, skyFoot+1)

// chooser says which of two players has the choice.
func (f *frame) chooser() {
	g := f.g
	if len(g.Seats()) == 1 {
		return
	}
	ramp := art.Players[g.Chooser]
	lucky, plate := g.Luck > 0 && g.Phase != sim.Draft, middleOfSky
	plate.Max.Y -= ifElse(lucky, 0, 8)
	f.plate(plate, ramp.Middle)
	f.centre(image.Pt(centreX-50, skyTop+8), f.art.Players[g.Chooser], display.Style{})
	x := f.art.Bold.Text(f.c, centreX-43, skyTop+2, playerNames[g.Chooser], display.Left, ramp)
	f.art.Bold.Text(f.c, x, skyTop+2, "'S TURN", display.Left, ramp)
	if lucky {
		f.figure(centreX, skyTop+13, "Beginner's luck +", g.Luck, "%", display.Center, art.Lime)
	}
}

// bossIn returns the boss that is on the lane, or nil.
func bossIn(g *sim.Snapshot) *sim.Bug {
	if i := slices.IndexFunc(g.Bugs(), func(b sim.Bug) bool { return b.Kind.Boss() }); i >= 0 {
		return &g.Bugs()[i]
	}
	return nil
}

var bossNames = [...]string{sim.Jack: "THE JACK", sim.Queen: "THE QUEEN", sim.King: "THE KING"}

func (f *frame) bossBar(boss *sim.Bug) {
	f.plate(middleOfSky, art.Wine)
	f.bold(centreX, skyTop+2, bossNames[boss.Kind], art.Rosy)
	x, y, width := middleOfSky.Min.X+5, skyTop+15, middleOfSky.Dx()-10
	left := (width*boss.Health + boss.FullHealth - 1) / boss.FullHealth
	f.c.Fill(x-1, y-1, width+2, 6, art.Ink)
	f.c.Fill(x, y, left, 4, art.Amber)
	f.c.Fill(x, y, left, 1, art.Lemon)
}
