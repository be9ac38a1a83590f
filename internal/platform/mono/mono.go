// Package mono is the program's one clock: CLOCK_MONOTONIC, which also stamps
// page flips and GPIO edges, and which setting the date does not move.
package mono

import "time"

// Clock offers the package's functions to code that is also run on a fake clock.
type Clock struct{}

// Now calls the package's [Now].
func (Clock) Now() time.Duration { return Now() }

// SleepUntil calls the package's [SleepUntil].
func (Clock) SleepUntil(t time.Duration) { SleepUntil(t) }
