package kiosk

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/engine/tab"
)

func (r *run) openWeb() (display.Screen, error) {
	screen, err := tab.Open(r.options.Sound)
	if err != nil {
		return nil, err
	}
	r.page = screen
	r.showLegend()
	return screen, nil
}
