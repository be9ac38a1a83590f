package input

// The Linux key codes that the default [Map] uses. A pad's stick or hat is
// reported as the four Pad directions, whichever axes it uses.
const (
	Key1        Code = 2
	Key5        Code = 6
	KeyEnter    Code = 28
	KeyLeftCtrl Code = 29
	KeyZ        Code = 44
	KeyX        Code = 45
	KeyLeftAlt  Code = 56
	KeyUp       Code = 103
	KeyLeft     Code = 105
	KeyRight    Code = 106
	KeyDown     Code = 108
	PadUp       Code = 544
	PadDown     Code = 545
	PadLeft     Code = 546
	PadRight    Code = 547
)

// The codes of the ways that a spinner, trackball or mouse turns. No key has them.
const (
	SpinUp Code = 0x340 + iota
	SpinDown
	SpinLeft
	SpinRight
)
