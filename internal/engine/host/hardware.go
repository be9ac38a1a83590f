//go:build !js

package host

import (
	"io"
	"os"

	"github.com/kiosk/kiosk/display/fbdev"
	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/platform/aplay"
	"github.com/kiosk/kiosk/internal/platform/console"
	"github.com/kiosk/kiosk/internal/platform/desktop"
	"github.com/kiosk/kiosk/internal/platform/evdev"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/fbinfo"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/realtime"
)

// ThisMachine returns the real hardware.
func ThisMachine() *Machine {
	return &Machine{
		Clock: mono.Clock{}, Out: os.Stdout, Desktop: desktop.Present(), Browse: desktop.Browse,
		EnableRealTime: realtime.Enable, MuteConsole: console.Mute, BlankConsole: console.Blank, AwaitInput: eventq.Await, DeviceTree: os.DirFS(gpiochip.DeviceTree),
		OpenKMS: kms.Open, OpenFbdev: fbdev.Open, Framebuffers: os.DirFS(fbinfo.Sysfs), Ports: os.DirFS(video.Sysfs),
		OpenPins:      func(w gpio.Wiring, report func(error)) Pins { return gpio.Open(w, report) },
		OpenOutputs:   func(wired gpioout.Pins, report func(error)) OutputPins { return gpioout.Open(wired, report) },
		OpenKeyboards: func(report func(error)) KeyReader { return evdev.Open(report) },
		OpenSpeaker: func(sound io.Reader, ownsMixer bool, report func(error)) Speaker {
			return aplay.Start(sound, ownsMixer, report)
		},
	}
}
