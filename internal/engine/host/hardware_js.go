package host

import "github.com/kiosk/kiosk/internal/platform/mono"

// ThisMachine returns a browser's tab, which has only the web screen.
func ThisMachine() *Machine { return &Machine{Clock: mono.Clock{}, Desktop: true, LatchEarly: true} }
