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

// AllControls are those that any cabinet can have, in the order in which they are shown.
var AllControls = controls.Everything.Controls()

// Controls returns the controls that this cabinet has. Coin 2 is one of them once it has a value or a switch.
func (s *Settings) Controls() []input.Button {
	return slices.DeleteFunc(s.Needs.Controls(), func(b input.Button) bool {
		return b == input.Coin2 && s.Prices.Values[1] == 0 && len(s.Switches(b)) == 0
	})
}

// KeysClash reports whether two controls cannot have these keys. The same key may
// be on two ports. With no port, the players may each have it on a device of their own.
func KeysClash(a, b controls.Key) bool {
	opponents := a.Button.IsPlayers() && b.Button.IsPlayers() && a.Button.Seat() != b.Button.Seat()
	switch {
	case a.Code != b.Code:
		return false
	case a.Port != "" && b.Port != "":
		return a.Port == b.Port
	}
	return !opponents
}

// Conflicts reports whether two controls' values, from a file, are for the same switch.
// It takes a keyboard's key to be one switch, unless the later seat has a named device.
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
	if aKey == bKey && !controls.IsPadButton(aKey.Code) && !controls.IsNamed(inputdev.Port(f[SeatPortID(max(aButton, bButton).Seat())])) {
		return true
	}
	aKey.Button, bKey.Button = aButton, bButton
	return KeysClash(aKey, bKey)
}

// Plan returns the switches that work each button.
func (s *Settings) Plan() controls.Plan {
	plan := controls.Plan{
		Needs: s.Needs, Switches: input.DefaultMap(), NoStandard: s.NoStandardKeys, Adaptable: true,
		TwoCoins: s.Prices.Values[1] > 0, Ports: s.SeatPorts, Spinners: s.Spinners,
	}
	maps.DeleteFunc(plan.Switches, func(s input.Switch, _ input.Button) bool { return s.Source == input.GPIO })
	for _, b := range AllControls {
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

func playersKey(players int) *Key {
	count := choice(Players, Number, strconv.Itoa(players), "How many sets of controls the cabinet has.", seatNumbers...)
	count.Label = "Players"
	return number(count, func(s *Settings) *int { return &s.Players })
}

var seatNumbers = []string{"1", "2", "3", "4"}

// PlayerName returns a seat as a sentence has it, such as "player two".
func PlayerName(seat input.Seat) string {
	return "player " + [...]string{"one", "two", "three", "four"}[seat]
}

// SeatPortID returns the key that says where a seat's own device is.
func SeatPortID(seat input.Seat) ID { return ID("input." + strings.ToLower(seat.String()) + "_port") }

func seatPortKeys() (keys []*Key) {
	for seat := range input.Seat(input.Seats) {
		help := "Where " + PlayerName(seat) + "'s own pad or encoder is plugged in. Auto gives out the seats as devices are pressed."
		keys = append(keys, portKey(SeatPortID(seat), help, func(s *Settings) *inputdev.Port { return &s.SeatPorts[seat] }))
	}
	return keys
}

func portKey(id ID, help string, field func(*Settings) *inputdev.Port) *Key {
	return text(&Key{
		ID: id, Default: string(controls.AutoPort), Help: help,
		Allowed: "auto, none, or a port as the doctor command or the health report gives it",
		canon: func(text string) (string, bool) {
			if word := inputdev.Port(strings.ToLower(text)); word == controls.AutoPort || word == controls.NoPort {
				return string(word), true
			}
			// Unlike a mistyped word, a port has a sign in it.
			port, valid := portName(text)
			return port, valid && strings.ContainsAny(text, "-:/.")
		},
	}, field)
}
