// Package controls decides which switch works which button of which player, given
// the keyboards, encoders and pads that are plugged in. It does no I/O.
//
// Each of those devices is a source of its own. A [Plan] names keys whatever they
// are on, and [Plan.Map] gives each device its own copy of the key map.
package controls

import (
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Plan is how a game or an operator wants the controls.
type Plan struct {
	// Switches has the pins, and the keys that work on any device.
	Switches input.Map
	// Keys are the operator's own, which beat those.
	Keys []Key
	// NoStandard are the buttons whose keys in Switches give way to those.
	NoStandard []input.Button
	// Adaptable says that the keys in Switches are the default ones, which may be
	// changed to suit each pad's layout, and a window.
	Adaptable bool
	// TwoPlayers turns player two's switches on, and adds [MAMEKeys].
	TwoPlayers bool
	// TwoCoins adds MAME's key for the second coin input, even for one player.
	TwoCoins bool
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

// IsCoin reports whether a control is either coin input.
func IsCoin(b input.Button) bool { return b == input.Coin || b == input.Coin2 }

// IsGuarded reports whether players must not be able to press a control.
func IsGuarded(b input.Button) bool { return IsCoin(b) || b == input.Service }

const mameCoin2 = 7

// MAMEKeys are R, F, D, G, A, S and 2 for the second player, and 6 for the second coin slot.
var MAMEKeys = map[input.Code]input.Button{
	19: input.P2 + input.Up, 33: input.P2 + input.Down, 32: input.P2 + input.Left, 34: input.P2 + input.Right,
	30: input.P2 + input.A, 31: input.P2 + input.B, 3: input.P2 + input.Start, mameCoin2: input.Coin2,
}

// Map returns what each switch works, with these devices plugged in.
func (p Plan) Map(devices []inputdev.Device) input.Map {
	m := input.Map{}
	for s, b := range p.Switches {
		if s.Source != input.Keys && (b < input.P2 || p.TwoPlayers) {
			m[s] = b
		}
	}
	second := p.P2Device(devices)
	p.mapDevice(m, inputdev.Device{Source: input.Keys}, second, nil) // for a window
	if p.Adaptable {
		addWindowKeys(m)
	}
	for _, d := range devices {
		p.mapDevice(m, d, second, p.keysOn(d, devices))
	}
	return m
}

// addWindowKeys has Space and the keypad's Enter do as Z and Enter, which a newcomer tries
// first. A cabinet's keyboard does not get them, since its encoder may send them for other buttons.
func addWindowKeys(m input.Map) {
	const space, keypadEnter = 57, 96
	for extra, usual := range map[input.Code]input.Code{space: input.KeyZ, keypadEnter: input.KeyEnter} {
		key := input.Switch{Source: input.Window, Code: extra}
		_, taken := m.Button(key)
		if b, ok := m.Button(input.Switch{Source: input.Window, Code: usual}); ok && !taken {
			m[key] = b
		}
	}
}

// mapDevice maps the keys of one device: the standard ones, over those the operator's, and
// over those the ones that are tied to its port.
func (p Plan) mapDevice(m input.Map, d, second inputdev.Device, tied []Key) {
	isSecond := d.Source == second.Source
	side := func(b input.Button) input.Button {
		if isSecond && b <= input.Start {
			return b + input.P2
		}
		return b
	}
	for code, b := range p.standardKeys(d) {
		if (b < input.P2 || p.TwoPlayers) && !p.isReplaced(side(b), code, tied) {
			m[input.Switch{Source: d.Source, Code: code}] = side(b)
		}
	}
	for _, k := range p.Keys {
		if k.Port == "" && k.Button >= input.P2 && !p.staysOn(second, k.Code) {
			p.give(m, d.Source, k)
		}
	}
	for _, k := range p.Keys {
		if k.Port == "" && k.Button < input.P2 {
			p.give(m, d.Source, Key{Code: k.Code, Button: side(k.Button)})
		}
	}
	for _, k := range p.Keys {
		if k.Port == "" && k.Button >= input.P2 && isSecond {
			p.give(m, d.Source, k)
		}
	}
	for _, k := range tied {
		p.give(m, d.Source, k)
	}
}

// staysOn reports whether a key of player two's works only on their own device, which it
// does if that is of the kind that has it.
func (p Plan) staysOn(second inputdev.Device, code input.Code) bool {
	ownsKeyboard := second.Source != 0 && !second.Joystick
	if IsPadButton(code) {
		return second.Joystick || IsNamed(p.P2Port) && !ownsKeyboard
	}
	return ownsKeyboard
}

func (p Plan) standardKeys(d inputdev.Device) map[input.Code]input.Button {
	keys := map[input.Code]input.Button{}
	if p.TwoPlayers {
		maps.Copy(keys, MAMEKeys)
	} else if p.TwoCoins {
		keys[mameCoin2] = input.Coin2
	}
	for s, b := range p.Switches {
		if s.Source == input.Keys {
			keys[s.Code] = b
		}
	}
	if p.Adaptable && d.Pad {
		adapt(keys, &d.Keys)
	}
	return keys
}

// isReplaced reports whether a standard key is turned off, on the device that has these tied keys.
// The stick, A and B lose only keys of the same kind as their own, so that a keyboard
// can still work the menu when a pad has broken.
func (p Plan) isReplaced(b input.Button, code input.Code, tied []Key) bool {
	if b == input.Coin2 && slices.Contains(p.NoStandard, input.Coin) { // which must leave no key that gives a free game
		return true
	}
	if !slices.Contains(p.NoStandard, b) {
		return false
	}
	return b%input.P2 >= input.Start || slices.ContainsFunc(p.Keys, func(k Key) bool {
		return k.Button == b && IsPadButton(k.Code) == IsPadButton(code) && (k.Port == "" || slices.Contains(tied, k))
	})
}

func (p Plan) give(m input.Map, source input.Source, k Key) {
	switch s := (input.Switch{Source: source, Code: k.Code}); {
	case k.Button < input.P2 || p.TwoPlayers:
		m[s] = k.Button
	case IsCoin(m[s]): // it is still within a player's reach
		delete(m, s)
	}
}
