package display_test

import (
	"image"
	"testing"
	"unicode"

	"github.com/kiosk/kiosk/display"
)

func TestEveryCharacterHasItsOwnGlyph(t *testing.T) {
	seen := map[string]rune{}
	for char := ' '; char <= '~'+1; char++ {
		var c display.Canvas
		next := c.Text(0, 0, string(char), display.Pen{Color: 1})
		if next > display.CharWidth || !painted(&c).In(image.Rect(0, 0, next-1, display.CapHeight+2)) {
			t.Errorf("%q covers %v and moves on by %d", char, painted(&c), next)
		}
		if '0' <= char && char <= '9' && next != display.CharWidth {
			t.Errorf("digit %q moves on by %d", char, next)
		}
		shape := picture(&c, display.CharWidth, display.LineHeight)
		if other, ok := seen[shape]; ok {
			t.Errorf("%q looks like %q", char, other)
		}
		seen[shape] = char
	}
}

func TestEveryLatin1CharacterHasItsOwnGlyph(t *testing.T) {
	const above = 3
	for _, pen := range []display.Pen{{Color: 1}, {Color: 1, Bold: true}} {
		seen := map[string]rune{}
		for _, char := range "€Œœ世" + latin1() {
			if pen.Bold && (unicode.IsLower(char) || char == '0') { // drawn as capitals, and as O
				continue
			}
			var c display.Canvas
			next := c.Text(1, above, string(char), pen) - 1
			if box := painted(&c); !box.In(image.Rect(1, 0, next, above+11)) || !pen.Bold && (next > display.CharWidth || box.Max.Y > above+display.CapHeight+2) {
				t.Errorf("%q covers %v and moves on by %d", char, box, next)
			}
			shape := picture(&c, 12, above+11)
			if other, ok := seen[shape]; ok {
				t.Errorf("%q looks like %q, with Bold %t", char, other, pen.Bold)
			}
			seen[shape] = char
		}
	}
}

func latin1() string {
	var chars []rune
	for char := range rune(unicode.MaxLatin1 + 1) {
		if unicode.IsPrint(char) {
			chars = append(chars, char)
		}
	}
	return string(chars)
}

func TestUnknownRunesShareAPlaceholder(t *testing.T) {
	for _, text := range []string{"ę", "\u0085", "\n", "\xff", "世"} {
		var c display.Canvas
		c.Text(0, 0, text, display.Pen{Color: 1})
		if got, want := picture(&c, 6, 2), "11111. 1...1."; got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAlignmentAndSize(t *testing.T) {
	for pen, want := range map[display.Pen]image.Rectangle{
		{Color: 1}:                                image.Rect(100, 0, 111, 7),
		{Color: 1, Align: display.Center}:         image.Rect(95, 0, 106, 7),
		{Color: 1, Align: display.Right, Size: 3}: image.Rect(67, 0, 100, 21),
	} {
		var c display.Canvas
		c.Text(100, 0, "HH", pen)
		if got := painted(&c); got != want || pen.Width("HH") != want.Dx() {
			t.Errorf("%+v covers %v and measures %d, want %v", pen, got, pen.Width("HH"), want)
		}
	}
}

func TestNumberMatchesText(t *testing.T) {
	for _, test := range []struct {
		n, digits int
		want      string
	}{{0, 0, "0"}, {42, 5, "00042"}, {-7, 3, "-007"}, {12345, 2, "12345"}} {
		var got, want display.Canvas
		pen := display.Pen{Color: 1, Align: display.Right, Digits: test.digits}
		if got.Number(90, 5, test.n, pen) != want.Text(90, 5, test.want, pen) || got != want {
			t.Errorf("%d in %d digits does not read %q", test.n, test.digits, test.want)
		}
	}
}

func TestEveryBoldCharacterHasItsOwnGlyph(t *testing.T) {
	seen, pen := map[string]rune{}, display.Pen{Color: 1, Bold: true}
	for _, char := range `ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789 !"#%&'()*+,-./:?` { // 0 is drawn as O
		var bold, plain display.Canvas
		next := bold.Text(0, 0, string(char), pen)
		plain.Text(0, 0, string(char), display.Pen{Color: 1})
		box := painted(&bold)
		if !box.In(image.Rect(0, 0, next-1, 9)) || pen.Width(string(char)) != next-1 || (bold == plain) != (char == ' ') {
			t.Errorf("%q covers %v and moves on by %d", char, box, next)
		}
		if (unicode.IsLetter(char) || unicode.IsDigit(char)) && box.Dy() != 9 {
			t.Errorf("%q is %d pixels high", char, box.Dy())
		}
		if unicode.IsDigit(char) && next-1 != pen.Width("0") {
			t.Errorf("%q is not as wide as 0", char)
		}
		shape := picture(&bold, 10, 9)
		if other, ok := seen[shape]; ok {
			t.Errorf("%q looks like %q", char, other)
		}
		seen[shape] = char
	}
}

func TestBoldHasOnlyCapitalsAndCommonSigns(t *testing.T) {
	for _, test := range []struct {
		text, like string
		bold       bool
	}{{"Game over, señor", "GAME OVER, SEÑOR", true}, {"l’été – “ici”", `L'ÉTÉ - "ICI"`, true}, {"@[~§µ", "@[~§µ", false}} {
		var got, want display.Canvas
		got.Text(99, 5, test.text, display.Pen{Color: 1, Shadow: 2, Size: 2, Align: display.Center, Bold: true})
		want.Text(99, 5, test.like, display.Pen{Color: 1, Shadow: 2, Size: 2, Align: display.Center, Bold: test.bold})
		if got != want || painted(&got).Empty() {
			t.Errorf("bold %q is unlike %q with Bold %t", test.text, test.like, test.bold)
		}
	}
}
