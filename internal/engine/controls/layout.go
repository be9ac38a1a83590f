package controls

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// The kernel's names for a pad's buttons. A pad with no driver of its own ignores
// them, and numbers its buttons in order from btnSouth, or from btnTrigger.
const (
	btn0, btnTrigger                        input.Code = 256, 288
	btnSouth, btnEast, btnC, btnNorth       input.Code = 304, 305, 306, 307
	btnTL2, btnTR2, btnSelect, btnStart     input.Code = 312, 313, 314, 315
	btnMode, btnThumbRight, btnTriggerHappy input.Code = 316, 318, 704
)

// adapt changes the standard keys to suit a pad, going by the buttons that it has.
func adapt(keys map[input.Code]input.Button, has *inputdev.KeySet) {
	// The face buttons, in any order, then have two of A and two of B.
	faces := func(first input.Code) {
		for i, b := range [...]input.Button{input.A, input.B, input.A, input.B} {
			if code := first + input.Code(i); has.Has(code) {
				keys[code] = b
			}
		}
	}
	switch inOrder := has.Has(btnC); {
	case inOrder && has.Has(btnMode) && !has.Has(btnThumbRight):
		// A console's stick: left, bottom, right and top, and last the sticks' clicks.
		keys[btnEast], keys[btnC], keys[btnNorth], keys[btnTL2], keys[btnTR2] = input.A, input.B, input.B, input.Coin, input.Start
		delete(keys, btnSelect)
		delete(keys, btnStart)
	case inOrder && !has.Has(btnThumbRight): // with that many, it leaves gaps to match the kernel's names
		faces(btnSouth)
	case !inOrder && has.Has(btnSouth) && has.Has(btnTriggerHappy):
		for i, b := range [...]input.Button{input.Left, input.Right, input.Up, input.Down} {
			keys[btnTriggerHappy+input.Code(i)] = b
		}
	case has.Has(btnTrigger):
		faces(btnTrigger)
	case !has.Has(btnSouth) && !has.Has(input.KeyEnter): // many a keyboard has a plain button
		faces(btn0)
	}
}
