package display_test

import (
	"image/color"
	"testing"

	"github.com/kiosk/kiosk/display"
)

func TestBorrow(t *testing.T) {
	want, black := color.RGBA{100, 101, 102, 0xff}, color.RGBA{A: 0xff}
	var greys display.Palette
	for i := range greys {
		greys[i] = color.RGBA{uint8(i), uint8(i), uint8(i), 0xff}
	}
	greysButOne, greysButZero := greys, greys
	greysButOne[7], greysButZero[0] = color.RGBA{}, color.RGBA{}
	for name, test := range map[string]struct {
		palette display.Palette
		entry   display.Color
		sets    bool
	}{
		"the game has it":         {display.Palette{9: want}, 9, false},
		"the highest unset entry": {display.Palette{1: black, 255: black}, 254, true},
		"the only unset entry":    {greysButOne, 7, true},
		"none is unset":           {greys, 101, false},
		"only entry 0 is unset":   {greysButZero, 101, false},
	} {
		got, after := test.palette, test.palette
		if test.sets {
			after[test.entry] = want
		}
		for range 2 { // the second call must not take another entry
			if entry := got.FindOrAdd(want); entry != test.entry || got != after {
				t.Errorf("%s: entry %d, want %d; the palette is as it should be: %t", name, entry, test.entry, got == after)
			}
		}
	}
}
