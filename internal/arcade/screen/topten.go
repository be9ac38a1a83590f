package screen

import (
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
)

// TopTen lists the best scores, with the newest picked out.
func (p *Plain) TopTen(c *display.Canvas, s *session.State) {
	drawBackdrop(c, s)
	headline(c, ownColours, centreX, 3, "TOP TEN", display.Center, 2)
	c.Text(centreX, 25, s.TopTenName, display.Pen{Color: sky, Shadow: ink, Align: display.Center})
	if len(s.TopTen) == 0 {
		c.Text(centreX, 84, "No scores yet. Be the first!", display.Pen{Color: cream, Shadow: ink, Align: display.Center})
	}
	at := p.columnsFor(s.TopTen)
	for i, score := range s.TopTen {
		y, pen := 38+12*i, display.Pen{Color: mist, Shadow: ink, Bold: true, Align: display.Right}
		if books.Rank(i) == s.Latest {
			pen.Color = blinking(s, gold, white)
		}
		c.Number(at.rankEnd, y, i+1, pen)
		c.Number(at.pointsEnd, y, score.Points, pen)
		pen.Align = display.Left
		var names [8]byte
		end := c.Text(at.initials, y, string(score.AppendNames(names[:0])), pen)
		if score.Rematch {
			c.Text(end, y, "*", pen)
		}
		drawWrapped(c, at.note, y+1, display.Width-pageEdge-at.note, 1, p.note(i, score), steel)
	}
	drawFooter(c, ownColours, s)
}

// columns are the x positions of a top ten's lines.
type columns struct{ rankEnd, initials, pointsEnd, note int }

// columnsFor centres a top ten, however wide its scores and notes are.
func (p *Plain) columnsFor(topTen books.TopTen) columns {
	const gap, rankWidth = 12, 13
	initialsWidth, pointsWidth, noteWidth := 26, 0, 0
	for i, score := range topTen {
		if score.Paired() {
			initialsWidth = 60
		}
		var digits [20]byte
		pointsWidth = max(pointsWidth, display.Pen{Bold: true}.Width(string(strconv.AppendInt(digits[:0], int64(score.Points), 10))))
		if note := p.note(i, score); note != "" {
			noteWidth = max(noteWidth, gap+display.Pen{}.Width(note))
		}
	}
	width := rankWidth + gap + initialsWidth + gap + pointsWidth
	left := max((display.Width-width-noteWidth)/2, pageEdge)
	return columns{rankEnd: left + rankWidth, initials: left + rankWidth + gap, pointsEnd: left + width, note: left + width + gap}
}

// cachedNote is the note of one line, which is kept because making it allocates.
type cachedNote struct {
	game   books.GameID
	points int // a restored backup can reuse a game's ID
	text   string
}

func (p *Plain) note(line int, score books.Score) string {
	cached := &p.notes[line]
	if cached.game != score.Game || cached.points != score.Points {
		*cached = cachedNote{score.Game, score.Points, p.Note(score)}
	}
	return cached.text
}
