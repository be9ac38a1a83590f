package controls

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// The kernel's names for a pad's buttons. A pad with no driver of its own ignores
// them, and numbers its buttons in order from btnSouth, or from btnTrigger.
const (
	btn0, btnMouse, btnTrigger              input.Code = 256, 272, 288
	btnSouth, btnEast, btnC, btnNorth       input.Code = 304, 305, 306, 307
	btnWest, btnZ, btnTL, btnTR             input.Code = 308, 309, 310, 311
	btnTL2, btnTR2, btnSelect, btnStart     input.Code = 312, 313, 314, 315
	btnMode, btnThumbRight, btnTriggerHappy input.Code = 316, 318, 704
)

// adapt changes the standard keys to suit a pad, going by the buttons that it has.
func (n Needs) adapt(keys keyMap, has *inputdev.KeySet) {
	// give takes the codes of A to F. In a game with no C or D, those two are A and B again,
	// so the face buttons, in any order, have two of each.
	give := func(codes ...input.Code) {
		for i, code := range codes {
			switch b := actionButtons[i]; {
			case !has.Has(code):
			case n.Has(b):
				keys[code] = b
			case b <= input.D:
				keys[code] = actionButtons[i-2]
			}
		}
	}
	inARow := func(first input.Code) { give(first, first+1, first+2, first+3, first+4, first+5) }
	switch inOrder := has.Has(btnC); {
	case inOrder && has.Has(btnMode) && !has.Has(btnThumbRight):
		// A console's stick: left, bottom, right and top, the shoulders, the triggers, and last the sticks' clicks.
		for _, code := range []input.Code{btnTL, btnTR, btnSelect, btnStart} {
			delete(keys, code)
		}
		give(btnEast, btnC, btnSouth, btnNorth, btnWest, btnZ)
		keys[btnTL2], keys[btnTR2] = input.Coin, input.Start
	case inOrder && !has.Has(btnThumbRight): // with that many, it leaves gaps to match the kernel's names
		delete(keys, btnTL)
		delete(keys, btnTR)
		inARow(btnSouth)
	case !inOrder && has.Has(btnSouth) && has.Has(btnTriggerHappy):
		for i, b := range [...]input.Button{input.Left, input.Right, input.Up, input.Down} {
			keys[btnTriggerHappy+input.Code(i)] = b
		}
	case has.Has(btnTrigger):
		inARow(btnTrigger)
	case !has.Has(btnSouth) && !has.Has(input.KeyEnter): // many a keyboard has a plain button
		inARow(btn0)
	}
}
