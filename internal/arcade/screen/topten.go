package screen

import (
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// TopTen lists the best scores, with the newest picked out.
func TopTen(c *display.Canvas, tick int64, name string, scores []books.Score, notes []string, latest int) {
	drawBackdrop(c, tick)
	headline(c, ownColours, centreX, 3, "TOP TEN", display.Center, 2)
	c.Text(centreX, 25, name, display.Pen{Color: sky, Shadow: ink, Align: display.Center})
	if len(scores) == 0 {
		c.Text(centreX, 84, "No scores yet. Be the first!", display.Pen{Color: cream, Shadow: ink, Align: display.Center})
	}
	at := columnsFor(scores, notes)
	for i, score := range scores {
		y, pen := 38+12*i, display.Pen{Color: mist, Shadow: ink, Bold: true, Align: display.Right}
		if i == latest {
			pen.Color = blinking(tick)
		}
		c.Number(at.rankEnd, y, i+1, pen)
		c.Number(at.pointsEnd, y, score.Points, pen)
		pen.Align = display.Left
		var names [8]byte
		end := c.Text(at.initials, y, string(score.AppendNames(names[:0])), pen)
		if score.Rematch {
			c.Text(end, y, "*", pen)
		}
		drawWrapped(c, at.note, y+1, display.Width-pageEdge-at.note, 1, notes[i], steel)
	}
}

// columns are the x positions of a top ten's lines.
type columns struct{ rankEnd, initials, pointsEnd, note int }

// columnsFor centres a top ten, however wide its scores and notes are.
func columnsFor(topTen []books.Score, notes []string) columns {
	const gap, rankWidth = 12, 13
	initialsWidth, pointsWidth, noteWidth := 26, 0, 0
	for i, score := range topTen {
		if score.Paired() {
			initialsWidth = 60
		}
		var digits [20]byte
		pointsWidth = max(pointsWidth, display.Pen{Bold: true}.Width(string(strconv.AppendInt(digits[:0], int64(score.Points), 10))))
		if note := notes[i]; note != "" {
			noteWidth = max(noteWidth, gap+display.Pen{}.Width(note))
		}
	}
	width := rankWidth + gap + initialsWidth + gap + pointsWidth
	left := max((display.Width-width-noteWidth)/2, pageEdge)
	return columns{rankEnd: left + rankWidth, initials: left + rankWidth + gap, pointsEnd: left + width, note: left + width + gap}
}
