//go:build !linux

package aplay

import (
	"errors"
	"os"
)

// shrinkPipe is never reached: only Linux has sound cards that aplay can open.
func shrinkPipe(*os.File) error { return errors.ErrUnsupported }
