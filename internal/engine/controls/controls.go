// Package controls decides which switch works which button of which player, given
// the keyboards, encoders and pads that are plugged in. It does no I/O.
//
// Each of those devices is a source of its own. A [Plan] names keys as
// [input.Keys], whatever they are on, and [Plan.Map] spells them out for each device.
package controls

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// The values of [Plan.P2Port] that name no port.
const (
	AutoPort inputdev.Port = "auto" // the second pad or encoder, in the order of their ports
	NoPort   inputdev.Port = "none" // player two has no device of their own
)

// Plan is how a game or an operator wants the controls.
type Plan struct {
	// Switches has the pins and keys of both players.
	Switches input.Map
	// TwoPlayers turns player two's switches on, and adds MAME's keys for them.
	TwoPlayers bool
	// P2Port is where player two's own device is. On it, player one's keys work
	// player two's buttons. If it is empty, or nothing is there, it is [AutoPort].
	P2Port inputdev.Port
	// P2Keys work on that device, whatever they do on the others.
	P2Keys map[input.Code]input.Button
}

// mameKeys are R, F, D, G, A, S and 2 for the second player, and 6 for the second coin slot.
var mameKeys = map[input.Code]input.Button{
	19: input.P2 + input.Up, 33: input.P2 + input.Down, 32: input.P2 + input.Left, 34: input.P2 + input.Right,
	30: input.P2 + input.A, 31: input.P2 + input.B, 3: input.P2 + input.Start, 7: input.Coin,
}

// Map returns what each switch works, with these devices plugged in.
func (p Plan) Map(devices []inputdev.Device) input.Map {
	shared := input.Map{}
	if p.TwoPlayers {
		for code, b := range mameKeys {
			shared[input.Switch{Source: input.Keys, Code: code}] = b
		}
	}
	maps.Copy(shared, p.Switches)
	maps.DeleteFunc(shared, func(_ input.Switch, b input.Button) bool { return b >= input.P2 && !p.TwoPlayers })

	m, second := maps.Clone(shared), p.P2Device(devices).Source
	for _, d := range devices {
		for s, b := range shared {
			if d.Source == second && b <= input.Start {
				b += input.P2
			}
			if s.Source == input.Keys {
				m[input.Switch{Source: d.Source, Code: s.Code}] = b
			}
		}
	}
	if second != 0 {
		for code, b := range p.P2Keys {
			m[input.Switch{Source: second, Code: code}] = b
		}
	}
	return m
}

// P2Device returns player two's own device, or the zero Device if there is none.
func (p Plan) P2Device(devices []inputdev.Device) inputdev.Device {
	if !p.TwoPlayers || p.P2Port == NoPort {
		return inputdev.Device{}
	}
	if i := slices.IndexFunc(devices, func(d inputdev.Device) bool { return d.Port == p.P2Port }); i >= 0 {
		return devices[i]
	}
	// Twin encoders differ only in their ports. Their nodes swap between boots.
	sticks := slices.DeleteFunc(slices.Clone(devices), func(d inputdev.Device) bool { return !d.Joystick })
	slices.SortFunc(sticks, func(a, b inputdev.Device) int { return cmp.Compare(a.Port, b.Port) })
	if len(sticks) < 2 {
		return inputdev.Device{}
	}
	return sticks[1]
}
