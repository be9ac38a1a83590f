//go:build !linux

package aplay

import (
	"errors"
	"os"
	"syscall"
)

// These are never reached: only Linux has sound cards that aplay can open.

func isEmpty(uintptr) bool                  { return true }
func writeEmpty(uintptr, []byte) error      { return errors.ErrUnsupported }
func shrinkPipe(*os.File) error             { return errors.ErrUnsupported }
func ownProcessGroup() *syscall.SysProcAttr { return nil }
