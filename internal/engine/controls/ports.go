package controls

import (
	"slices"

	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// The values of [Plan.Ports] that name no port.
const (
	AutoPort inputdev.Port = "auto" // whichever device the [Seating] chooses
	NoPort   inputdev.Port = "none" // no device
)

// IsNamed reports whether such a value is a port.
func IsNamed(port inputdev.Port) bool { return port != "" && port != AutoPort && port != NoPort }

// isAt reports whether a device is in a port, or has been moved from it.
func (d Device) isAt(port inputdev.Port) bool {
	return port != "" && (port == d.Port || port == d.movedFrom)
}

// deviceAt returns the index of such a device, or -1.
func deviceAt(port inputdev.Port, devices []Device) int {
	return slices.IndexFunc(devices, func(d Device) bool { return d.isAt(port) })
}

// EmptyPorts returns the ports that the plan needs, and whose keys are not all on some device.
func (p Plan) EmptyPorts(devices []Device) []inputdev.Port {
	ports := p.keyPorts()
	for _, port := range p.seatPorts() {
		if IsNamed(port) && !slices.Contains(ports, port) {
			ports = append(ports, port)
		}
	}
	return slices.DeleteFunc(ports, func(port inputdev.Port) bool {
		i := deviceAt(port, devices)
		return i >= 0 && !slices.ContainsFunc(p.Keys, func(k Key) bool { return k.Port == port && !slices.Contains(p.keysOn(devices[i], devices), k) })
	})
}

// seatPorts is empty for one player, since every device is then theirs.
func (p Plan) seatPorts() []inputdev.Port {
	if p.Players < 2 {
		return nil
	}
	return p.Ports[:p.Players]
}

// keysOn returns the keys that are tied to a device. Coin and Service follow a moved
// plug only when no other device can be meant, or a player's twin would get them.
func (p Plan) keysOn(d Device, devices []Device) (keys []Key) {
	ports, sticks, sure := p.keyPorts(), 0, true
	for _, other := range devices {
		if other.Joystick {
			sticks++
			sure = sure && other.Port != d.movedFrom && slices.ContainsFunc(ports, other.isAt)
		}
	}
	for _, k := range p.Keys {
		if k.Port != "" && d.isAt(k.Port) && (k.Port == d.Port || sure && sticks > 1 || !IsGuarded(k.Button)) {
			keys = append(keys, k)
		}
	}
	return keys
}

func (p Plan) keyPorts() (ports []inputdev.Port) {
	for _, k := range p.Keys {
		if k.Port != "" {
			ports = append(ports, k.Port)
		}
	}
	slices.Sort(ports)
	return slices.Compact(ports)
}
