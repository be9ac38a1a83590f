// Package controls decides which switch works which button of which player, given
// the keyboards, encoders and pads that are plugged in. It does no I/O.
//
// Each of those devices is a source of its own. A [Plan] names keys whatever they
// are on, and [Plan.Map] spells them out for each device.
package controls

import (
	"maps"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Plan is how a game or an operator wants the controls.
type Plan struct {
	// Switches has the pins, and the keys that work on any device.
	Switches input.Map
	// Keys are the operator's own, which beat those.
	Keys []Key
	// TwoPlayers turns player two's switches on, and adds [MAMEKeys].
	TwoPlayers bool
	// P2Port is where player two's own device is. On it, player one's keys work
	// player two's buttons. If it is empty, or nothing is there, it is [AutoPort].
	P2Port inputdev.Port
}

// Key gives a key to a button, on the device at one port or with no Port on any.
type Key struct {
	Code   input.Code
	Port   inputdev.Port
	Button input.Button
}

// IsPadButton reports whether a code is that of a pad's button or direction, and of no keyboard's key.
func IsPadButton(code input.Code) bool { return code >= 256 }

// MAMEKeys are R, F, D, G, A, S and 2 for the second player, and 6 for the second coin slot.
var MAMEKeys = map[input.Code]input.Button{
	19: input.P2 + input.Up, 33: input.P2 + input.Down, 32: input.P2 + input.Left, 34: input.P2 + input.Right,
	30: input.P2 + input.A, 31: input.P2 + input.B, 3: input.P2 + input.Start, 7: input.Coin,
}

// Map returns what each switch works, with these devices plugged in.
func (p Plan) Map(devices []inputdev.Device) input.Map {
	second, found := p.P2Device(devices), p.locate(devices)
	shared := p.shared(second)
	m := maps.Clone(shared)
	for _, d := range devices {
		for s, b := range shared {
			if d == second && b <= input.Start {
				b += input.P2
			}
			if s.Source == input.Keys {
				m[input.Switch{Source: d.Source, Code: s.Code}] = b
			}
		}
	}
	for _, k := range p.Keys {
		if k.Port == "" && k.Button >= input.P2 && second.Source != 0 {
			p.give(m, second.Source, k)
		}
	}
	for _, k := range p.Keys {
		if d, there := found[k.Port]; there {
			p.give(m, d.Source, k)
		}
	}
	return m
}

// shared returns the map of the pins, of a window, and of any device but player two's.
func (p Plan) shared(second inputdev.Device) input.Map {
	m := input.Map{}
	if p.TwoPlayers {
		for code, b := range MAMEKeys {
			m[input.Switch{Source: input.Keys, Code: code}] = b
		}
	}
	maps.Copy(m, p.Switches)
	maps.DeleteFunc(m, func(_ input.Switch, b input.Button) bool { return b >= input.P2 && !p.TwoPlayers })

	// Player two's keys stay on their own device, if it is of the kind that has them.
	ownsKeyboard := second.Source != 0 && !second.Joystick
	ownsPad := second.Joystick || IsNamed(p.P2Port) && !ownsKeyboard
	for _, k := range p.Keys {
		if pad := IsPadButton(k.Code); k.Port == "" && k.Button >= input.P2 && (pad && !ownsPad || !pad && !ownsKeyboard) {
			p.give(m, input.Keys, k)
		}
	}
	for _, k := range p.Keys {
		if k.Port == "" && k.Button < input.P2 {
			p.give(m, input.Keys, k)
		}
	}
	return m
}

func (p Plan) give(m input.Map, source input.Source, k Key) {
	switch s := (input.Switch{Source: source, Code: k.Code}); {
	case k.Button < input.P2 || p.TwoPlayers:
		m[s] = k.Button
	case m[s] == input.Coin: // it is still within a player's reach
		delete(m, s)
	}
}
