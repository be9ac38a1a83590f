package input

// Map says which button each switch works. Several switches may work one button.
type Map map[Switch]Button

// DefaultMap returns a new Map of the standard controls:
//
//	         GPIO (BCM)      keyboard         pad or encoder
//	stick    17, 27, 22, 23  arrows           stick or hat
//	A        24              Z, left Ctrl     first button
//	B        25              X, left Alt      second button
//	Start    5               Enter, 1         start
//	Coin     6               5                select
//	Service  16
//
// No key works Service, because encoders let a player type unexpected keys.
func DefaultMap() Map {
	const (
		encoderA, encoderB, encoderSelect, encoderStart = 288, 289, 296, 297
		padA, padB, padSelect, padStart                 = 304, 305, 314, 315
	)
	m := Map{}
	for b, control := range [...]struct {
		pin  Code
		keys []Code
	}{
		Up:      {17, []Code{KeyUp, PadUp}},
		Down:    {27, []Code{KeyDown, PadDown}},
		Left:    {22, []Code{KeyLeft, PadLeft}},
		Right:   {23, []Code{KeyRight, PadRight}},
		A:       {24, []Code{KeyZ, KeyLeftCtrl, encoderA, padA}},
		B:       {25, []Code{KeyX, KeyLeftAlt, encoderB, padB}},
		Start:   {5, []Code{KeyEnter, Key1, encoderStart, padStart}},
		Coin:    {6, []Code{Key5, encoderSelect, padSelect}},
		Service: {16, nil},
	} {
		m[Switch{GPIO, control.pin}] = Button(b)
		for _, key := range control.keys {
			m[Switch{Keys, key}] = Button(b)
		}
	}
	return m
}

// Button returns the button that s works, if any. A [Window] key that the map
// lacks counts as the same key of [Keys], so that a Map names each key once.
func (m Map) Button(s Switch) (Button, bool) {
	b, ok := m[s]
	if !ok && s.Source == Window {
		b, ok = m[Switch{Keys, s.Code}]
	}
	return b, ok && b.exists()
}
