package settings

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

var stickAndButtons = []input.Button{input.Up, input.Down, input.Left, input.Right, input.A, input.B, input.Start}

// Controls returns the controls of a cabinet for so many players, in the order in
// which they are shown.
func Controls(players int) []input.Button {
	all := slices.Clone(stickAndButtons)
	if players == 2 {
		for _, b := range stickAndButtons {
			all = append(all, input.P2+b)
		}
	}
	return append(all, input.Coin, input.Coin2, input.Service)
}

// Controls returns the controls that this cabinet has. Coin 2 is one of them once it has a value or a switch.
func (s *Settings) Controls() []input.Button {
	return slices.DeleteFunc(Controls(s.Players), func(b input.Button) bool {
		return b == input.Coin2 && s.Prices.Values[1] == 0 && len(s.Switches(b)) == 0
	})
}

// KeysClash reports whether two controls cannot have these keys. The same key may
// be on two ports. With no port, the players may each have it on a device of their own.
func KeysClash(a, b controls.Key) bool {
	opponents := min(a.Button, b.Button) <= input.Start && max(a.Button, b.Button) >= input.P2
	switch {
	case a.Code != b.Code:
		return false
	case a.Port != "" && b.Port != "":
		return a.Port == b.Port
	}
	return !opponents
}

// Conflicts reports whether two controls' values, from a file, are for the same switch.
// It takes a keyboard's key to be one switch, unless player two has a named device.
func (f File) Conflicts(a ID, aValue string, b ID, bValue string) bool {
	aButton, aIsSwitch := a.button()
	bButton, bIsSwitch := b.button()
	if !aIsSwitch || !bIsSwitch || a == b || a.isPin() != b.isPin() || isNone(aValue) {
		return false
	}
	if a.isPin() {
		return aValue == bValue
	}
	aKey, _ := parseKeyOnPort(aValue)
	bKey, _ := parseKeyOnPort(bValue)
	if aKey == bKey && !controls.IsPadButton(aKey.Code) && !controls.IsNamed(inputdev.Port(f[P2Port])) {
		return true
	}
	aKey.Button, bKey.Button = aButton, bButton
	return KeysClash(aKey, bKey)
}

// Plan returns the switches that work each button.
func (s *Settings) Plan() controls.Plan {
	plan := controls.Plan{
		Switches: input.DefaultMap(), NoStandard: s.NoStandardKeys, Adaptable: true,
		TwoPlayers: s.Players == 2, TwoCoins: s.Prices.Values[1] > 0, P2Port: s.P2Port,
	}
	maps.DeleteFunc(plan.Switches, func(s input.Switch, _ input.Button) bool { return s.Source == input.GPIO })
	for _, b := range Controls(2) {
		if s.Pins[b] != 0 {
			plan.Switches[input.Switch{Source: input.GPIO, Code: s.Pins[b]}] = b
		}
		if s.Keys[b] != 0 {
			plan.Keys = append(plan.Keys, s.Key(b))
		}
	}
	for _, sw := range s.FileService {
		if sw.Source == input.GPIO {
			plan.Switches[sw] = input.Service
		} else {
			plan.Keys = append(plan.Keys, controls.Key{Code: sw.Code, Button: input.Service})
		}
	}
	return plan
}

// Key returns a button's own key.
func (s *Settings) Key(b input.Button) controls.Key {
	return controls.Key{Code: s.Keys[b], Port: s.KeyPorts[b], Button: b}
}

// KeyText writes a key as a setting's value, such as "code290@usb-0000:01:00.0-1.2".
func KeyText(k controls.Key) string {
	return strings.TrimSuffix(KeyName(k.Code)+"@"+string(k.Port), "@")
}

func parseKeyOnPort(text string) (controls.Key, bool) {
	name, port, hasPort := strings.Cut(text, "@")
	code, isKey := parseKey(name)
	_, isPort := portName(port)
	return controls.Key{Code: code, Port: inputdev.Port(port)}, isKey && (!hasPort || isPort && code != 0)
}

var portName = matching(`^[\w:./-]+$`, 200)

func playerKeys(players int) []*Key {
	count := choice(Players, Number, strconv.Itoa(players), "How many sets of controls the cabinet has.", "1", "2")
	count.Label = "Players"
	port := &Key{
		ID: P2Port, Default: string(controls.AutoPort),
		Allowed: "auto, none, or a port as the doctor command or the health report gives it",
		Help:    "Where player two's own pad or encoder is plugged in. Auto is the second, in the order of the ports.",
		canon: func(text string) (string, bool) {
			if word := inputdev.Port(strings.ToLower(text)); word == controls.AutoPort || word == controls.NoPort {
				return string(word), true
			}
			// Unlike a mistyped word, a port has a sign in it.
			port, valid := portName(text)
			return port, valid && strings.ContainsAny(text, "-:/.")
		},
	}
	return []*Key{number(count, func(s *Settings) *int { return &s.Players }), text(port, func(s *Settings) *inputdev.Port { return &s.P2Port })}
}
