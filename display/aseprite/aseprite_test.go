package aseprite_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/aseprite"
)

var palette = display.Palette{1: {R: 1}, 2: {R: 2}, 3: {R: 3}, 4: {R: 4}}

// files has some JSON beside a picture whose middle row is ".1.2.3.4.".
func files(json string) fstest.MapFS {
	picture := image.NewNRGBA(image.Rect(0, 0, 9, 3))
	for i := range 4 {
		picture.Set(1+2*i, 1, color.RGBA{R: uint8(i + 1), A: 0xff})
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // to memory
	return fstest.MapFS{"art/hero.json": {Data: []byte(json)}, "art/hero.png": {Data: file.Bytes()}, "art/other.png": {Data: file.Bytes()}}
}

// sheet has frames that were 4x2, trimmed to the pixel at (0, 1), with an inner padding of 1. Their names do not sort in order.
func sheet(hash bool, meta string) string {
	var frames []string
	for i, ms := range []int{100, 50, 100, 250} {
		frames = append(frames, fmt.Sprintf(map[bool]string{true: `"hero %d": {`, false: `{"filename": "hero %d", `}[hash]+
			`"frame": {"x": %d, "y": 0, "w": 3, "h": 3}, "rotated": false, "trimmed": true,
			"spriteSourceSize": {"x": 0, "y": 1, "w": 1, "h": 1}, "sourceSize": {"w": 4, "h": 2}, "duration": %d}`, 8+i, 2*i, ms))
	}
	return fmt.Sprintf(map[bool]string{true: `{"frames": {%s}, "meta": {%s}}`, false: `{"frames": [%s], "meta": {%s}}`}[hash], strings.Join(frames, ","), meta)
}

func load(json string) (*aseprite.Sheet, error) {
	return aseprite.Load(files(json), "art/hero.json", new(palette))
}

// film has the colour of the animation's one pixel, every 50 ms.
func film(a display.Animation, length int) (colours string) {
	for i := range length {
		var c display.Canvas
		c.Sprite(0, 0, a.At(3*i), display.Style{FlipX: true})
		colours += fmt.Sprint(c.Pix[1][3])
	}
	return colours
}

func TestEitherFormGivesWholeFramesInOrderWithTheirDurations(t *testing.T) {
	for _, json := range []string{
		sheet(false, `"image": "other.png"`), sheet(true, `"image": "C:\\Users\\art\\other.png"`), "\ufeff" + sheet(true, `"image": "renamed.png"`), sheet(false, ""),
	} {
		s, err := load(json)
		if err != nil {
			t.Fatal(err)
		}
		if got := film(s.Animation, 13); got != "1123344444112" || s.Ticks() != 30 || fmt.Sprint(s.Names) != "[hero 8 hero 9 hero 10 hero 11]" {
			t.Errorf("it plays %s in %d ticks, with the names %q", got, s.Ticks(), s.Names)
		}
	}
}

func TestTagsPlayInTheirDirectionAsOftenAsTheySay(t *testing.T) {
	for tag, want := range map[string]string{
		`"direction": "forward"`:                 "1123311233112331",
		`"direction": "reverse"`:                 "3321133211332113",
		`"direction": "pingpong"`:                "1123321123321123",
		`"direction": "pingpong_reverse"`:        "3321123321123321",
		`"direction": "forward", "repeat": "2"`:  "1123311233333333",
		`"direction": "pingpong", "repeat": "1"`: "1123333333333333",
		`"direction": "pingpong", "repeat": "2"`: "1123321111111111",
		`"direction": "pingpong", "repeat": "3"`: "1123321123333333",
	} {
		s := kiosk.Must(load(sheet(true, `"frameTags": [{"name": "run", "from": 0, "to": 2, `+tag+`}, {"name": "run", "from": 3, "to": 3}]`)))
		if got := film(s.Tag("run"), len(want)); got != want {
			t.Errorf("%s plays %s, want %s", tag, got, want)
		}
	}
}

func TestAMissingTagNamesThoseThereAre(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, `no tag "Run", only ["run"]`) {
			t.Error(got)
		}
	}()
	kiosk.Must(load(sheet(true, `"frameTags": [{"name": "run"}]`))).Tag("Run")
}

func TestASheetThatCannotBeUsedSaysWhy(t *testing.T) {
	good := sheet(true, `"frameTags": [{"name": "run", "from": 0, "to": 3, "direction": "pingpong"}]`)
	for want, json := range map[string]string{
		"choose Export Sprite Sheet":            "\x00\x00\xe0\xa5 the .aseprite file itself",
		"it has no frames":                      `{"name": "some other JSON"}`,
		`"hero 8": it is rotated`:               strings.Replace(good, `"rotated": false`, `"rotated": true`, 1),
		"outside the picture":                   strings.Replace(good, `"x": 6`, `"x": 7`, 1),
		`"run": it has frames 1 to 5, of 4`:     strings.Replace(good, `"to": 3`, `"to": 4`, 1),
		`direction "sideways" is not supported`: strings.Replace(good, "pingpong", "sideways", 1),
		"over 16777216 pixels":                  strings.Replace(good, `"w": 4, "h": 2`, `"w": 30000, "h": 30000`, 1),
		`"run": it has over 250000 entries`:     strings.Replace(good, `"to": 3`, `"to": 3, "repeat": "65535"`, 1),
	} {
		var p display.Palette
		if _, err := aseprite.Load(files(json), "art/hero.json", &p); !strings.HasPrefix(fmt.Sprint(err), "art/hero.json: ") || !strings.Contains(err.Error(), want) || p != (display.Palette{}) {
			t.Errorf("got %v, want %q, and the palette as it was", err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, hash := range []bool{true, false} {
		f.Add(sheet(hash, `"image": "other.png", "frameTags": [{"name": "a", "from": 1, "to": 2, "direction": "pingpong", "repeat": "2"}]`))
	}
	f.Fuzz(func(t *testing.T, json string) {
		s, err := load(json)
		if err != nil {
			return
		}
		s.Tags[""] = s.Animation
		for name, a := range s.Tags {
			if a.At(0) == nil || a.At(a.Ticks()) == nil {
				t.Errorf("%q lacks a frame", name)
			}
		}
	})
}
