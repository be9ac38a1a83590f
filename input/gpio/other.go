//go:build !linux

package gpio

import "github.com/kiosk/kiosk/internal/platform/gpiochip"

func (header) find() (gpiochip.Chip, error) { return gpiochip.Find() }

func (header) request(gpiochip.Chip, []gpiochip.Line, bool) (gpiochip.Lines, error) {
	return nil, gpiochip.ErrNoChip
}
