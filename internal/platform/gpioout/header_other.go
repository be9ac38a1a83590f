//go:build !linux

package gpioout

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

func takePin(input.Code) (line, error) { return nil, gpiochip.ErrNoChip }
