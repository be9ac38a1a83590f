//go:build !linux

package aplay

import (
	"errors"
	"os"
)

// shrink is never reached: only Linux has sound cards that aplay can open.
func shrink(*os.File) error { return errors.ErrUnsupported }
