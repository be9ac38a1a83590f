// Package host is what kiosk.Run runs on: the [Machine], the [Manager] that sets its devices
// up, the log, and the messages to systemd.
package host

import (
	"io"
	"io/fs"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Machine is the hardware. Tests replace it with fakes. Each device calls
// report, from any goroutine, when its state changes, with nil if it works.
type Machine struct {
	Clock   engine.Clock
	Out     io.Writer // for the web screen's address
	Desktop bool      // it has the screen and the keyboard
	// Browse, if set, opens the web screen's address for a user who did not choose that screen.
	Browse func(url string)
	// LatchEarly is for a machine that cannot sleep within a frame.
	LatchEarly bool

	// EnableRealTime is [realtime.Enable].
	EnableRealTime func() error
	// MuteConsole is [console.Mute].
	MuteConsole func() (undo func())
	// BlankConsole is [console.Blank].
	BlankConsole func()
	// AwaitInput is [eventq.Await].
	AwaitInput func(until time.Duration)

	OpenKMS             func(video.Preference) (display.Screen, error)
	OpenFbdev           func() (display.Screen, error)
	Framebuffers, Ports fs.FS // their lists in sysfs

	DeviceTree    fs.FS
	OpenPins      func(w gpio.Wiring, report func(error)) Pins
	OpenOutputs   func(wired gpioout.Pins, report func(error)) OutputPins
	OpenKeyboards func(report func(error)) KeyReader
	OpenSpeaker   func(sound io.Reader, ownsMixer bool, report func(error)) Speaker
}

// Pins is a [gpio.Device].
type Pins interface {
	input.Device
	Rewire(gpio.Wiring)
}

// OutputPins is a [gpioout.Device].
type OutputPins interface {
	Set(gpioout.State)
	Pulses() int64
	Close() error
}

// KeyReader is an [evdev.Hub].
type KeyReader interface {
	input.Device
	Devices() []inputdev.Device
}

// Speaker is an [aplay.Player].
type Speaker interface {
	Route(output, port string, modeSets int)
	Card() string
	Close() error
}
