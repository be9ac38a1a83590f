//go:build !linux

package evdev

import (
	"time"

	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// nothing is a system without evdev, into which nothing is ever plugged.
type nothing struct{}

func newSystem() system { return nothing{} }

func (nothing) list() []inputdev.Device            { return nil }
func (nothing) open(inputdev.Device) (node, error) { return nil, inputdev.ErrNone }
func (nothing) changes() <-chan struct{}           { return make(chan struct{}) }
func (nothing) now() time.Duration                 { return mono.Now() }
func (nothing) close()                             {}
