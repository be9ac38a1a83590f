package screen

import (
	"cmp"
	"unicode"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/menu"
)

// The operator's pages are laid out as a title, rows, help and a line of keys.
const (
	pageEdge    = 8
	pageRowsTop = 22
	pageRows    = menu.RowsInView
	pageHelpTop = 136
	pageKeysTop = 169
	// pageIndent leaves room for the cursor.
	pageIndent = 9
)

var toneColors = [...]display.Color{menu.Plain: mist, menu.Good: lime, menu.Bad: coral}

// rowArea is where a page's rows go, and where their values start.
type rowArea struct{ left, top, right, values int }

// Menu draws a page of the operator's menu, which is 320x180 for every game.
func Menu(canvas *display.Canvas, p *menu.Page) {
	canvas.Resize(display.Width, display.Height)
	c := new(clearOwn(canvas))
	if p.Figure == menu.TestCard {
		drawScreenTest(c, p)
		return
	}
	c.Fill(0, 0, display.Width, 18, dusk)
	c.Fill(0, 18, display.Width, 1, ink)
	if p.Whole > 0 {
		c.Fill(0, 18, int(display.Width*p.Left/p.Whole), 1, gold)
	}
	c.headline(pageEdge, 4, p.Title, display.Left, 1)

	c.Text(pageEdge, pageKeysTop, p.Keys, display.Pen{Color: steel})
	if p.Text != "" {
		c.wrapped(pageEdge, pageRowsTop+2, display.Width-2*pageEdge, (pageKeysTop-pageRowsTop)/display.LineHeight, p.Text, display.Pen{Color: cream})
		return
	}

	area := rowArea{left: pageEdge, top: pageRowsTop, right: display.Width - pageEdge, values: 140}
	switch {
	case p.Figure == menu.Header:
		area.right, area.values = headerLeft-8, max(62, pageEdge+pageIndent+widestLabel(p.Rows)+8)
		drawHeader(c, p)
	case len(p.Rows) > 0 && widestLabel(p.Rows) < 64:
		area.values = 88
	}
	drawRows(c, p, area)
	drawDigits(c, p.Digits)

	c.Fill(pageEdge, pageHelpTop-3, display.Width-2*pageEdge, 1, dusk)
	c.wrapped(pageEdge, pageHelpTop, display.Width-2*pageEdge, 3, p.Help, display.Pen{Color: cream})
}

func widestLabel(rows []menu.Row) (width int) {
	for i := range rows {
		width = max(width, display.Pen{}.Width(rows[i].Label))
	}
	return width
}

// drawRows scrolls to keep the cursor in view.
func drawRows(c *sheet, p *menu.Page, area rowArea) {
	first := max(min(p.Cursor-pageRows/2, len(p.Rows)-pageRows), 0)
	for i := first; i < min(len(p.Rows), first+pageRows); i++ {
		row, y := &p.Rows[i], area.top+(i-first)*display.LineHeight
		label, value := display.Pen{Color: mist}, display.Pen{Color: toneColors[row.Tone]}
		if i == p.Cursor {
			c.Fill(area.left-2, y-1, area.right-area.left+4, display.LineHeight, dusk)
			c.Text(area.left, y, ">", display.Pen{Color: gold})
			label.Color = gold
		}
		note := display.Pen{Color: steel, Align: display.Right}
		if row.Tone != menu.Plain {
			note.Color = value.Color
		}
		c.Text(area.left+pageIndent, y, row.Label, label)
		c.Text(area.right, y, row.Note, note)
		if row.Gauge != nil {
			drawGauge(c, area.values, y, area.right, row.Gauge)
		}
		c.wrapped(area.values, y, area.right-area.values-note.Width(row.Note), 1, row.Value, value)
	}
	if len(p.Rows) > pageRows {
		const track = pageRows * display.LineHeight
		c.Fill(area.right+4, area.top+track*first/len(p.Rows), 1, track*pageRows/len(p.Rows), steel)
	}
}

// drawGauge draws a box in which a stick's tilt is a dot, a track along which a spinner runs a
// mark, and the counts. The mark runs its length in 1000 counts, and Y moves it up and down.
func drawGauge(c *sheet, left, y, right int, g *menu.Gauge) {
	const box, counts, turn = 9, 36, 1000
	c.box(left, y-1, box, box, slate)
	c.Fill(left+3+g.Tilt.X*3/input.MaxTilt, y+2+g.Tilt.Y*3/input.MaxTilt, 3, 3, gold)
	left += box + 4
	length := right - counts - left
	wrap := func(n, size int) int { return ((n+turn/2)%turn + turn) % turn * size / turn }
	c.Fill(left, y+3, length, 1, slate)
	c.Fill(left+wrap(g.Spun.X, length-2), y-1+wrap(g.Spun.Y, box-2), 3, 3, lime)
	c.Number(right, y, cmp.Or(g.Spun.X, g.Spun.Y)%100000, display.Pen{Color: mist, Align: display.Right})
}

// drawDigits draws a PIN in boxes, with a gold edge on the one that is being changed.
func drawDigits(c *sheet, digits string) {
	const size, gap, top = 28, 8, 60
	for i := range len(digits) {
		x, edge := c.w/2+gap/2+(size+gap)*(2*i-len(digits))/2, steel
		if unicode.IsDigit(rune(digits[i])) {
			edge = gold
		}
		c.box(x, top, size, size, edge)
		c.headline(x+size/2, top+5, digits[i:i+1], display.Center, 2)
	}
}
