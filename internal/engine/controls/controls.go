// Package controls decides which switch works which button of which player, given
// the keyboards, encoders, pads and spinners that are plugged in. It does no I/O.
//
// Each of those devices is a source of its own. A [Plan] names keys whatever they are on,
// a [Seating] gives each device its seat, and [Plan.Map] gives each its own copy of the key map.
package controls

import (
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Plan is how a game or an operator wants the controls.
type Plan struct {
	// Needs turns on the switches of each seat and button, and adds their standard keys.
	Needs
	// Switches has the pins, and the keys that work on any device.
	Switches input.Map
	// Keys are the operator's own, which beat those.
	Keys []Key
	// NoStandard are the buttons whose keys in Switches give way to those.
	NoStandard []input.Button
	// Adaptable says that the keys in Switches are the default ones, which may be
	// changed to suit each pad's layout, and a window.
	Adaptable bool
	// TwoCoins adds MAME's key for the second coin input, even for one player.
	TwoCoins bool
	// Ports has where each seat's own device is. On it, player one's keys work that
	// seat's buttons. One that is empty, or has nothing in it, is [AutoPort].
	Ports    [input.Seats]inputdev.Port
	Spinners [MaxSpinners]Spinner
	// Endless says that the game never ends, so no seat is kept for a device that has gone.
	Endless bool
	// AllButtons adds the buttons up to F, on pads, on mice and on every pin or key that has no job yet.
	AllButtons bool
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

// Map returns what each switch works, with these devices plugged in.
func (p Plan) Map(devices []Device) input.Map {
	if p.AllButtons {
		return p.mapAllButtons(devices)
	}
	m := input.Map{}
	for s, b := range p.Switches {
		if s.Source != input.Keys && p.Has(b) {
			m[s] = b
		}
	}
	p.mapDevice(m, Device{Device: inputdev.Device{Source: input.Keys}}, devices) // for a window
	if p.Adaptable {
		addWindowKeys(m)
	}
	if p.Analog {
		p.mapSpinner(m, input.Window, Spinner{})
	}
	for _, d := range devices {
		for _, spinner := range p.spinnersOf(d) {
			p.mapSpinner(m, d.Source, spinner)
		}
		p.mapDevice(m, d, devices)
	}
	return m
}

// mapAllButtons leaves Z and X as A and B, where six buttons would make them E and F.
func (p Plan) mapAllButtons(devices []Device) input.Map {
	p.AllButtons = false
	usual := p.Map(devices)
	p.Buttons, p.Analog = Everything.Buttons, true
	m := p.Map(devices)
	for s, b := range usual {
		if _, kept := m[s]; !kept || !IsPadButton(s.Code) || IsGuarded(b) {
			m[s] = b
		}
	}
	return m
}

// mapDevice maps the keys of one device: the standard ones, over those the operator's, and
// over those the ones that are tied to its port.
func (p Plan) mapDevice(m input.Map, d Device, devices []Device) {
	tied := p.keysOn(d, devices)
	for code, b := range p.standardKeys(d) {
		if b = d.Seat.Button(b); p.Has(b) && !p.isReplaced(b, code, tied) {
			m[input.Switch{Source: d.Source, Code: code}] = b
		}
	}
	// Other seats' keys give way to player one's, and those to the keys of the device's own seat.
	var others, first, own []Key
	for _, k := range p.Keys {
		switch seat := k.Button.Seat(); {
		case k.Port != "":
		case seat == 0:
			first = append(first, Key{Code: k.Code, Button: d.Seat.Button(k.Button)})
		case seat == d.Seat:
			own = append(own, k)
		case !p.staysOnOwnDevice(k, d, devices):
			others = append(others, k)
		}
	}
	for _, k := range slices.Concat(others, first, own, tied) {
		p.give(m, d.Source, k)
	}
}

// staysOnOwnDevice reports whether a key of another seat's is kept off a device. It is, if
// that seat has a device of the kind that has the key, or will have once a twin is pressed.
func (p Plan) staysOnOwnDevice(k Key, d Device, devices []Device) bool {
	seat := k.Button.Seat()
	own, has := ownDevice(seat, devices)
	switch {
	case has:
		return own.Joystick == IsPadButton(k.Code)
	case !IsPadButton(k.Code) || p.Ports[seat] == NoPort:
		return false
	}
	return IsNamed(p.Ports[seat]) || seat < p.seats() && slices.ContainsFunc(devices, d.isTwinOf)
}

// isReplaced reports whether a standard key is turned off, on the device that has these tied keys.
// The stick and A to F lose only keys of the same kind as their own, so that a keyboard
// can still work the menu when a pad has broken.
func (p Plan) isReplaced(b input.Button, code input.Code, tied []Key) bool {
	if b == input.Coin2 && slices.Contains(p.NoStandard, input.Coin) { // which must leave no key that gives a free game
		return true
	}
	if !slices.Contains(p.NoStandard, b) {
		return false
	}
	return IsGuarded(b) || b.Plain() == input.Start || slices.ContainsFunc(p.Keys, func(k Key) bool {
		return k.Button == b && IsPadButton(k.Code) == IsPadButton(code) && (k.Port == "" || slices.Contains(tied, k))
	})
}

func (p Plan) give(m input.Map, source input.Source, k Key) {
	switch s := (input.Switch{Source: source, Code: k.Code}); {
	case p.Has(k.Button):
		m[s] = k.Button
	case IsCoin(m[s]): // it is still within a player's reach
		delete(m, s)
	}
}
