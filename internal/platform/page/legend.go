package page

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/input"
)

// KeyCodes is one more than the highest Linux key code that the page sends.
const KeyCodes = 256

// control is one button of one player, for files/legend.js.
type control struct {
	Player int          `json:"player"`
	Button string       `json:"button"`
	Codes  []input.Code `json:"codes"` // the first is the one to show
	Label  string       `json:"label"` // empty if none is shown
}

// PlainLabels returns what the buttons are called if a game does not say.
// A button is shown only if it has a key, so a game is not shown those that it lacks.
func PlainLabels() map[input.Button]string {
	labels := map[input.Button]string{input.Up: "Stick", input.Start: "Start", input.Coin: "Coin"}
	for b := range input.Of(input.A, input.B, input.C, input.D, input.E, input.F).All() {
		labels[b] = "Button " + strings.ToUpper(b.String())
	}
	return labels
}

// Legend returns the keys of each button as JSON. web.Screen.SetLegend describes labels.
func Legend(m input.Map, labels map[input.Button]string) string {
	if labels == nil {
		labels = PlainLabels()
	}
	keys, legend := KeysOf(m), []control{}
	for _, b := range slices.SortedFunc(maps.Keys(keys), byPlace) {
		button := b.Plain()
		label := labels[button]
		if button <= input.Right && labels[input.Down]+labels[input.Left]+labels[input.Right] == "" {
			label = labels[input.Up]
		}
		legend = append(legend, control{int(b.Seat()) + 1, button.String(), keys[b], label})
	}
	if _, spins := m.Button(input.Switch{Source: input.Window, Code: input.SpinUp}); spins {
		legend = append(legend, control{1, "spin", []input.Code{input.SpinUp, input.SpinDown, input.SpinLeft, input.SpinRight}, "Spin"})
	}
	text, _ := json.Marshal(legend) // numbers and strings cannot fail
	return string(text)
}

// byPlace has each seat's C to F before its Start.
func byPlace(a, b input.Button) int {
	place := func(b input.Button) input.Button {
		if b.Plain() > input.B && b.Plain() < input.C {
			return b + input.F
		}
		return b
	}
	return cmp.Compare(place(a), place(b))
}

// modifiers are Ctrl, Alt and Shift, which the page is slow to take for buttons.
var modifiers = []input.Code{input.KeyLeftCtrl, input.KeyLeftAlt, 42, 54, 97, 100}

// KeysOf returns each button's keys. It puts a button's usual key first, then the others from the lowest, and modifiers last.
func KeysOf(m input.Map) map[input.Button][]input.Code {
	codes := []input.Code{input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyZ, input.KeyX, input.KeyEnter, input.Key5}
	for code := range input.Code(KeyCodes) {
		if !slices.Contains(modifiers, code) {
			codes = append(codes, code)
		}
	}
	keys := map[input.Button][]input.Code{}
	for _, code := range append(codes, modifiers...) {
		if b, ok := m.Button(input.Switch{Source: input.Window, Code: code}); ok && !slices.Contains(keys[b], code) {
			keys[b] = append(keys[b], code)
		}
	}
	return keys
}
