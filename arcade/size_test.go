package arcade

import (
	"errors"
	"image"
	"image/draw"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/font/gofont/gobold"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/typeface"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/golden"
	"github.com/kiosk/kiosk/internal/testutil/legible"
)

var someSizes = []image.Point{{160, 144}, {144, 160}, {240, 320}, {225, 257}, {320, 240}, {640, 144}, {144, 640}, {480, 640}, {640, 480}, {639, 361}}

func TestGoldenPlainScreensAtOtherSizesAndInOtherFonts(t *testing.T) {
	const across, gap = 6, 4
	large := kiosk.Must(typeface.Load(fstest.MapFS{"a": {Data: gobold.TTF}}, "a", 22))
	for file, look := range map[string]Title{
		"160x144": {Size: image.Pt(160, 144)}, "144x160": {Size: image.Pt(144, 160)}, "240x320": {Size: image.Pt(240, 320)}, "480x640": {Size: image.Pt(480, 640)},
		"font": {Size: image.Pt(320, 180), Font: typeface.New(basicfont.Face7x13)}, "font-160x144": {Size: image.Pt(160, 144), Font: typeface.New(basicfont.Face7x13)},
		"large-font": {Size: image.Pt(320, 180), Font: large}, "large-font-640x480": {Size: image.Pt(640, 480), Font: large},
	} {
		size := look.Size
		screens, cell := plainScreens(), size.Add(image.Pt(gap, gap))
		sheet := image.NewRGBA(image.Rect(0, 0, across*cell.X, (len(screens)+across-1)/across*cell.Y))
		for i, name := range slices.Sorted(maps.Keys(screens)) {
			r := screens[name]
			r.title.Size, r.title.Font = size, look.Font
			draw.Draw(sheet, sheet.Rect.Add(image.Pt(i%across*cell.X, i/across*cell.Y)), r.draw().Image(), image.Point{}, draw.Src)
			if n := alloc.Count(func() { r.draw() }); n != 0 {
				t.Errorf("%s at %v made %v allocations", name, size, n)
			}
		}
		golden.CheckImage(t, "plain-"+file, sheet)
	}
}

func TestNoWordOfAPlainScreenIsCutOffAtAnySize(t *testing.T) {
	for name, words := range map[string]string{
		"plain-title":            "Jump rocks. FREE PLAY",
		"plain-title-longest":    "Round Lion MORE COINS",
		"plain-title-first-day":  "Scores backup. kiosk.toml.",
		"plain-top-ten-empty":    "scores first!",
		"plain-top-ten-pairs":    "rematch FREE",
		"plain-game-over":        "You ten!",
		"plain-initials":         "Up, letter next back",
		"plain-initials-refused": "Please letters Hold skip",
		"plain-initials-typed":   "Type initials ENTER: done",
		"plain-left-alone":       "ANYONE BUTTON: 15",
		"not-saving":             "Not saving",
	} {
		for _, size := range someSizes {
			r := plainScreens()[name]
			r.title.Size = size
			picture := r.draw().Image()
			shot := image.NewRGBA(picture.Rect)
			draw.Draw(shot, shot.Rect, picture, image.Point{}, draw.Src)
			for word := range strings.FieldsSeq(words) {
				if shot.Rect.Max != size || !legible.ShowsAt(shot, 1, word) {
					t.Errorf("%s at %v does not show %q", name, size, word)
				}
			}
		}
	}
}

func TestThePlainTitleDoesNotBurnInAtAnySize(t *testing.T) {
	for _, name := range []string{"plain-title", "plain-title-longest"} {
		for _, size := range someSizes {
			r, burn := plainScreens()[name], new(golden.BurnIn)
			r.title.Size = size
			for r.tick = 0; r.tick < 30*Hz; r.tick += Hz / 2 {
				burn.See(r.draw())
			}
			if err := burn.Err(); err != nil {
				t.Errorf("%s at %v: %v", name, size, err)
			}
		}
	}
}

func TestTheGameHasItsSizeAndTheMenuItsOwn(t *testing.T) {
	title := Title{Name: "TALL", Size: image.Pt(240, 320), New: func(Setup) Play { return endless{} }}
	c, err := Open(title, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var canvas display.Canvas
	for _, step := range []struct {
		press input.Button
		stage Stage
		want  image.Point
	}{{input.Coin, StageTitle, title.Size}, {input.Service, StageOperator, image.Pt(320, 180)}, {input.B, StageTitle, title.Size}, {input.Start, StagePlay, title.Size}} {
		c.Wait(Hz)
		c.Tap(step.press)
		if c.Draw(&canvas, 1); c.View().Stage != step.stage || image.Pt(canvas.Size()) != step.want {
			t.Errorf("after %v the stage is %v, at %v", step.press, c.View().Stage, image.Pt(canvas.Size()))
		}
	}
	if title.Show(Replay{}).Draw(&canvas, 1); image.Pt(canvas.Size()) != title.Size || c.Close() != nil {
		t.Errorf("a replay is %v", image.Pt(canvas.Size()))
	}

	title.Size.Y = 700
	if _, err := Open(title, t.TempDir()); err == nil || !strings.Contains(err.Error(), "240x700: use a size from 160x144 to 640x480") {
		t.Errorf("a size out of range gave %v", err)
	}
}

// onScreen is a monitor of a cabinet that has a real screen.
type onScreen struct {
	host.Monitor
	mode display.Mode
}

func (m onScreen) Status() engine.Status { return engine.Status{Driver: "kms", Mode: m.mode} }
func (onScreen) HasOwnKeys() bool        { return false }

func TestTheMenuOfAnUprightGameCanBeReadAndShowsItsEdges(t *testing.T) {
	tube, monitor := display.Mode{Width: 1920, Height: 240, Aspect: display.Aspect{Width: 4, Height: 3}}, display.Mode{Width: 640, Height: 480}
	for mode, want := range map[display.Mode][]image.Point{ // the game, the menu, its test card, the menu and the game
		tube:    {{1920, 240}, {1920, 180}, {810, 240}, {1920, 180}, {1920, 240}},
		monitor: {{640, 480}, {180, 320}, {270, 480}, {180, 320}, {640, 480}},
	} {
		folder := t.TempDir()
		written := os.WriteFile(filepath.Join(folder, "kiosk.toml"), []byte("[display]\nrotate = 90\n"), 0o600)
		c, err := Open(Title{Name: "TALL", Size: image.Pt(240, 320), New: func(Setup) Play { return endless{} }}, folder)
		if err := errors.Join(written, err); err != nil {
			t.Fatal(err)
		}
		c.app.monitor = onScreen{c.app.monitor, mode}
		var canvas display.Canvas
		var got []image.Point
		for _, presses := range [][]input.Button{{}, {input.Service}, {input.Down, input.A}, {input.B}, {input.B}} {
			c.Tap(presses...)
			c.Draw(&canvas, 1)
			got = append(got, c.app.Devices().Layout.Place(&canvas, mode).Rect.Size())
		}
		expect(t, "the pictures", got, want)
		expect(t, "closing", c.Close(), nil)
	}
}

type endless struct{ stillGame }

func (endless) Update(input.State) {}
func (endless) Over() bool         { return false }
func (endless) Result() Result     { return Result{} }
