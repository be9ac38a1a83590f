package scene

import (
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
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
			f.control(image.Pt(x, y), p.control, f.periods(500*ms))
			x += controlWidth
		}
		x = f.art.Bold.Text(f.c, x, y+1, p.words, display.Left, art.Creamy) + phraseGap
	}
}

// control draws a frame of the stick or a button by its top left corner. At a keyboard it is
// the key, unless that has too long a name.
func (f *frame) control(at image.Point, c control, frame int) {
	strip := [...]art.Strip{stick: f.art.Stick, buttonA: f.art.ButtonA, buttonB: f.art.ButtonB}[c]
	key := f.key(ifElse(c == buttonA, input.A, input.B))
	switch {
	case f.v.Method != input.ByKeyboard || len(key) > 1:
		f.put(at.X, at.Y, strip.Loop(frame))
	case c == stick:
		f.put(at.X-1, at.Y, f.art.Arrows.Loop(frame))
	default:
		f.c.Sprite(at.X, at.Y, f.art.Key.Loop(frame), art.Suits[ifElse(c == buttonA, poker.Hearts, poker.Diamonds)].Style)
		f.c.Text(at.X+7, at.Y+2+frame%2, key, display.Pen{Color: art.White, Align: display.Center, Bold: true})
	}
}

// key names a button of the player whose turn it is.
func (f *frame) key(b input.Button) string {
	if f.g != nil && f.v.Stage == arcade.StagePlay && f.g.Phase != sim.Fight {
		b = input.Seat(f.g.Chooser).Button(b)
	}
	return f.v.Key(b)
}
