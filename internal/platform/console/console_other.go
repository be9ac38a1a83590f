//go:build !linux

// Package console keeps keys from the text console that the service owns.
package console

// Mute does nothing: only Linux has the service.
func Mute() (undo func()) { return func() {} }

// Blank does nothing.
func Blank() {}
