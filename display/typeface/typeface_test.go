package typeface_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/typeface"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
)

// A game would have its embed.FS.
var files = fstest.MapFS{"assets/letters.ttf": {Data: goregular.TTF}, "picture.ttf": {Data: []byte("\x89PNG, renamed")}}

func ExampleLoad() {
	letters := kiosk.Must(typeface.Load(files, "assets/letters.ttf", 16))

	var c display.Canvas
	c.Text(4, 4, "Привет", display.Pen{Color: 1, Font: letters})
	fmt.Println(letters.CapHeight(), letters.LineHeight())
	// Output: 12 19
}

func TestTextLooksAsTheFaceDrawsIt(t *testing.T) {
	outline := kiosk.Must(opentype.NewFace(kiosk.Must(opentype.Parse(goregular.TTF)), &opentype.FaceOptions{Size: 21, DPI: 72, Hinting: font.HintingFull}))
	for text, face := range map[string]font.Face{"Hi, jig 07": basicfont.Face7x13, "Hé, jig ő": inconsolata.Bold8x16, "Hi Жук Ωj": outline} {
		var c display.Canvas
		pen := display.Pen{Color: 1, Font: typeface.New(face)}
		end := c.Text(5, 9, text, pen)

		want := image.NewAlpha(image.Rect(0, 0, display.Width, 60))
		drawer := font.Drawer{Dst: want, Src: image.Opaque, Face: face, Dot: fixed.P(5, 9+pen.Font.CapHeight())}
		drawer.DrawString(text)
		for i, alpha := range want.Pix {
			if x, y := i%want.Stride, i/want.Stride; (c.Pix[y][x] == 1) != (alpha >= 0x80) {
				t.Fatalf("%q differs at %d, %d", text, x, y)
			}
		}
		if end != drawer.Dot.X.Round() || pen.Width(text) != end-5-1 {
			t.Errorf("%q ends at %d, and is %d wide; want %v", text, end, pen.Width(text), drawer.Dot.X)
		}
		if h := 5 + pen.Width("H"); slices.Contains(c.Pix[8][5:h], 1) || !slices.Contains(c.Pix[9][5:h], 1) {
			t.Errorf("the capitals of %q do not begin at the y given", text)
		}
		if n := alloc.Count(func() { c.Text(0, 0, text, pen) }); n != 0 {
			t.Errorf("%q made %d allocations", text, n)
		}
	}
}

func TestAMissingCharacterIsTheBuiltInOneOnTheSameBaseline(t *testing.T) {
	var got, want display.Canvas
	f := typeface.New(basicfont.Face7x13)
	got.Text(0, 9, "€", display.Pen{Color: 1, Font: f})
	want.Text(0, 9+f.CapHeight()-display.CapHeight, "€", display.Pen{Color: 1})
	if got != want {
		t.Error("the pictures differ")
	}
}

func TestAFontThatCannotBeUsedSaysWhy(t *testing.T) {
	for _, c := range []struct {
		name string
		size float64
		want string
	}{{"picture.ttf", 9, "use a .ttf or .otf file"}, {"assets/letters.ttf", 0, "use 4 to 200"}, {"assets/Letters.ttf", 9, "same capitals"}} {
		if _, err := typeface.Load(files, c.name, c.size); !strings.HasPrefix(fmt.Sprint(err), c.name) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
