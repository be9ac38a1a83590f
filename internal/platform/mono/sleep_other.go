//go:build !linux

package mono

import "time"

// SleepUntil returns once [Now] has reached t.
func SleepUntil(t time.Duration) { time.Sleep(t - Now()) }
