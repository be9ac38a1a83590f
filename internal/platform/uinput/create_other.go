//go:build !linux

package uinput

import (
	"errors"
	"io"
)

// Create fails, since only Linux has such devices.
func Create(Device) (io.WriteCloser, string, error) { return nil, "", errors.ErrUnsupported }
