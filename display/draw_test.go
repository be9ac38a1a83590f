package display_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kiosk/kiosk/display"
)

// picture returns the top left corner of c with a digit for each colour.
func picture(c *display.Canvas, w, h int) string {
	rows := make([]string, h)
	for y := range rows {
		for _, col := range c.Pix[y][:w] {
			rows[y] += string(".123456789"[col])
		}
	}
	return strings.Join(rows, " ")
}

// painted returns the smallest rectangle that holds every pixel but colour 0.
func painted(c *display.Canvas) (box image.Rectangle) {
	for y := range c.Pix {
		for x, col := range &c.Pix[y] {
			if col != 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func arrow(tb testing.TB) *display.Sprite {
	tb.Helper()
	s, err := display.ParseSprite("ab.a\n\tb...", map[rune]display.Color{'a': 1, 'b': 2})
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestVerbs(t *testing.T) {
	s, swap := arrow(t), display.NewRemap(map[display.Color]display.Color{1: 7})
	type canvas = *display.Canvas
	for name, test := range map[string]struct {
		draw func(canvas)
		want string
	}{
		"clear":        {func(c canvas) { c.Clear(3) }, "33333 33333 33333"},
		"set":          {func(c canvas) { c.Set(1, 2, 4); c.Set(-1, 0, 4) }, "..... ..... .4..."},
		"fill":         {func(c canvas) { c.Fill(-1, 1, 4, 9, 1) }, "..... 111.. 111.."},
		"empty fill":   {func(c canvas) { c.Fill(3, 2, -2, -2, 1) }, "..... ..... ....."},
		"line":         {func(c canvas) { c.Line(4, 0, 0, 2, 1) }, "...11 .11.. 1...."},
		"point":        {func(c canvas) { c.Line(1, 1, 1, 1, 1) }, "..... .1... ....."},
		"endless line": {func(c canvas) { c.Line(2, -1e9, 2, 1e9, 1) }, "..1.. ..1.. ..1.."},
		"ring":         {func(c canvas) { c.Ring(2, 2, 2, 1) }, ".111. 1...1 1...1"},
		"no ring":      {func(c canvas) { c.Ring(2, 1, -1, 1) }, "..... ..... ....."},
		"sprite":       {func(c canvas) { c.Clear(5); c.Sprite(1, 1, s, display.Style{}) }, "55555 51251 52555"},
		"flip x":       {func(c canvas) { c.Sprite(0, 0, s, display.Style{FlipX: true}) }, "1.21. ...2. ....."},
		"centred":      {func(c canvas) { c.Sprite(3, 2, s, display.Style{Center: true}) }, "..... .12.1 .2..."},
		"shadow":       {func(c canvas) { c.Text(0, -3, "-", display.Pen{Color: 1, Shadow: 2}) }, "1111. 2222. ....."},
		"flip y":       {func(c canvas) { c.Sprite(0, 0, s, display.Style{FlipY: true}) }, "2.... 12.1. ....."},
		"part": {func(c canvas) {
			c.Sprite(1, 1, s.Part(image.Rect(1, 0, 9, 9)).Part(image.Rect(-1, 0, 2, 1)), display.Style{})
		}, "..... .2... ....."},
		"camera":      {func(c canvas) { c.Camera = image.Pt(-1, 5); c.Set(0, 6, 1) }, "..... .1... ....."},
		"clip":        {func(c canvas) { c.Camera, c.Clip = image.Pt(9, 9), image.Rect(1, -1, 3, 2); c.Clear(1) }, ".11.. .11.. ....."},
		"empty clip":  {func(c canvas) { c.Clip = image.Rect(0, 0, 0, 9); c.Clear(1); c.Text(0, 0, "W", display.Pen{Color: 1}) }, "..... ..... ....."},
		"two clips":   {func(c canvas) { c.ClipTo(image.Rect(1, 0, 9, 2)); c.ClipTo(image.Rect(0, 1, 3, 9)); c.Clear(1) }, "..... .11.. ....."},
		"clips apart": {func(c canvas) { c.ClipTo(image.Rect(0, 0, 1, 1)); c.ClipTo(image.Rect(2, 2, 3, 3)); c.Clear(1) }, "..... ..... ....."},
		"doubled":     {func(c canvas) { c.Sprite(0, 0, s, display.Style{Scale: 2, Remap: swap}) }, "7722. 7722. 22..."},
		"halved":      {func(c canvas) { c.Sprite(0, 0, s, display.Style{Scale: 0.5, ScaleY: 1}) }, "21... ..... ....."},
		"turned":      {func(c canvas) { c.Sprite(0, 1, s, display.Style{Degrees: 90}) }, ".21.. ..2.. ....."},
		"no size": {func(c canvas) {
			c.Sprite(0, 0, s, display.Style{Scale: -1})
			c.Sprite(0, 0, s, display.Style{Degrees: math.Inf(1)})
		}, "..... ..... ....."},
		"remap": {func(c canvas) { c.Sprite(0, 0, s, display.Style{Remap: swap}) }, "72.7. 2.... ....."},
	} {
		var c display.Canvas
		test.draw(&c)
		if got := picture(&c, 5, 3); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

// Whatever crosses an edge or a clip, under any camera, must look like the same drawing in the open, moved.
func TestClippingOnlyCuts(t *testing.T) {
	s := arrow(t)
	rapid.Check(t, func(t *rapid.T) {
		near := rapid.IntRange(-12, 12)
		a, b := near.Draw(t, "a"), near.Draw(t, "b")
		style := display.Style{FlipX: a%2 == 0, FlipY: b%2 == 0}
		draw := func(c *display.Canvas, x, y int) {
			c.Fill(x, y, a, b, 3)
			c.Line(x, y, x+a, y+b, 4)
			c.Ring(x, y, a, 5)
			c.Text(x, y, "g", display.Pen{Color: 6, Size: b % 3})
			c.Sprite(x, y, s, style)
			c.Sprite(x, y, s, display.Style{Degrees: float64(15 * a), Scale: float64(b) / 4})
		}
		x := near.Draw(t, "x") + rapid.SampledFrom([]int{0, display.Width}).Draw(t, "side")
		y := near.Draw(t, "y") + rapid.SampledFrom([]int{0, display.Height}).Draw(t, "end")
		var open, cut, want display.Canvas
		draw(&open, 50, 50)
		if rapid.Bool().Draw(t, "clipped") {
			cut.Clip = image.Rect(x+near.Draw(t, "left"), y+near.Draw(t, "top"), x+near.Draw(t, "right"), y+near.Draw(t, "bottom"))
		}
		cut.Camera = image.Pt(near.Draw(t, "camera x")*99, near.Draw(t, "camera y"))
		draw(&cut, x+cut.Camera.X, y+cut.Camera.Y)
		for row := range 100 {
			for col := range 100 {
				if at := image.Pt(col-50+x, row-50+y); cut.Clip == (image.Rectangle{}) || at.In(cut.Clip) {
					want.Set(at.X, at.Y, open.Pix[row][col])
				}
			}
		}
		if cut.ResetCamera(); cut != want {
			t.Fatal("clipping changed the picture")
		}
	})
}

// Sprites are drawn eight pixels at a time, which must look like one at a time.
func TestSpriteMatchesSettingEachPixel(t *testing.T) {
	key := map[rune]display.Color{'a': 0, 'b': 1, 'c': 255}
	remaps := []*display.Remap{nil, display.NewRemap(map[display.Color]display.Color{0: 7, 255: 0})}
	rapid.Check(t, func(t *rapid.T) {
		w := rapid.IntRange(1, 26).Draw(t, "width")
		kinds := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune(".abc")), w, w, -1), 3, 3).Draw(t, "kinds of row")
		rows := rapid.SliceOfN(rapid.SampledFrom(kinds), 1, 9).Draw(t, "rows")
		s, err := display.ParseSprite(strings.Join(rows, " "), key)
		if err != nil {
			t.Fatal(err)
		}
		if rapid.Bool().Draw(t, "a part") {
			from, to, first := rapid.IntRange(0, w-1).Draw(t, "from"), rapid.IntRange(1, 26).Draw(t, "across"), rapid.IntRange(0, len(rows)-1).Draw(t, "first")
			s, w, rows = s.Part(image.Rect(from, first, from+to, 99)), min(to, w-from), rows[first:]
			for y, row := range rows {
				rows[y] = row[from : from+w]
			}
		}
		left := rapid.IntRange(-27, 9).Draw(t, "x") + rapid.SampledFrom([]int{0, 99, display.MaxSide}).Draw(t, "side")
		top := rapid.IntRange(-9, 1).Draw(t, "y") + rapid.SampledFrom([]int{0, 99, display.Height}).Draw(t, "end")
		for i := range 16 { // a scale of 1 takes the other path
			style := display.Style{FlipX: i&1 != 0, FlipY: i&2 != 0, Remap: remaps[i/4%2], Scale: float64(i / 8)}
			got, want := display.NewCanvas(display.MaxSide, display.Height), display.NewCanvas(display.MaxSide, display.Height)
			got.Clear(0x5a)
			want.Clear(0x5a)
			got.Sprite(left, top, s, style)
			for y, row := range rows {
				for x, char := range row {
					at, col := image.Pt(x, y), key[char]
					if style.FlipX {
						at.X = w - 1 - x
					}
					if style.FlipY {
						at.Y = len(rows) - 1 - y
					}
					if style.Remap != nil {
						col = style.Remap[col]
					}
					if char != '.' {
						want.Set(left+at.X, top+at.Y, col)
					}
				}
			}
			if *got != *want {
				t.Fatalf("the pictures differ in style %04b", i)
			}
		}
	})
}

func TestQuarterTurnsAndWholeScalesLoseNoPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, h, scale := rapid.IntRange(1, 12).Draw(t, "w"), rapid.IntRange(1, 12).Draw(t, "h"), rapid.IntRange(1, 7).Draw(t, "scale")
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("12")), w, w, -1), h, h).Draw(t, "rows")
		s, err := display.ParseSprite(strings.Join(rows, " "), map[rune]display.Color{'1': 1, '2': 2})
		if err != nil {
			t.Fatal(err)
		}
		for quarters := range 5 {
			var c display.Canvas
			c.Sprite(90, 90, s, display.Style{Center: true, Scale: float64(scale), Degrees: float64(90 * quarters)})
			box := painted(&c)
			if box.Size() != image.Pt(len(rows[0]), len(rows)).Mul(scale) {
				t.Fatalf("%d quarters cover %v", quarters, box)
			}
			turned := make([]string, len(rows[0]))
			for y := range box.Dy() {
				for x := range box.Dx() {
					want := rows[y/scale][x/scale]
					if '0'+byte(c.Pix[box.Min.Y+y][box.Min.X+x]) != want {
						t.Fatalf("%d quarters are wrong at %d, %d", quarters, x, y)
					}
					if x%scale == 0 && y%scale == 0 {
						turned[x/scale] = string(want) + turned[x/scale]
					}
				}
			}
			rows = turned
		}
	})
}

func TestRingIsRound(t *testing.T) {
	for radius := range 80 {
		var c display.Canvas
		c.Ring(90, 90, radius, 1)
		if got, want := painted(&c), image.Rect(90, 90, 91, 91).Inset(-radius); got != want {
			t.Fatalf("radius %d covers %v, want %v", radius, got, want)
		}
		for y := range c.Pix {
			for x, col := range &c.Pix[y] {
				if col != 0 && math.Abs(math.Hypot(float64(x-90), float64(y-90))-float64(radius)) > 1 {
					t.Fatalf("radius %d strays to (%d, %d)", radius, x, y)
				}
			}
		}
	}
}

func TestParseSpriteNamesTheMistake(t *testing.T) {
	for text, want := range map[string]string{
		"":        "no rows",
		"aa\naaa": "row 2 is 3 pixels wide, but row 1 is 2",
		"a.\n.é":  "row 2, column 2: 'é' is not in the colour key",
	} {
		_, err := display.ParseSprite(text, map[rune]display.Color{'a': 1})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestImageIsAnOpaqueCopy(t *testing.T) {
	var c display.Canvas
	c.Palette[9] = color.RGBA{R: 200}
	c.Set(319, 179, 9)
	img := c.Image()
	c.Clear(0)
	if got, want := img.At(319, 179), (color.RGBA{R: 200, A: 255}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	c, s := new(display.Canvas), arrow(t)
	allocs := testing.AllocsPerRun(10, func() {
		c.Clear(1)
		c.Line(0, 0, 400, 90, 2)
		c.Ring(5, 5, 40, 3)
		c.Sprite(3, 3, s, display.Style{FlipX: true})
		c.Sprite(3, 3, s.Part(image.Rect(1, 0, 3, 2)), display.Style{Scale: 3, Degrees: 30})
		c.Text(160, 9, "Naïve", display.Pen{Align: display.Center, Size: 2})
		c.Number(0, 0, math.MinInt64, display.Pen{Digits: 99})
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
