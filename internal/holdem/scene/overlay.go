package scene

import (
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
)

// DrawOverlay asks whether a game has been left. The game's own picture has the rest of
// what the cabinet says over it: the call for a second player, and the mark of a replay.
func (s *Scene) DrawOverlay(c *display.Canvas, v *view.View, alpha float64) {
	if v.LeavesIn == 0 {
		return
	}
	f := s.frame(c, v, alpha)
	f.plate(image.Rect(2, promptTop, display.Width-2, display.Height-1), art.Gold)
	f.art.Banner.Number(c, centreX, promptTop+6, "ANYONE THERE? ", (v.LeavesIn+arcade.Hz-1)/arcade.Hz, display.Center, art.Golden)
	f.prompt(promptTop+33, hint{{buttonA, "Play on"}, {words: "New game: hold " + v.Key(input.Start)}})
}
