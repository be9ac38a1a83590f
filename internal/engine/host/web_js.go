package host

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/engine/tab"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// ThisMachine returns a browser's tab, which has only the web screen.
func ThisMachine() Machine { return Machine{Clock: mono.Clock{}, Desktop: true, LatchEarly: true} }

func (h *host) openWeb() (display.Screen, error) {
	screen, err := tab.Open(h.options.Sound)
	if err != nil {
		return nil, err
	}
	h.page = screen
	screen.SetLegend(h.manager.Devices().Controls.Map(nil), h.options.Legend)
	return screen, nil
}
