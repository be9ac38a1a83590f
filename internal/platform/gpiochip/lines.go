package gpiochip

import "time"

// Edge is a change of level on a line with a pull-up: a closed switch is low.
type Edge struct {
	Offset int
	Closed bool
	At     time.Duration // on CLOCK_MONOTONIC
}

// Lines are inputs that this process holds. One goroutine uses them at a time.
type Lines interface {
	// Wait returns the oldest unread edge, or false if none comes in time.
	Wait(timeout time.Duration) (Edge, bool, error)
	// Levels returns bit i set if the i-th requested line is high.
	Levels() (uint64, error)
	Close() error
}
