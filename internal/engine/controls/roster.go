package controls

import (
	"maps"
	"slices"

	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// deviceID is the same for a device that is plugged in again, unlike its node and source.
type deviceID struct {
	port        inputdev.Port
	model, name string
}

func (d Device) id() deviceID { return deviceID{d.Port, d.Model, d.Name} }

// isTwinOf reports whether two devices can be told apart only by their sockets.
func (d Device) isTwinOf(other Device) bool {
	return d.Port != other.Port && !d.Wireless && !other.Wireless && d.Model == other.Model && d.Name == other.Name && d.Keys == other.Keys
}

// noPlace is what a device gets when all are taken.
const noPlace = -1

// A roster gives numbered places to devices of one kind: seats to joysticks, or settings to spinners.
// Its methods take the devices of that kind, in the order of their ports.
type roster struct {
	used  []deviceID
	queue []deviceID // the order in which they get places, once they are used
	given map[deviceID]int
	// reserves gives out the place of a device that has gone only when there is no other.
	reserves bool
}

func (r *roster) isUsed(d Device) bool { return slices.Contains(r.used, d.id()) }

// use queues a wired device with all the wired ones that are there, which are probably built
// in beside it. A wireless one, or one that is plugged in later, goes behind those.
func (r *roster) use(d Device, devices []Device) {
	r.used = append(r.used, d.id())
	for _, other := range devices {
		if (other.id() == d.id() || !d.Wireless && !other.Wireless) && !slices.Contains(r.queue, other.id()) {
			r.queue = append(r.queue, other.id())
		}
	}
}

// reset takes back all places, and forgets the devices that have gone.
func (r *roster) reset(devices []Device) {
	isGone := func(id deviceID) bool {
		return !slices.ContainsFunc(devices, func(d Device) bool { return d.id() == id })
	}
	r.used, r.queue, r.given = slices.DeleteFunc(r.used, isGone), slices.DeleteFunc(r.queue, isGone), nil
}

// line returns the devices that are due a place, in order. Twins stand in the order of
// their ports, so one that has yet to be used keeps its place ahead of one that has been.
func (r *roster) line(devices []Device) []Device {
	var byPort []Device
	for i, d := range devices {
		if r.isUsed(d) || slices.ContainsFunc(devices[i:], func(later Device) bool { return d.isTwinOf(later) && r.isUsed(later) }) {
			byPort = append(byPort, d)
		}
	}
	rank := func(d Device) int { return slices.Index(append(slices.Clip(r.queue), d.id()), d.id()) }
	line := slices.SortedStableFunc(slices.Values(byPort), func(a, b Device) int { return rank(a) - rank(b) })
	for i, d := range line {
		first := slices.IndexFunc(byPort, func(other Device) bool { return other == d || other.isTwinOf(d) })
		line[i] = byPort[first]
		byPort = slices.Delete(byPort, first, first+1)
	}
	return line
}

// fill gives each device in the line that has no place the first open one, and returns all that are given.
// A device that has gone keeps its place until that is given to another.
func (r *roster) fill(devices []Device, open []int) map[deviceID]int {
	if r.given == nil {
		r.given = map[deviceID]int{}
	}
	for _, d := range devices {
		if place, has := r.given[d.id()]; has {
			open = slices.DeleteFunc(open, func(p int) bool { return p == place })
		}
	}
	if held := slices.Collect(maps.Values(r.given)); r.reserves {
		slices.SortStableFunc(open, func(a, b int) int { return min(slices.Index(held, a), 0) - min(slices.Index(held, b), 0) })
	}
	for _, d := range r.line(devices) {
		switch _, has := r.given[d.id()]; {
		case has:
		case len(open) == 0:
			r.given[d.id()] = noPlace
		default:
			maps.DeleteFunc(r.given, func(_ deviceID, place int) bool { return place == open[0] })
			r.given[d.id()], open = open[0], open[1:]
		}
	}
	return r.given
}

// place calls give for each device that has one of the places whose ports these are.
// A device in a named port needs no use, and need not be of the roster's kind.
func (r *roster) place(devices []Device, isOfKind func(Device) bool, ports []inputdev.Port, give func(d *Device, place int)) {
	var open []int
	for place, port := range ports {
		for i, d := range devices {
			if d.isAt(port) {
				give(&devices[i], place)
			}
		}
		if port != NoPort && deviceAt(port, devices) < 0 {
			open = append(open, place)
		}
	}
	isWaiting := func(d Device) bool { return isOfKind(d) && !slices.ContainsFunc(ports, d.isAt) }
	given := r.fill(only(devices, isWaiting), open)
	for i, d := range devices {
		if place, has := given[d.id()]; has && isWaiting(d) {
			give(&devices[i], place)
		}
	}
}

func only(devices []Device, keep func(Device) bool) []Device {
	return slices.DeleteFunc(slices.Clone(devices), func(d Device) bool { return !keep(d) })
}
