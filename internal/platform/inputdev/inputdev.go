// Package inputdev lists the keyboards, encoders, pads and spinners that are plugged in.
// It reads sysfs and opens no device, so it is safe while a cabinet runs.
package inputdev

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// Sysfs is the folder that [List] reads on a real machine.
const Sysfs = "/sys/class/input"

// From the kernel's linux/input.h and input-event-codes.h.
const (
	// KeyPower is the power button, which is the system's and not the game's.
	KeyPower     input.Code = 116
	busHost                 = "0019" // built in, as keys on GPIO pins are
	busCEC                  = "001e"
	busBluetooth            = "0005"
)

// ErrNone says that nothing is plugged in. It matches [fs.ErrNotExist].
var ErrNone error = &fault.Error{
	Reason: "no keyboard, encoder or pad is plugged in",
	Cure:   "plug one in at any time, unless all controls are on GPIO pins",
	Err:    fs.ErrNotExist,
}

// Port is where a device is plugged in, such as "usb-0000:01:00.0-1.2". Unlike its
// node, it is the same after a reboot. No two devices have the same one.
type Port string

// GuestPort begins the ports of the controls that a cabinet makes for a guest.
// The cabinet must not read those, and the guest no others.
const GuestPort = "kiosk-guest/"

// Device is a keyboard, encoder, pad or spinner.
type Device struct {
	Path string // such as /dev/input/event3
	Name string
	Port Port
	// Model is the maker's and the product's number, such as 0079:0006.
	Model string
	// Wireless says that its Port is an address, which tells nothing of where it is.
	Wireless bool
	// Source is that of its events, once it is open.
	Source input.Source
	// Joystick says that it is a pad or an encoder, and no part of a keyboard.
	Joystick bool
	// Pad says that its axes are a stick, and not a touchpad or a sensor.
	Pad bool
	// Spinner says that it turns, as a trackball or a mouse does too.
	Spinner bool
	// Shared says that it carries the machine's own power button, as a Picade HAT
	// does. To grab it would take that button from the system.
	Shared bool
	// Remote says that it stands for a television's remote control. Each HDMI socket has
	// one, so it is no sign that anything is plugged in.
	Remote bool
	// Keys are those that it says it has.
	Keys KeySet
}

// HasKeys reports whether the device is a keyboard, encoder or pad, and not only a spinner.
func (d *Device) HasKeys() bool { return d.Keys.hasAny(padButtons) || d.Keys.hasAny(keyboardKeys) }

// List returns the devices that have keys or pad buttons, or that turn. That leaves out
// touch screens, sockets that sense a plug, and a power button on its own.
func List(sysfs fs.FS) []Device {
	var devices []Device
	nodes, _ := fs.Glob(sysfs, "event*")                                                              // fails only for a bad pattern
	slices.SortFunc(nodes, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }) // event9 before event10
	sharing := map[Port]int{}
	for _, node := range nodes {
		d := describe(func(name string) string {
			text, _ := fs.ReadFile(sysfs, path.Join(node, "device", name)) // fails if just unplugged, which reads as no keys
			return strings.TrimSpace(string(text))
		})
		switch d.Path = "/dev/input/" + node; {
		case strings.HasPrefix(string(d.Port), GuestPort) != sysname.IsGuest():
			continue
		case d.HasKeys():
		case d.Spinner:
			d.Port += "/spinner" // so that it does not move the numbers of an encoder's other nodes
		default:
			continue
		}
		// An encoder for two may have two nodes, which the kernel makes in order.
		sharing[d.Port]++
		if n := sharing[d.Port]; n > 1 {
			d.Port += Port("/" + strconv.Itoa(n))
		}
		devices = append(devices, d)
	}
	return devices
}

func describe(attribute func(string) string) Device {
	keys, turns, bus := parseKeys(attribute("capabilities/key")), parseKeys(attribute("capabilities/rel")), attribute("id/bustype")
	return Device{
		Name:     attribute("name"),
		Port:     portOf(attribute),
		Model:    attribute("id/vendor") + ":" + attribute("id/product"),
		Wireless: bus == busBluetooth,
		Joystick: keys.hasAny(joystickButtons),
		Pad:      keys.hasAny(padButtons),
		Spinner:  turns.hasAny(spinAxes) && bus != busCEC,
		Shared:   keys.Has(KeyPower) && bus == busHost,
		Remote:   bus == busCEC,
		Keys:     keys,
	}
}

var notInPort = regexp.MustCompile(`[^\w:./-]+`)

// portOf makes a word that a settings file can hold.
func portOf(attribute func(string) string) Port {
	place := strings.TrimSuffix(attribute("phys"), "/input0")
	if attribute("id/bustype") == busBluetooth { // phys is the adapter, which they all share
		place = attribute("uniq")
	}
	return Port(notInPort.ReplaceAllString(cmp.Or(place, "name:"+attribute("name")), "-"))
}

// Explain adds the cure to an error from opening or reading the device.
func (d Device) Explain(err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return &fault.Error{
			Reason: fmt.Sprintf("no permission to use %q (%s)", d.Name, d.Path),
			Cure:   "add this user to the input group (sudo adduser $USER input) and log in again",
			Err:    err,
		}
	}
	// Only the cause's text is kept: one missing node does not mean "no such hardware".
	return &fault.Error{
		Reason: fmt.Sprintf("cannot use %q (%s)", d.Name, fault.Why(err)),
		Cure:   "stop any other program that holds it, or plug it in again",
		Err:    errors.New(err.Error()),
	}
}
