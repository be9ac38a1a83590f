package display_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/quantise"
)

func asFile(picture image.Image) fstest.MapFS {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		log.Fatal(err)
	}
	return fstest.MapFS{"art.png": {Data: file.Bytes()}}
}

// A game would give its embed.FS as the files.
func ExampleLoadSheet() {
	art := image.NewRGBA(image.Rect(0, 0, 4, 2))
	art.Set(0, 0, color.White)
	art.Set(3, 1, color.RGBA{R: 255, A: 255})
	files := asFile(art)

	palette := display.Palette{1: {R: 255, G: 255, B: 255}}
	frames, err := display.LoadSheet(files, "art.png", 2, 2, &palette)
	if err != nil {
		log.Fatal(err)
	}
	c := display.Canvas{Palette: palette}
	c.Sprite(0, 0, frames[1], display.Style{})
	c.Sprite(3, 0, frames[0], display.Style{})
	fmt.Println(len(frames), "frames")
	fmt.Println("white is still colour", c.Pix[0][3])
	fmt.Println("red became colour", c.Pix[1][1], palette[255])
	// Output:
	// 2 frames
	// white is still colour 1
	// red became colour 255 {255 0 0 255}
}

func TestEveryKindOfPNGGivesTheSameSprite(t *testing.T) {
	white, grey, black := color.NRGBA{255, 255, 255, 255}, color.NRGBA{90, 90, 90, 255}, color.NRGBA{A: 255}
	faint, nearlySolid := color.NRGBA{255, 255, 255, 127}, color.NRGBA{90, 90, 90, 128}
	box := image.Rect(0, 0, 5, 1)
	solid, seeThrough := []color.Color{white, black, grey, grey, white}, []color.Color{white, black, color.NRGBA{R: 9}, nearlySolid, faint}
	for name, c := range map[string]struct {
		picture draw.Image
		pixels  []color.Color
		want    string
	}{
		"indexed":             {image.NewPaletted(box, solid[:3]), solid, "12331"},
		"indexed, with alpha": {image.NewPaletted(box, seeThrough), seeThrough, "12.3."},
		"grey":                {image.NewGray(box), solid, "12331"},
		"grey, 16 bits":       {image.NewGray16(box), solid, "12331"},
		"true colour":         {image.NewRGBA(box), solid, "12331"},
		"with alpha":          {image.NewNRGBA(box), seeThrough, "12.3."},
		"with alpha, 16 bits": {image.NewNRGBA64(box), seeThrough, "12.3."},
	} {
		for x, pixel := range c.pixels {
			c.picture.Set(x, 0, pixel)
		}
		var canvas display.Canvas
		s, err := display.LoadSprite(asFile(c.picture), "./art.png", &canvas.Palette)
		if err != nil {
			t.Fatal(name, err)
		}
		canvas.Sprite(0, 0, s, display.Style{})
		for x, col := range canvas.Pix[0][:5] {
			canvas.Pix[0][x] = -col // 255 is the first to be taken
		}
		if got := picture(&canvas, 5, 1); got != c.want || canvas.Palette != (display.Palette{255: color.RGBA(white), 254: color.RGBA(black), 253: color.RGBA(grey)}) {
			t.Errorf("%s: got %s in %v", name, got, canvas.Palette[250:])
		}
	}
}

func shades(n int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, n, 1))
	for x := range n {
		picture.Set(x, 0, color.RGBA{uint8(x), uint8(x >> 8), 1, 255})
	}
	return picture
}

// confetti has colours that are all far apart.
func confetti() image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 4096, 1))
	for x := range 4096 {
		picture.Set(x, 0, color.RGBA{uint8(x << 4), uint8(x & 0xf0), uint8(x >> 8 << 4), 255})
	}
	return picture
}

func TestLikeColoursShareEntriesOnlyWhenThereAreTooFew(t *testing.T) {
	c, want := display.Canvas{Palette: display.Palette{1: {R: 9, B: 1}}}, shades(1000)
	s, err := display.NewSprite(want, &c.Palette)
	if err != nil {
		t.Fatal(err)
	}
	c.Sprite(0, 0, s, display.Style{})
	for x, col := range c.Pix[0][:display.Width] {
		if got := c.Palette[col]; quantise.Distance(got, want.At(x, 0).(color.RGBA)) > 16 || x == 9 && col != 1 {
			t.Fatalf("pixel %d is colour %d, %v", x, col, got)
		}
	}
	if c.Palette[128] != (color.RGBA{}) {
		t.Error("it took over half of the free entries")
	}
}

func TestPicturesShareAPaletteToItsLastEntry(t *testing.T) {
	var p display.Palette
	for _, n := range []int{200, 255, 256, 256} {
		if _, err := display.LoadSprite(asFile(shades(n)), "art.png", &p); err != nil {
			t.Fatalf("%d colours: %v", n, err)
		}
	}
}

func TestAPictureThatCannotBeUsedSaysWhatToDo(t *testing.T) {
	good := asFile(shades(100))["art.png"].Data
	for want, files := range map[string]fstest.MapFS{
		"room for 255 more. In your editor, convert it to indexed colour": asFile(confetti()),
		"export it with no border":                                        asFile(shades(3)),
		"the limit is 4096":                                               asFile(image.NewGray(image.Rect(0, 0, 4098, 4096))),
		"cannot be read as a PNG":                                         {"art.png": {Data: []byte("\xff\xd8\xff\xe0 a JPEG, renamed")}},
		"it is damaged or cut short":                                      {"art.png": {Data: good[:len(good)-20]}},
		"does not exist":                                                  {},
	} {
		before := display.Palette{3: {R: 7}}
		p := before
		if _, err := display.LoadSheet(files, "art.png", 2, 1, &p); !strings.Contains(fmt.Sprint(err), want) || !strings.Contains(fmt.Sprint(err), "art.png") || p != before {
			t.Errorf("got %v, want %q, and the palette as it was", err, want)
		}
	}
}

func TestAPictureOf256ColoursKeepsThemAll(t *testing.T) {
	var c display.Canvas
	want := shades(256)
	s, err := display.LoadSprite(asFile(want), "art.png", &c.Palette)
	if err != nil {
		t.Fatal(err)
	}
	c.Sprite(0, 0, s, display.Style{})
	for x, got := 0, c.Image(); x < 256; x++ {
		if got.At(x, 0) != want.At(x, 0) {
			t.Fatalf("pixel %d is %v, want %v", x, got.At(x, 0), want.At(x, 0))
		}
	}
	if c.Palette[0] != want.At(0, 0) {
		t.Errorf("entry 0 is %v, not the darkest", c.Palette[0])
	}
}

func TestAColourProfileWithAWrongChecksumIsIgnored(t *testing.T) {
	const afterHeader = 33
	file := asFile(shades(3))["art.png"].Data
	file = slices.Insert(file, afterHeader, []byte("\x00\x00\x00\x04iCCPicc\x00\xde\xad\xbe\xef")...)
	if _, err := display.LoadSprite(fstest.MapFS{"art.png": {Data: file}}, "art.png", new(display.Palette)); err != nil {
		t.Error(err)
	}
}

func TestASpriteOfPartOfAnImageBeginsAtItsCorner(t *testing.T) {
	c := display.Canvas{Palette: display.Palette{1: {R: 3, B: 1}, 2: {R: 4, B: 1}}}
	s, err := display.NewSprite(shades(9).(*image.RGBA).SubImage(image.Rect(3, 0, 5, 1)), &c.Palette)
	if err != nil {
		t.Fatal(err)
	}
	if c.Sprite(1, 0, s, display.Style{}); picture(&c, 4, 1) != ".12." {
		t.Error(picture(&c, 4, 1))
	}
	if _, err := display.NewSprite(image.White, &c.Palette); !strings.Contains(fmt.Sprint(err), "the limit is 4096") {
		t.Errorf("an endless picture gave %v", err)
	}
}

func FuzzLoadSprite(f *testing.F) {
	f.Add(asFile(shades(9))["art.png"].Data)
	f.Fuzz(func(t *testing.T, file []byte) {
		var p display.Palette
		if _, err := display.LoadSprite(fstest.MapFS{"art.png": {Data: file}}, "art.png", &p); err != nil && p != (display.Palette{}) {
			t.Errorf("the palette changed, after %v", err)
		}
	})
}
