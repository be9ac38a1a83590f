package scene

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
)

// DrawOverlay adds what the cabinet has to say over a game.
func (s *Scene) DrawOverlay(c *display.Canvas, v *view.View, _ float64) {
	if v.Replaying {
		s.art.Bold.Text(c, centreX, art.TrayTop+2, "REPLAY", display.Center, art.Golden)
	}
}
