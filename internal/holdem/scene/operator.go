package scene

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/holdem/art"
)

// The operator's pages are laid out as a title, rows, help and a line of keys.
const (
	pageEdge    = 8
	pageRowsTop = 22
	pageRows    = 11
	pageHelpTop = 136
	pageKeysTop = 169
	// pageIndent leaves room for the cursor.
	pageIndent = 9
)

var toneColors = [...]display.Color{cabinet.Plain: art.Mist, cabinet.Good: art.Lime, cabinet.Bad: art.Coral}

// rowBox is where a page's rows go, and where their values start.
type rowBox struct{ left, top, right, values int }

func (s *Scene) drawOperator(c *display.Canvas, v *cabinet.View) {
	p := &v.Page
	c.Clear(art.Night)
	if p.Figure == cabinet.TestCard {
		s.drawScreenTest(c, p)
		return
	}
	c.Fill(0, 0, display.Width, 18, art.Dusk)
	c.Fill(0, 18, display.Width, 1, art.Ink)
	if p.Whole > 0 {
		c.Fill(0, 18, int(display.Width*p.Left/p.Whole), 1, art.Gold)
	}
	s.art.Bold.Text(c, pageEdge, 4, p.Title, display.Left, art.Golden)

	box := rowBox{left: pageEdge, top: pageRowsTop, right: display.Width - pageEdge, values: 140}
	switch {
	case p.Figure == cabinet.Header:
		box.right, box.values = headerLeft-8, 62
		drawHeader(c, p)
	case len(p.Rows) > 0 && widestLabel(p.Rows) < 64:
		box.values = 88
	}
	drawRows(c, p, box)

	c.Fill(pageEdge, pageHelpTop-3, display.Width-2*pageEdge, 1, art.Dusk)
	drawWrapped(c, pageEdge, pageHelpTop, display.Width-2*pageEdge, 3, p.Help, art.Cream)
	c.Text(pageEdge, pageKeysTop, p.Keys, display.Pen{Color: art.Steel})
}

func widestLabel(rows []cabinet.Row) (width int) {
	for i := range rows {
		width = max(width, display.Pen{}.Width(rows[i].Label))
	}
	return width
}

// drawRows scrolls to keep the cursor in view.
func drawRows(c *display.Canvas, p *cabinet.Page, box rowBox) {
	first := max(min(p.Cursor-pageRows/2, len(p.Rows)-pageRows), 0)
	for i := first; i < min(len(p.Rows), first+pageRows); i++ {
		row, y := &p.Rows[i], box.top+(i-first)*display.LineHeight
		label, value := display.Pen{Color: art.Mist}, display.Pen{Color: toneColors[row.Tone]}
		if i == p.Cursor {
			c.Fill(box.left-2, y-1, box.right-box.left+4, display.LineHeight, art.Dusk)
			c.Text(box.left, y, ">", display.Pen{Color: art.Gold})
			label.Color = art.Gold
		}
		note := display.Pen{Color: art.Steel, Align: display.Right}
		if row.Tone != cabinet.Plain {
			note.Color = value.Color
		}
		c.Text(box.left+pageIndent, y, row.Label, label)
		c.Text(box.right, y, row.Note, note)
		drawWrapped(c, box.values, y, box.right-box.values-note.Width(row.Note), 1, row.Value, value.Color)
	}
	if len(p.Rows) > pageRows {
		const track = pageRows * display.LineHeight
		c.Fill(box.right+4, box.top+track*first/len(p.Rows), 1, track*pageRows/len(p.Rows), art.Steel)
	}
}

// drawWrapped draws as many lines as are allowed, and dots if there was more.
func drawWrapped(c *display.Canvas, x, y, width, lines int, text string, color display.Color) {
	const dots = "..."
	pen := display.Pen{Color: color}
	for ; text != "" && lines > 0; lines, y = lines-1, y+display.LineHeight {
		line, rest := breakLine(text, width)
		if lines == 1 && rest != "" {
			line, _ = breakLine(text, width-pen.Width(dots))
			c.Text(x+pen.Width(line)+1, y, dots, pen)
		}
		c.Text(x, y, line, pen)
		text = rest
	}
}
