//go:build !linux

package gpiochip

// Find returns [ErrNoChip]: only Linux has GPIO chips.
func Find() (Chip, error) { return choose(nil, nil) }
