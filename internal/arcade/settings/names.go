package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// HeaderPin returns the position of a BCM pin on the Pi's 40-pin header, or 0
// if a switch cannot go there.
func HeaderPin(bcm input.Code) int {
	positions := [...]int{2: 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13}
	if int(bcm) >= len(positions) {
		return 0
	}
	return positions[bcm]
}

// ControlName returns a button's name as the screens write it.
func ControlName(b input.Button) string {
	if b == input.Coin2 {
		return "Coin 2"
	}
	if b.Seat() > 0 {
		return b.Seat().String() + " " + ControlName(b.Plain())
	}
	return Capitalise(b.String())
}

// ControlsText writes some controls as a setting's value.
func ControlsText(list []input.Button) string {
	var names []string
	for _, b := range AllControls {
		if slices.Contains(list, b) {
			names = append(names, b.String())
		}
	}
	return cmp.Or(strings.Join(names, " "), none)
}

func parseControls(text string) (list []input.Button, ok bool) {
	for name := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(text), ",", " ")) {
		if i := slices.IndexFunc(AllControls, func(b input.Button) bool { return b.String() == name }); i >= 0 {
			list = append(list, AllControls[i])
		} else if name != none {
			return nil, false
		}
	}
	return list, true
}

// SwitchName describes a switch to someone who is looking at the wiring.
func SwitchName(s input.Switch) string {
	if s.Source == input.GPIO {
		return fmt.Sprintf("pin %d (GPIO%d)", HeaderPin(s.Code), s.Code)
	}
	return "key " + KeyName(s.Code)
}

// keyCodes names the Linux key codes of a US keyboard, and the ends of a pad's axes.
var keyCodes = func() map[string]input.Code {
	codes := map[string]input.Code{}
	for first, run := range map[input.Code]string{
		0: "none esc 1 2 3 4 5 6 7 8 9 0 minus equal backspace tab q w e r t y u i o p " +
			"leftbrace rightbrace enter leftctrl a s d f g h j k l semicolon apostrophe grave " +
			"leftshift backslash z x c v b n m comma dot slash rightshift",
		56:          "leftalt space capslock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10",
		87:          "f11 f12",
		97:          "rightctrl",
		100:         "rightalt",
		102:         "home up pageup left right end down pagedown insert delete",
		input.PadUp: "padup paddown padleft padright",
	} {
		for i, name := range strings.Fields(run) {
			codes[name] = first + input.Code(i)
		}
	}
	for axis := range inputdev.Axes {
		codes[fmt.Sprint("axis", axis, "-")], codes[fmt.Sprint("axis", axis, "+")] = inputdev.AxisEnd(axis, false), inputdev.AxisEnd(axis, true)
	}
	return codes
}()

// KeyName returns a key's name in the settings file.
func KeyName(code input.Code) string {
	for name, c := range keyCodes {
		if c == code && (code >= inputdev.KeyCount || !strings.HasPrefix(name, "axis")) { // axis1- is also padup
			return name
		}
	}
	return "code" + strconv.Itoa(int(code))
}

func parseKey(name string) (input.Code, bool) {
	name = strings.ToLower(name)
	if code, ok := keyCodes[name]; ok || name == "" {
		return code, true
	}
	digits, ok := strings.CutPrefix(name, "code")
	n, err := strconv.ParseUint(digits, 10, 16)
	return input.Code(n), ok && err == nil && n < inputdev.KeyCount
}
