package scene

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
)

// control is a picture of the stick or a button, to stand before some words.
type control uint8

const (
	noControl control = iota
	stick
	buttonA
	buttonB
)

// A hint is one line of advice, of eight words at most, in up to two phrases.
type hint [2]struct {
	control control
	words   string
}

func say(words string) hint { return hint{{words: words}} }

// The room that a hint gives to a control, and between its phrases.
const controlWidth, phraseGap = 16, 12

func (h hint) width(font *art.Font) int {
	width := -phraseGap
	for _, p := range h {
		if p.words != "" {
			width += phraseGap + ifElse(p.control != noControl, controlWidth, 0) + font.Width(p.words)
		}
	}
	return width
}

// prompt draws a hint across the screen, with its controls animated.
func (f *frame) prompt(y int, h hint) {
	x := centreX - h.width(f.art.Bold)/2
	for _, p := range h {
		if p.control != noControl {
			strip := [...]art.Strip{stick: f.art.Stick, buttonA: f.art.ButtonA, buttonB: f.art.ButtonB}[p.control]
			f.put(x, y, strip.Loop(f.periods(500*ms)))
			x += controlWidth
		}
		x = f.art.Bold.Text(f.c, x, y+1, p.words, display.Left, art.Creamy) + phraseGap
	}
}
