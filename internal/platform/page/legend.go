package page

import (
	"encoding/json"
	"maps"
	"slices"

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
func PlainLabels() map[input.Button]string {
	return map[input.Button]string{input.Up: "Stick", input.A: "Button A", input.B: "Button B", input.Start: "Start", input.Coin: "Coin"}
}

// Legend returns the keys of each button as JSON. web.Screen.SetLegend describes labels.
func Legend(m input.Map, labels map[input.Button]string) string {
	if labels == nil {
		labels = PlainLabels()
	}
	keys, legend := keysOf(m), []control{}
	for _, b := range slices.Sorted(maps.Keys(keys)) {
		button := b % input.P2
		label := labels[button]
		if button <= input.Right && labels[input.Down]+labels[input.Left]+labels[input.Right] == "" {
			label = labels[input.Up]
		}
		legend = append(legend, control{int(b/input.P2) + 1, button.String(), keys[b], label})
	}
	text, _ := json.Marshal(legend) // numbers and strings cannot fail
	return string(text)
}

// keysOf puts a button's usual key first, and then the lowest.
func keysOf(m input.Map) map[input.Button][]input.Code {
	codes := []input.Code{input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyZ, input.KeyX, input.KeyEnter, input.Key5}
	for code := range input.Code(KeyCodes) {
		codes = append(codes, code)
	}
	keys := map[input.Button][]input.Code{}
	for _, code := range codes {
		if b, ok := m.Button(input.Switch{Source: input.Window, Code: code}); ok && !slices.Contains(keys[b], code) {
			keys[b] = append(keys[b], code)
		}
	}
	return keys
}
