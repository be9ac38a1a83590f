package scene

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

var update = flag.Bool("update", false, "rewrite the golden images, and the guide's copies in docs/img")

func expert() *rig { return watch(bot.Expert, 2) }

func lost() *rig { return watch(bot.Novice, 1).at(1, sim.Over) }

// screens has a moment from each screen that a player sees.
var screens = map[string]func() *rig{
	"title": func() *rig { return page(arcade.StageTitle).after(150) },
	"title-first-day": func() *rig {
		return page(arcade.StageTitle).after(90).with(func(v *view.View) {
			v.Unwired, v.Name = true, "The Red Lion"
			v.Settings.FreePlay, v.Settings.CoinsPerCredit, v.Coins = false, 2, 1
		})
	},
	"demo": func() *rig {
		return expert().at(5, sim.Fight).after(200).with(func(v *view.View) { v.Stage = arcade.StageDemo })
	},
	"hands": func() *rig { return page(cabinet.Hands).after(150) },
	"bugs":  func() *rig { return page(cabinet.Bugs).after(60) },
	"scores": func() *rig {
		return page(arcade.StageTopTen).after(60).with(func(v *view.View) { v.Latest = 3 })
	},
	"scores-warning": func() *rig {
		return page(arcade.StageTopTen).after(60).with(func(v *view.View) {
			v.Table, v.Settings.FreePlay, v.Credits = cabinet.Table{}, false, 2
			v.Notice = `kiosk.toml, line 4: there is no setting "volme". Did you mean "volume"?`
		})
	},
	"deal": func() *rig { return expert().after(20) },
	"turn": func() *rig {
		return expert().until(func(g *sim.Snapshot) bool {
			return g.PhaseTicks == 20 && slices.ContainsFunc(g.Offers(), func(o sim.Offer) bool { return o.Opens == sim.StraightDraw })
		})
	},
	"river": func() *rig {
		return expert().at(7, sim.River).until(func(g *sim.Snapshot) bool {
			return g.Phase == sim.River && g.PhaseTicks > 20 && g.Offers()[g.Cursor].Improves
		})
	},
	"showdown": func() *rig { return expert().at(3, sim.Showdown).after(35) },
	"reveal": func() *rig {
		return expert().at(3, sim.Showdown).until(func(g *sim.Snapshot) bool { return g.Timer == 3 })
	},
	"place": func() *rig {
		return expert().at(6, sim.Place).until(func(g *sim.Snapshot) bool { return g.PhaseTicks > 20 && g.Cursor%5 > 0 })
	},
	"moths":     func() *rig { return expert().at(2, sim.Fight).after(100) },
	"boss":      func() *rig { return expert().at(8, sim.Fight).after(110) },
	"wave":      func() *rig { return watch(bot.Greedy, 2).at(8, sim.Fight).after(560) },
	"swarm":     func() *rig { return expert().at(14, sim.Fight).after(330) },
	"fog":       func() *rig { return expert().at(11, sim.Fight).after(400) },
	"cleared":   func() *rig { return expert().at(2, sim.Cleared).after(20) },
	"collapse":  func() *rig { return lost().after(25) },
	"game-over": func() *rig { return lost().after(200) },
	"win":       func() *rig { return winner().at(1, sim.Over).after(260) },
	"initials": func() *rig {
		return lost().after(200).with(func(v *view.View) {
			v.Stage, v.Latest = arcade.StageInitials, 4
			v.Entry = arcade.Entry{Initials: cabinet.Initials{'J', 'O', 'A'}, Cursor: 1}
		})
	},
}

// inGuide names the screens that the manual shows.
var inGuide = []string{"title", "river", "place", "wave", "hands", "bugs"}

func TestGoldenScreens(t *testing.T) {
	for name, reach := range screens {
		t.Run(name, func(t *testing.T) {
			got, path := reach().draw().Image(), filepath.Join("testdata", name+".png")
			if *update {
				writePNG(t, path, got)
				if slices.Contains(inGuide, name) {
					writePNG(t, filepath.Join("..", "..", "..", "docs", "img", name+".png"), enlarged(got, 3))
				}
			}
			if at, differs := firstDifference(got, readPNG(t, path)); differs {
				t.Errorf("differs from %s at %v; if that is meant, run: go test ./internal/holdem/scene -run Golden -update", path, at)
			}
		})
	}
}

func firstDifference(a, b image.Image) (image.Point, bool) {
	for y := range display.Height {
		for x := range display.Width {
			if color.RGBAModel.Convert(a.At(x, y)) != color.RGBAModel.Convert(b.At(x, y)) {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

func enlarged(img *image.Paletted, zoom int) *image.Paletted {
	big := image.NewPaletted(image.Rectangle{Max: img.Rect.Max.Mul(zoom)}, img.Palette)
	for i := range big.Pix {
		big.Pix[i] = img.ColorIndexAt(i%big.Stride/zoom, i/big.Stride/zoom)
	}
	return big
}

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func writePNG(t *testing.T, path string, img image.Image) {
	t.Helper()
	var data bytes.Buffer
	if err := errors.Join(png.Encode(&data, img), os.WriteFile(path, data.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}
