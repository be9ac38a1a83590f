//go:build !linux

package gpiochip

import "time"

// Find returns [ErrNoChip]: only Linux has GPIO chips.
func Find() (Chip, error) { return choose(nil, nil) }

// Request returns [ErrNoChip].
func (Chip) Request([]Line) (Lines, error) { return nil, ErrNoChip }

// Wait returns [ErrNoChip].
func (Edges) Wait(time.Duration) (Edge, bool, error) { return Edge{}, false, ErrNoChip }
