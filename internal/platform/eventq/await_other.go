//go:build !linux

package eventq

import (
	"time"

	"github.com/kiosk/kiosk/internal/platform/mono"
)

func ring() {}

// Await only sleeps, since there are no devices here.
func Await(until time.Duration) { mono.SleepUntil(until) }
