// Package fake has a clock, a screen and switches for testing the engine and
// the games on it, faults included. All of it runs on the caller's goroutine.
package fake

import "time"

// Clock is time that passes only when it is slept through or spent.
type Clock struct{ Time time.Duration }

// Now returns the time.
func (c *Clock) Now() time.Duration { return c.Time }

// SleepUntil moves the time forward to t.
func (c *Clock) SleepUntil(t time.Duration) { c.Time = max(c.Time, t) }

// Spend stands for work that takes d.
func (c *Clock) Spend(d time.Duration) { c.Time += d }
