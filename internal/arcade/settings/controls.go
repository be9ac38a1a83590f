package settings

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Preset names a known way of wiring the controls.
type Preset string

// The presets.
const (
	DefaultWiring Preset = "default"
	MKArcade      Preset = "mk-arcade"
	Picade        Preset = "picade" // its overlay owns the pins and sends keys
	USB           Preset = "usb"    // leaves the header alone
)

// Wiring returns the preset's pins, and the keys that it adds to the standard ones.
func (p Preset) Wiring() (pins, keys PerButton) {
	switch p {
	case DefaultWiring:
		for s, b := range input.DefaultMap() {
			if s.Source == input.GPIO {
				pins[b] = s.Code
			}
		}
	case MKArcade:
		pins = PerButton{4, 17, 27, 22, 25, 24, 10, 9}
	case Picade:
		keys[input.Start], keys[input.Coin] = keyCodes["o"], keyCodes["i"]
	case USB:
	}
	return pins, keys
}

// PinID returns the key that holds a button's GPIO pin.
func PinID(b input.Button) ID { return ID("input.gpio." + b.String()) }

// KeyID returns the key that holds a button's extra keyboard key.
func KeyID(b input.Button) ID { return ID("input.keys." + b.String()) }

func (id ID) isPin() bool { return strings.HasPrefix(string(id), "input.gpio.") }

func (id ID) isInput() bool { return strings.HasPrefix(string(id), "input.") }

// isControl is true of what belongs to the wiring of one cabinet.
func (id ID) isControl() bool {
	_, isSwitch := id.button()
	return isSwitch || id == NoStandardKeys || id.isInput() && strings.HasSuffix(string(id), "_port") || strings.HasPrefix(string(id), spinnerTable)
}

// button returns the button whose pin or key this is, if it is either.
func (id ID) button() (input.Button, bool) {
	b, isSwitch := buttonsByID[id]
	return b, isSwitch
}

var buttonsByID = func() map[ID]input.Button {
	buttons := map[ID]input.Button{}
	for _, b := range AllControls {
		buttons[PinID(b)], buttons[KeyID(b)] = b, b
	}
	return buttons
}()

// isNone reports whether a control's value names no pin or key.
func isNone(value string) bool { return value == "0" || value == none }

// Switches returns a button's key and pin, if it has them.
func (s *Settings) Switches(b input.Button) []input.Switch {
	both := []input.Switch{{Source: input.Keys, Code: s.Keys[b]}, {Source: input.GPIO, Code: s.Pins[b]}}
	return slices.DeleteFunc(both, func(sw input.Switch) bool { return sw.Code == 0 })
}

// Assign makes a switch the pin or key of b, and takes it from any button that cannot
// share it. A key works only at the port, unless that is empty.
func (s *Settings) Assign(b input.Button, sw input.Switch, port inputdev.Port) {
	if sw.Source == input.GPIO {
		if other := slices.Index(s.Pins[:], sw.Code); other >= 0 {
			s.Pins[other] = 0
		}
		s.Pins[b] = sw.Code
		return
	}
	for _, other := range AllControls {
		if s.Keys[other] != 0 && KeysClash(s.Key(other), controls.Key{Code: sw.Code, Port: port, Button: b}) {
			s.Keys[other], s.KeyPorts[other] = 0, ""
		}
	}
	s.Keys[b], s.KeyPorts[b] = sw.Code, port
}

// IsFileService reports whether kiosk.toml makes a switch Service, on any device or in a window.
func (s *Settings) IsFileService(sw input.Switch) bool {
	if sw.Source != input.GPIO {
		sw.Source = input.Keys
	}
	return slices.Contains(s.FileService, sw)
}

// fileService leaves out a switch that release 1 learnt as another control, or a
// player would open the menu with it.
func fileService(file File, s *Settings) (named []input.Switch) {
	isFree := func(code input.Code, used PerButton) bool {
		used[input.Service] = 0
		return code != 0 && !slices.Contains(used[:], code)
	}
	if key, anywhere := parseKey(file[KeyID(input.Service)]); anywhere && isFree(key, s.Keys) {
		named = append(named, input.Switch{Source: input.Keys, Code: key})
	}
	if pin := input.Code(atoi(file[PinID(input.Service)])); isFree(pin, s.Pins) {
		named = append(named, input.Switch{Source: input.GPIO, Code: pin})
	}
	return named
}

// Watched returns, in order, the pins that the file or the menu names. No other
// pin is ever touched: on some boards, one of them cuts the power.
func (s *Schema) Watched(file File, menu Overrides) []input.Code {
	now := s.Resolve(file, menu)
	needs := now.Needs
	if s.hasGuests() {
		needs.Buttons = controls.Everything.Buttons
	}
	pins := slices.Concat(s.Resolve(file, nil).Pins.Of(needs), now.Pins.Of(needs))
	slices.Sort(pins)
	return slices.Compact(pins)
}

// Of returns the codes of the controls that are needed.
func (p PerButton) Of(needs controls.Needs) (codes []input.Code) {
	for _, b := range AllControls {
		if p[b] != 0 && needs.Has(b) {
			codes = append(codes, p[b])
		}
	}
	return codes
}

func controlKeys() []*Key {
	preset := choice(InputPreset, Text, string(DefaultWiring), "How the controls are wired. The keys below change single controls.",
		string(DefaultWiring), string(MKArcade), string(Picade), string(USB))
	preset.get = func(s *Settings) string { return string(s.Preset) }
	preset.set = func(s *Settings, value string) {
		s.Preset = Preset(value)
		s.Pins, s.Keys = s.Preset.Wiring()
	}
	keys := []*Key{preset, chordKey(), noStandardKey(), flag(CoinNormallyClosed, false, "For a coin acceptor whose switch rests closed (NC), and opens for each coin.",
		func(s *Settings) *bool { return &s.CoinNormallyClosed })}
	for _, keyFor := range []func(input.Button) *Key{pinKey, keyboardKey} {
		for _, b := range AllControls {
			keys = append(keys, keyFor(b))
		}
	}
	return keys
}

func spoken(b input.Button) string {
	switch {
	case b == input.Coin2:
		return "the second coin input"
	case b.Seat() > 0:
		return PlayerName(b.Seat()) + "'s " + b.Plain().String()
	}
	return b.String()
}

var (
	bcmPrefix = regexp.MustCompile(`(?i)^(gpio|bcm)[ _-]?`)
	// position is how the screen and the wiring page name a place on the header.
	position = regexp.MustCompile(`(?i)^(?:pin|position|header) ?(\d+)$`)
)

func whyNotPin(text string) string {
	if parts := position.FindStringSubmatch(text); parts != nil {
		for bcm := range input.Code(28) {
			if at := HeaderPin(bcm); at != 0 && at == atoi(parts[1]) {
				return fmt.Sprintf("which could mean GPIO%d, or position %[1]d on the header, which is GPIO%d", at, bcm)
			}
		}
	}
	return ""
}

// pinFrom accepts the BCM numbers on the header from lowest up, and 0 for none.
func pinFrom(lowest input.Code) func(string) (string, bool) {
	return func(text string) (string, bool) {
		n, err := strconv.ParseUint(bcmPrefix.ReplaceAllString(text, ""), 10, 16)
		pin := input.Code(n)
		return strconv.Itoa(int(n)), err == nil && (pin == 0 || pin >= lowest && HeaderPin(pin) != 0)
	}
}

var defaultPins, _ = DefaultWiring.Wiring()

func pinKey(b input.Button) *Key {
	return &Key{
		ID: PinID(b), Kind: Number, Default: strconv.Itoa(int(defaultPins[b])),
		Allowed: "a BCM number from 2 to 27, or 0 for none",
		Help:    "The GPIO pin of " + spoken(b) + ", whose switch closes to ground.",
		canon:   pinFrom(2),
		whyNot:  whyNotPin,
		get:     func(s *Settings) string { return strconv.Itoa(int(s.Pins[b])) },
		set: func(s *Settings, value string) {
			s.Assign(b, input.Switch{Source: input.GPIO, Code: input.Code(atoi(value))}, "")
		},
	}
}

func keyboardKey(b input.Button) *Key {
	return &Key{
		ID: KeyID(b), Default: KeyName(0),
		Allowed: "none, a letter or digit, a name such as f2 or space, code and a Linux key number such as code290, or an end of an axis such as axis3+",
		Help:    "One more key or pad button that works " + spoken(b) + ".",
		canon: func(text string) (string, bool) {
			key, ok := parseKeyOnPort(text)
			return KeyText(key), ok
		},
		get: func(s *Settings) string { return KeyText(s.Key(b)) },
		set: func(s *Settings, value string) {
			key, _ := parseKeyOnPort(value)
			s.Assign(b, input.Switch{Source: input.Keys, Code: key.Code}, key.Port)
		},
	}
}

func noStandardKey() *Key {
	return parsed(&Key{
		ID: NoStandardKeys, Default: none,
		Allowed: "none, or names of controls with spaces between them, such as coin start p2.start",
		Help:    "Controls whose standard keys and pad buttons are turned off, leaving their own key and pin.",
	}, parseControls, ControlsText, func(s *Settings) *[]input.Button { return &s.NoStandardKeys })
}

func chordKey() *Key {
	return parsed(&Key{
		ID: ServiceChord, Default: chordText(0),
		Allowed: "off, or two or more of up, down, left, right, a, b and start joined by +",
		Help:    "Held for five seconds in attract mode, opens the operator menu. Any player who knows it can do so.",
	}, parseChord, chordText, func(s *Settings) *input.Buttons { return &s.ServiceChord })
}

func chordText(chord input.Buttons) string {
	if chord == 0 {
		return "off"
	}
	return chord.String()
}

func parseChord(text string) (chord input.Buttons, ok bool) {
	if text == "" || strings.EqualFold(text, "off") {
		return 0, true
	}
	parts := strings.Split(text, "+")
	found := 0
	for b := range input.Start + 1 {
		if slices.ContainsFunc(parts, func(p string) bool { return strings.EqualFold(strings.TrimSpace(p), b.String()) }) {
			chord |= input.Of(b)
			found++
		}
	}
	return chord, found == len(parts) && found >= 2
}
