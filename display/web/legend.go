package web

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
)

// legendKey is one of the keys that page/legend.js draws under the picture.
type legendKey struct {
	Player int        `json:"player"`
	Button string     `json:"button"`
	Code   input.Code `json:"code"`
	Label  string     `json:"label"`
}

var plainLabels = map[input.Button]string{
	input.Up: "Stick", input.A: "Button A", input.B: "Button B", input.Start: "Start", input.Coin: "Coin",
}

// SetLegend chooses the keys that are drawn under the picture, from the next time
// that a page is loaded: for each button, a key that works it in m.
//
// labels says what the buttons do, such as "Jump" for [input.A], for both players.
// A label for [input.Up] and no other direction is the whole stick's. A button with
// no label is left out, and nil means plain labels for all.
func (s *Screen) SetLegend(m input.Map, labels map[input.Button]string) {
	if labels == nil {
		labels = plainLabels
	}
	keys, legend := shownKeys(m), []legendKey{}
	for _, b := range slices.Sorted(maps.Keys(keys)) {
		button := b % input.P2
		label := labels[button]
		if button <= input.Right && labels[input.Down]+labels[input.Left]+labels[input.Right] == "" {
			label = labels[input.Up]
		}
		if label != "" {
			legend = append(legend, legendKey{int(b/input.P2) + 1, button.String(), keys[b], label})
		}
	}
	text, _ := json.Marshal(legend) // numbers and strings cannot fail
	s.legend.Store(&text)
}

// shownKeys picks one key for each button: a usual one if it can, else the lowest.
func shownKeys(m input.Map) map[input.Button]input.Code {
	codes := []input.Code{input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyZ, input.KeyX, input.KeyEnter, input.Key5}
	for code := range input.Code(len(heldKeys{})) {
		codes = append(codes, code)
	}
	keys := map[input.Button]input.Code{}
	for _, code := range slices.Backward(codes) {
		if b, ok := m.Button(input.Switch{Source: input.Window, Code: code}); ok {
			keys[b] = code
		}
	}
	return keys
}
