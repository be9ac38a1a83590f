package controls

import (
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
)

// keyMap says what each key of one device works.
type keyMap map[input.Code]input.Button

// keyRow is one seat's keys for up, down, left, right, A to F and Start. 0 is none.
type keyRow struct {
	seat  input.Seat
	codes [11]input.Code
}

// These add to [input.DefaultMap]. Where two rows have a key, the later one that is needed gets it.
var (
	// MAME's keys, with those that an I-PAC adds.
	mameRows = []keyRow{
		{0, [...]input.Code{6: 57, 42, 44, 45, 0}},                     // Space, left Shift, Z, X
		{1, [...]input.Code{19, 33, 32, 34, 30, 31, 16, 17, 18, 0, 3}}, // R F D G, A S Q W E, 2
		{1, [...]input.Code{8: 23, 37, 0}},                             // I K
		{2, [...]input.Code{23, 37, 36, 38, 97, 54, 28, 24, 0, 0, 4}},  // I K J L, right Ctrl, right Shift, Enter, O, 3
		{3, [...]input.Code{72, 80, 75, 77, 82, 83, 96, 0, 0, 0, 5}},   // on the keypad 8 2 4 6, 0 . Enter; 4
	}
	// An I-PAC 4 has letters for the last seat: Y N V U, B E H M.
	encoderRows = []keyRow{{3, [...]input.Code{21, 49, 47, 22, 48, 18, 35, 50, 0, 0, 0}}}
	// In a window each button has a key that is not Ctrl, Alt or Shift, which shortcuts begin
	// with. Player one keeps Z, X and Enter.
	windowRows = []keyRow{
		{0, [...]input.Code{4: 44, 45, 46, 47, 48, 49, 28}}, // Z X C V B N
		{1, [...]input.Code{9: 20, 0}},                      // T
		{2, [...]input.Code{4: 51, 52, 53, 24, 25, 22, 0}},  // , . / O P U
		{3, [...]input.Code{7: 78, 74, 55, 0}},              // on the keypad + - *
	}
	// An encoder's buttons in order, and a pad's other two face buttons and its shoulders.
	padRows = []keyRow{{0, [...]input.Code{6: 290, 291, 292, 293, 0}}, {0, [...]input.Code{6: 307, 308, 310, 311, 0}}}
)

// MAME gives each seat a coin key, from 5 on. The second is the second coin input.
var seatCoins = [input.Seats]input.Button{input.Coin, input.Coin2, input.Coin, input.Coin}

var (
	rowButtons  = Needs{Buttons: Everything.Buttons}.Controls()
	defaultKeys = input.DefaultMap()
)

func (n Needs) add(keys keyMap, rows []keyRow) {
	for _, row := range rows {
		for i, code := range row.codes {
			if b := row.seat.Button(rowButtons[i]); code != 0 && n.Has(b) {
				keys[code] = b
			}
		}
	}
}

// MAMEKeys returns the keys of a keyboard or an I-PAC that these needs add to the default ones.
func (n Needs) MAMEKeys() map[input.Code]input.Button {
	keys := keyMap{}
	n.add(keys, slices.Concat(mameRows, encoderRows))
	return keys
}

// standardKeys returns what a device's keys work before the operator has a say.
func (p Plan) standardKeys(d Device) keyMap {
	keys, own := keyMap{}, keyMap{}
	for s, b := range p.Switches {
		if s.Source != input.Keys {
			continue
		}
		if usual, isUsual := defaultKeys[s]; isUsual && b == usual {
			keys[s.Code] = b
		} else {
			own[s.Code] = b
		}
	}
	for seat, coin := range seatCoins {
		if seat > 0 && seat < p.Players || coin == input.Coin2 && p.TwoCoins {
			keys[input.Key5+input.Code(seat)] = coin
		}
	}
	p.add(keys, padRows)
	p.add(keys, mameRows)
	switch {
	case d.Source != input.Keys:
		p.add(keys, encoderRows)
	case p.Adaptable || p.Players > 2 || p.Buttons > 2: // a game's own map for two is left as it is
		p.add(keys, windowRows)
	}
	if p.Adaptable && d.Pad {
		p.adapt(keys, &d.Keys)
	}
	maps.Copy(keys, own)
	return keys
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
