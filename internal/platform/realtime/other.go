//go:build !linux

package realtime

import (
	"errors"
	"time"
)

// Enable always fails here, so nothing else in this file is reached.
func schedule(int, priority) error { return errors.ErrUnsupported }

func threadID() int             { return 0 }
func threadTime() time.Duration { return 0 }

type guard struct{}

func startGuard(func()) (*guard, error) { return nil, errors.ErrUnsupported }
func (*guard) postpone()                {}
func (*guard) stop()                    {}
