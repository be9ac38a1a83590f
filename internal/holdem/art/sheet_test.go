package art

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

func readText(text string) (sheets, error) {
	return readSheets(fstest.MapFS{"sheets/a.txt": {Data: []byte(text)}})
}

func TestSheetHoldsFramesSideBySide(t *testing.T) {
	s, err := readText("# A comment.\r\n= dot outlined\r\nr kk\r\n\r\n= bar\r\n#.\r\n.#\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{".k.krk.k.", ".....kk.....", "#..#"} {
		got := append(s["dot"], s["bar"]...)[i]
		if string(got.pix) != want {
			t.Errorf("frame %d is %s, want %s", i, got.pix, want)
		}
	}
}

func TestSheetMistakesNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"rr":             `a.txt:1: a picture begins with "= name"`,
		"= a outline\nr": `a.txt:1: a picture begins with "= name"`,
		"= a\nr\n\n= a":  "a.txt:4: there is already a picture called a",
		"= a\nr r\nr":    "a.txt:3: this row has 1 frames, but the first has 2",
		"= a\nr r\nr rr": "a.txt:3: frame 2 is 2 pixels wide here, but 1 above",
		"= a\nrZ":        "a.txt:2: 'Z' is not a colour",
	} {
		if _, err := readText(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// Colour is taken by the suit, so a unit must be known by its outline alone.
func TestUnitsDifferInOutline(t *testing.T) {
	s, err := readSheets(sheetFiles)
	if err != nil {
		t.Fatal(err)
	}
	for a := range sim.Crown + 1 {
		frames := s.frames(a.String())
		if len(frames) != 3 || slices.Equal(frames[0].pix, frames[1].pix) || slices.Equal(frames[0].pix, frames[2].pix) {
			t.Errorf("the %v needs two different frames at rest and one attacking", a)
		}
		for b := range a {
			differ := 0
			for i, col := range s.firstFrame(b.String()).pix {
				if (col == blank) != (frames[0].pix[i] == blank) {
					differ++
				}
			}
			if differ < 40 {
				t.Errorf("the outlines of the %v and the %v differ by only %d pixels", a, b, differ)
			}
		}
	}
}

func TestEveryCardLooksDifferent(t *testing.T) {
	deck := Load().Deck
	for _, size := range []map[poker.Card]*display.Sprite{deck.Small, deck.Middle, deck.Large} {
		seen := map[string]bool{}
		for _, sprite := range size {
			var c display.Canvas
			c.Sprite(0, 0, sprite, display.Style{})
			seen[fmt.Sprintf("%s", c.Pix[:44])] = true
		}
		if len(seen) != len(size) || len(size) < 52 {
			t.Errorf("%d cards have %d different faces", len(size), len(seen))
		}
	}
}

func TestDimChangesOnlyItsRows(t *testing.T) {
	var c display.Canvas
	Paste(&c, 0, Load().Table[:])
	got := &c.Pix
	Dim(got[:3])
	for y, row := range Load().Table {
		for x, col := range row {
			if y < 3 {
				col += dimmed
			}
			if got[y][x] != col {
				t.Fatalf("(%d, %d) is %d, want %d", x, y, got[y][x], col)
			}
		}
	}
}
