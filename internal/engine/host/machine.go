package host

import (
	"io"
	"io/fs"
	"os"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/fbdev"
	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/aplay"
	"github.com/kiosk/kiosk/internal/platform/console"
	"github.com/kiosk/kiosk/internal/platform/evdev"
	"github.com/kiosk/kiosk/internal/platform/fbinfo"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/realtime"
	"github.com/kiosk/kiosk/internal/platform/video"
)

// Machine is the hardware. Tests replace it with fakes. Each device calls
// report, from any goroutine, when its state changes, with nil if it works.
type Machine struct {
	Clock   engine.Clock
	Out     io.Writer // for the web screen's address
	Desktop bool      // there is an X11 or Wayland session

	// EnableRealTime is [realtime.Enable].
	EnableRealTime func() error
	// MuteConsole is [console.Mute].
	MuteConsole func() (undo func())

	OpenKMS, OpenFbdev  func() (display.Screen, error)
	Framebuffers, Ports fs.FS // their lists in sysfs

	DeviceTree    fs.FS
	OpenPins      func(w gpio.Wiring, report func(error)) Pins
	OpenOutputs   func(wired gpioout.Pins, report func(error)) OutputPins
	OpenKeyboards func(report func(error)) KeyReader
	OpenSpeaker   func(sound io.Reader, report func(error)) Speaker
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
	Close() error
}

// ThisMachine returns the real hardware.
func ThisMachine() Machine {
	return Machine{
		Clock: mono.Clock{}, Out: os.Stdout, Desktop: os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "",
		EnableRealTime: realtime.Enable, MuteConsole: console.Mute, DeviceTree: os.DirFS(gpiochip.DeviceTree),
		OpenKMS: kms.Open, OpenFbdev: fbdev.Open, Framebuffers: os.DirFS(fbinfo.Sysfs), Ports: os.DirFS(video.Sysfs),
		OpenPins:      func(w gpio.Wiring, report func(error)) Pins { return gpio.Open(w, report) },
		OpenOutputs:   func(wired gpioout.Pins, report func(error)) OutputPins { return gpioout.Open(wired, report) },
		OpenKeyboards: func(report func(error)) KeyReader { return evdev.Open(report) },
		OpenSpeaker:   func(sound io.Reader, report func(error)) Speaker { return aplay.Start(sound, report) },
	}
}
