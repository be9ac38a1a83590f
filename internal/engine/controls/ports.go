package controls

import (
	"cmp"
	"slices"

	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// The values of [Plan.P2Port] that name no port.
const (
	AutoPort inputdev.Port = "auto" // the second pad or encoder, in the order of their ports
	NoPort   inputdev.Port = "none" // player two has no device of their own
)

// IsNamed reports whether a value of [Plan.P2Port] is a port.
func IsNamed(port inputdev.Port) bool { return port != "" && port != AutoPort && port != NoPort }

// P2Device returns player two's own device, or the zero Device if there is none.
func (p Plan) P2Device(devices []inputdev.Device) inputdev.Device {
	if !p.TwoPlayers || p.P2Port == NoPort {
		return inputdev.Device{}
	}
	if d, there := p.locate(devices)[p.P2Port]; there {
		return d
	}
	if sticks := joysticks(devices); len(sticks) > 1 {
		return sticks[1]
	}
	return inputdev.Device{}
}

// EmptyPorts returns the ports that the plan needs, and whose keys are not all on some device.
func (p Plan) EmptyPorts(devices []inputdev.Device) []inputdev.Port {
	ports, found := p.keyPorts(), p.locate(devices)
	if p.TwoPlayers && IsNamed(p.P2Port) && !slices.Contains(ports, p.P2Port) {
		ports = append(ports, p.P2Port)
	}
	return slices.DeleteFunc(ports, func(port inputdev.Port) bool {
		d, there := found[port]
		return there && !slices.ContainsFunc(p.Keys, func(k Key) bool { return k.Port == port && !slices.Contains(p.keysOn(d, devices), k) })
	})
}

// keysOn returns the keys that are tied to a device. Coin and Service follow a moved
// plug only when no other device can be meant, or a player's twin would get them.
func (p Plan) keysOn(d inputdev.Device, devices []inputdev.Device) (keys []Key) {
	found, sticks := p.locate(devices), joysticks(devices)
	hasNoKeys := func(stick inputdev.Device) bool {
		return !slices.ContainsFunc(p.keyPorts(), func(port inputdev.Port) bool { return found[port] == stick })
	}
	sure := len(sticks) > 1 && !slices.ContainsFunc(sticks, hasNoKeys)
	for _, k := range p.Keys {
		if k.Port != "" && found[k.Port] == d && (k.Port == d.Port || sure || !IsGuarded(k.Button)) {
			keys = append(keys, k)
		}
	}
	return keys
}

// locate returns the device at each port. A port that has keys and no device gets
// a joystick that is at no such port, since its plug has probably been moved.
func (p Plan) locate(devices []inputdev.Device) map[inputdev.Port]inputdev.Device {
	found, wanted := map[inputdev.Port]inputdev.Device{}, p.keyPorts()
	for _, d := range devices {
		found[d.Port] = d
	}
	moved := slices.DeleteFunc(joysticks(devices), func(d inputdev.Device) bool { return slices.Contains(wanted, d.Port) })
	for _, port := range wanted {
		if _, there := found[port]; !there && len(moved) > 0 {
			found[port], moved = moved[0], moved[1:]
		}
	}
	return found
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

// joysticks sorts them by port. Twin encoders differ in nothing else, and their nodes swap between boots.
func joysticks(devices []inputdev.Device) []inputdev.Device {
	sticks := slices.DeleteFunc(slices.Clone(devices), func(d inputdev.Device) bool { return !d.Joystick })
	slices.SortFunc(sticks, func(a, b inputdev.Device) int { return cmp.Compare(a.Port, b.Port) })
	return sticks
}
