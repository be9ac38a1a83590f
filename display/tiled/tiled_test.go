package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"embed"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/tiled"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
)

//go:embed testdata
var embedded embed.FS

var testdata = func() fstest.MapFS {
	files := fstest.MapFS{}
	for name := range strings.FieldsSeq("all.tmx all.tmj all.png ground.png tall.png sets/things.tsx sets/things.tsj sets/tree.tx") {
		files[name] = &fstest.MapFile{Data: kiosk.Must(embedded.ReadFile("testdata/" + name))}
	}
	return files
}()

func text(name string) string { return string(testdata[name].Data) }

// load reads a map that is beside the test's files, and returns a canvas with its palette.
func load(file string) (*tiled.Map, *display.Canvas, error) {
	files, c := maps.Clone(testdata), new(display.Canvas)
	files["level"] = &fstest.MapFile{Data: []byte(file)}
	m, err := tiled.Load(files, "level", &c.Palette)
	return m, c, err
}

func mustLoad(tb testing.TB, file string) (*tiled.Map, *display.Canvas) {
	tb.Helper()
	m, c, err := load(file)
	if err != nil {
		tb.Fatal(err)
	}
	return m, c
}

func eachForm(t *testing.T, test func(t *testing.T, m *tiled.Map, c *display.Canvas)) {
	t.Helper()
	for name, file := range map[string]string{
		"XML": text("all.tmx"), "JSON": text("all.tmj"), "JSON tileset": strings.Replace(text("all.tmj"), ".tsx", ".tsj", 1),
		"from Windows": "\ufeff" + strings.ReplaceAll(text("all.tmx"), "\n", "\r\n"),
	} {
		t.Run(name, func(t *testing.T) {
			m, c := mustLoad(t, file)
			test(t, m, c)
		})
	}
}

func expect[T any](t *testing.T, what string, got T, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func TestAMapLooksAsTiledDrawsItThroughAnyCameraAndClip(t *testing.T) {
	want := kiosk.Must(png.Decode(strings.NewReader(text("all.png"))))
	eachForm(t, func(t *testing.T, m *tiled.Map, c *display.Canvas) {
		t.Helper()
		for y := range m.Bounds.Dy() {
			for x := range m.Bounds.Dx() { // one pixel at a time, so that no tile that reaches it may be passed over
				c.Camera, c.Clip = image.Pt(x-5, y-7), image.Rect(5, 7, 6, 8)
				if m.Draw(c, 0); c.Palette[c.Pix[7][5]] != color.RGBAModel.Convert(want.At(x, y)) {
					t.Fatalf("(%d, %d) is %v, want %v", x, y, c.Palette[c.Pix[7][5]], want.At(x, y))
				}
			}
		}
		c.ResetCamera()
		expect(t, "allocations", alloc.Count(func() { m.Draw(c, 9) }), "0")
	})
}

func TestObjectsAndProperties(t *testing.T) {
	eachForm(t, func(t *testing.T, m *tiled.Map, _ *display.Canvas) {
		t.Helper()
		p := m.Properties
		expect(t, "the map's", fmt.Sprintf("%v %v %v %q %v", p.Float("gravity"), p.Bool("dark"), p.Int("door.keys"), p["story"], p.Int("none")), `9.5 true 2 "One & two\nthree" 0`)
		for name, want := range map[string]string{
			"box":    "wall 0 (2,20)-(12,25) 0 [] true map[] ",
			"start":  " 1 (3,4)-(3,4) 0 [] true map[] ",
			"pond":   " 2 (3,4)-(9,6) 0 [] true map[] ",
			"route":  " 5 (10,10)-(12,15) 0 [(10,10) (10,15) (12,15)] true map[] ",
			"sign":   " 0 (0,0)-(9,9) 0 [] true map[] Keep out",
			"fallen": "tree 0 (41,28)-(53,48) 90 [] true map[age:90 kind:oak] ",
			"young":  "tree 0 (22,23)-(34,43) 0 [] false map[age:7 kind:oak owner:me] ",
		} {
			o := m.Object(name)
			expect(t, name, fmt.Sprintf("%s %d %v %v %v %v %v %s", o.Class, o.Shape, o.Bounds, o.Degrees, o.Points, o.Visible, o.Properties, o.Text), want)
		}
	})
}

func TestTilesCanBeFoundAndChangedInAClone(t *testing.T) {
	m, _ := mustLoad(t, text("all.tmx"))
	clone := m.Clone()
	ground, water := clone.Layer("ground"), m.Tile("water")
	expect(t, "flips", ground.TileAt(47, 7).Flipped, "{true true false}")
	expect(t, "outside", ground.TileAt(-1, 0), "<nil>")
	expect(t, "frames", []bool{water.At(5) == water.At(0), water.At(6) == water.At(0), water.At(9) == water.At(0)}, "[true false true]")
	ground.SetTileAt(63, 47, water)
	ground.SetTileAt(16, 8, nil)
	clone.Object("box").Visible, clone.Object("box").Properties["open"], clone.Object("fallen").Properties["age"] = false, "true", "91"
	waters := func(m *tiled.Map) (cells []image.Rectangle) {
		for cell, tile := range m.Layer("ground").Tiles() {
			if tile.Class == "water" {
				cells = append(cells, cell)
			}
		}
		return cells
	}
	expect(t, "the clone", waters(clone), "[(56,40)-(64,48)]")
	expect(t, "the first", fmt.Sprint(waters(m), m.Object("box").Visible, m.Object("box").Properties, m.Object("fallen").Properties), "[(16,8)-(24,16)] true map[] map[age:90 kind:oak]")

	defer func() {
		expect(t, "a mistake", recover(), `tiled: the map has no layer "Ground", only ["cover" "ground" "shapes" "sky" "things"]`)
	}()
	m.Layer("Ground")
}

// xmlMap and jsonMap have the tileset "ground" and some layers.
func xmlMap(attributes, layers string) string {
	return `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8" ` + attributes + `><tileset firstgid="1" name="ground" tilewidth="8" tileheight="8">
		<image source="ground.png"/></tileset>` + layers + `</map>`
}

func jsonMap(fields, layer string) string {
	return `{"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, ` + fields + ` "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, ` + layer + `}],
		"tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "ground.png"}]}`
}

func xmlLayer(data string) string { return `<layer name="a" width="2" height="1">` + data + `</layer>` }

func packed(compression string, gids ...uint32) string {
	var data bytes.Buffer
	w := map[string]io.Writer{"": &data, "gzip": gzip.NewWriter(&data), "zlib": zlib.NewWriter(&data)}[compression]
	_ = binary.Write(w, binary.LittleEndian, gids) // to memory
	if closer, is := w.(io.Closer); is {
		_ = closer.Close()
	}
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

func encodings() []string {
	const flipped = 1<<31 + 4
	files := []string{
		xmlMap("", xmlLayer(`<data><tile/><tile gid="2147483652"/></data>`)),
		xmlMap("", xmlLayer("<data encoding=\"csv\">\n0,2147483652\n</data>")),
		jsonMap("", `"data": [0, 2147483652]`),
		xmlMap(`infinite="1"`, xmlLayer(`<data encoding="csv"><chunk x="-16" y="-16" width="1" height="1">0</chunk><chunk x="1" y="0" width="1" height="2">2147483652,0</chunk></data>`)),
		jsonMap(`"infinite": true,`, `"encoding": "base64", "chunks": [{"x": -1, "y": 0, "width": 3, "height": 1, "data": "`+packed("", 0, 0, flipped)+`"}]`),
	}
	for _, compression := range []string{"", "gzip", "zlib"} {
		data := packed(compression, 0, flipped)
		files = append(files,
			xmlMap("", xmlLayer(`<data encoding="base64" compression="`+compression+"\">\n   "+data+"\n  </data>")),
			jsonMap("", `"encoding": "base64", "compression": "`+compression+`", "data": "`+strings.ReplaceAll(data, "/", `\/`)+`"`))
	}
	return files
}

func TestEveryEncodingGivesTheSameTiles(t *testing.T) {
	for _, file := range encodings() {
		m, _ := mustLoad(t, file)
		var got []string
		for cell, tile := range m.Layer("a").Tiles() {
			got = append(got, fmt.Sprint(cell, tile.ID, tile.Flipped))
		}
		expect(t, file, got, "[(8,0)-(16,8) 3 {false true false}]")
	}
}

func TestGroupsMoveTheirLayersAndParallaxCountsFromTheMiddle(t *testing.T) {
	layer := `<layer name="a" width="2" height="1" offsetx="20" parallaxx="0.5"><data encoding="csv">1,0</data></layer>`
	m, c := mustLoad(t, xmlMap(`parallaxoriginx="160" backgroundcolor="#010203"`, `<group offsetx="100" offsety="9" parallaxx="0.5">`+layer+`</group>`))
	want := *c
	want.Clear(want.Palette.FindOrAdd(color.RGBA{1, 2, 3, 0xff}))
	want.Sprite(110, 9, m.Layer("a").TileAt(120, 9).At(0), display.Style{})
	c.Camera.X = 40
	if m.Draw(c, 0); c.Pix != want.Pix || c.Camera.X != 40 {
		t.Error("the tile is out of place, or the camera has moved")
	}
}

func TestAMapThatCannotBeUsedSaysWhy(t *testing.T) {
	good := text("all.tmx")
	with := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	for want, file := range map[string]string{
		`the orientation "isometric" is not supported`:           with("orthogonal", "isometric"),
		`the compression "zstd" is not supported`:                with(`encoding="csv"`, `encoding="base64" compression="zstd"`),
		`the layer "sky": the blend mode "add" is not supported`: with(`name="sky"`, `name="sky" mode="add"`),
		`"ground" scales its tiles, which is not supported`:      with(`spacing=`, `tilerendersize="grid" spacing=`),
		"a picture inside the file is not supported":             with(`height="20"/>`, `><data>AAAA</data></image>`),
		"it is not a map": text("sets/things.tsx"),
		"it cannot be read (XML syntax error on line":        good[:900],
		"../things.tsx: it is outside the game's files":      with("sets/things", "../things"),
		"C:/me/things.tsx: it is outside":                    with("sets/things", `C:\me\things`),
		"Tall.png: file does not exist: give its whole path": with("tall.png", "Tall.png"),
		`column 0, row 1: tile 8 of the tileset "ground"`:    with("\n2,", "\n9,"),
		"it has 48 cells, and should have 56":                with(`name="ground" width="8" height="6"`, `width="8" height="7"`),
		"it has over 4000000 cells":                          with(`name="ground" width="8" height="6"`, `width="2000000000" height="2000000000"`),
		"it has 3 cells, and should have 2":                  xmlMap("", xmlLayer(`<data encoding="base64" compression="gzip">`+packed("gzip", make([]uint32, 1<<20)...)+`</data>`)),
		"over 4000000 cells in its layers":                   strings.Replace(encodings()[3], `x="-16"`, `x="-2000000000"`, 1),
		"it has over 250000 entries":                         xmlMap("", strings.Repeat("<layer/>", 250_000)),
	} {
		if _, c, err := load(file); !strings.HasPrefix(fmt.Sprint(err), "level: ") || !strings.Contains(err.Error(), want) || c.Palette != (display.Palette{}) {
			t.Errorf("got %v, want %q, and the palette as it was", err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, file := range append(encodings(), text("all.tmx"), text("all.tmj")) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		m, c, err := load(file)
		if err != nil {
			return
		}
		m.Clone().Draw(c, 7)
		for _, layer := range m.Layers {
			for cell, tile := range layer.Tiles() {
				if layer.TileAt(cell.Min.X, cell.Min.Y) != tile {
					t.Fatalf("the tile at %v is not found there", cell)
				}
			}
		}
	})
}
