package art

import (
	"errors"
	"flag"
	"image"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/sim/poker"
)

var contactPath = flag.String("contact", "", "write the contact sheet to this PNG file")

// contact lays sprites out in rows, on as many canvases as it takes.
type contact struct {
	pages        []*display.Canvas
	x, y, bottom int
}

func (s *contact) newPage() {
	c := &display.Canvas{Palette: Load().Palette}
	c.Clear(Baize)
	s.pages, s.x, s.y, s.bottom = append(s.pages, c), 0, 0, 0
}

func (s *contact) add(r *Ramp, sprites ...*display.Sprite) {
	for _, sprite := range sprites {
		w, h := sprite.Size()
		if s.x+w > display.Width {
			s.x, s.y = 0, s.bottom
		}
		if s.pages == nil || s.y+h > display.Height {
			s.newPage()
		}
		s.pages[len(s.pages)-1].Sprite(s.x, s.y, sprite, r.Style)
		s.x, s.bottom = s.x+w+1, max(s.bottom, s.y+h+1)
	}
}

func contactSheet(all sheets) []*display.Canvas {
	var s contact
	a := Load()
	for _, ramp := range Suits {
		for _, unit := range a.Units[0] {
			s.add(ramp, unit...)
		}
	}
	for _, size := range a.Units[1:] {
		for _, unit := range size {
			s.add(Suits[poker.Clubs], unit[0])
		}
	}
	s.add(Golden, a.LargeCharms[1:]...)
	s.newPage()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if !slices.Contains(all.firstFrame(name).pix, shape) {
			s.add(Suits[poker.Hearts], all.strip(name)...)
		}
	}
	s.add(Golden, a.Logo...)
	for _, size := range []map[poker.Card]*display.Sprite{a.Deck.Small, a.Deck.Middle, a.Deck.Large} {
		for _, card := range slices.Sorted(maps.Keys(size)) {
			s.add(Golden, size[card])
		}
	}
	for _, light := range a.Lights {
		c := &display.Canvas{Palette: light.Palette}
		Paste(c, 0, a.Table[:])
		Paste(c, 0, light.Wall[:])
		s.pages = append(s.pages, c)
	}
	for _, b := range []*Backdrop{a.Window, a.Cloth} {
		c := &display.Canvas{Palette: a.Palette}
		Paste(c, 0, b[:])
		s.pages = append(s.pages, c)
	}
	return s.pages
}

func TestContactSheetUsesOnlyThePalette(t *testing.T) {
	all, err := readSheets(sheetFiles)
	if err != nil {
		t.Fatal(err)
	}
	pages := contactSheet(all)
	for n, page := range pages {
		for y := range page.Pix[:display.Height] {
			for x, col := range page.Pix[y][:display.Width] {
				if page.Palette[col].A == 0 {
					t.Fatalf("page %d has %q, which is no colour, at (%d, %d)", n+1, col, x, y)
				}
			}
		}
	}
	if *contactPath != "" {
		writeContact(t, pages)
	}
}

func writeContact(t *testing.T, pages []*display.Canvas) {
	t.Helper()
	const zoom = 6
	size := image.Pt(display.Width*zoom, display.Height*zoom)
	img := image.NewPaletted(image.Rect(0, 0, size.X, size.Y*len(pages)), pages[0].Image().Palette)
	for y := range img.Rect.Dy() {
		for x := range size.X {
			img.SetColorIndex(x, y, uint8(pages[y/size.Y].Pix[y%size.Y/zoom][x/zoom]))
		}
	}
	f, err := os.Create(*contactPath)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(png.Encode(f, img), f.Close()); err != nil {
		t.Fatal(err)
	}
}
