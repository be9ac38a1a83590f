//go:build !linux

package mono

import "time"

// DropTimerSlack has nothing to do here.
func DropTimerSlack() {}

// SleepUntil returns once [Now] has reached t.
func SleepUntil(t time.Duration) { time.Sleep(t - Now()) }
