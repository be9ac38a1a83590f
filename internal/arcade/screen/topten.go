package screen

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// TopTen lists the best scores, with the newest picked out.
func (p Plain) TopTen(c *display.Canvas, tick int64, name string, scores []books.Score, notes []string, latest int) {
	s := p.on(backdrop(c, tick))
	size, head := 2, 38
	if s.footerTop() < 160 {
		size, head = 1, 24
	}
	room := s.footerTop() - head - 4
	pitch := min(room/books.Ranks, 20)
	top := (room - books.Ranks*pitch) / 4
	s.headline(s.w/2, top+2*size-1, "TOP TEN", display.Center, size)
	s.wrapped(s.w/2, top+11*size+3, s.w, 1, name, display.Pen{Color: sky, Shadow: ink, Align: display.Center})
	if len(scores) == 0 {
		s.wrapped(s.w/2, s.h/2-6, s.w-2*pageEdge, 2, "No scores yet. Be the first!", display.Pen{Color: cream, Shadow: ink, Align: display.Center})
	}
	at := s.columnsFor(scores, notes, pitch > boldHeight+1)
	if s.font != nil && (at.crowded || s.resolve(display.Pen{Bold: at.bold}, "", anyWidth).height > (pitch-2)*s.zoom) {
		s.font = nil
		at = s.columnsFor(scores, notes, pitch > boldHeight+1)
	}
	for i, score := range scores {
		y, pen := top+head+pitch*i, display.Pen{Color: mist, Shadow: ink, Bold: at.bold, Align: display.Right}
		if i == latest {
			pen.Color = blinking(tick)
		}
		s.Number(at.rankEnd, y, i+1, pen)
		var result [resultRoom]byte
		s.Text(at.pointsEnd, y, string(score.AppendResult(result[:0])), pen)
		pen.Align = display.Left
		var buffer [4 * input.Seats]byte
		names := score.AppendNames(buffer[:0])
		for score.Signers() > 2 && s.width(string(names), pen) > at.initialsWidth { // which ends them with a plus
			names = names[:(len(names)-1)/4*4]
		}
		end := s.Text(at.initials, y, string(names), pen)
		if score.Rematch {
			s.Text(end, y, "*", pen)
		}
		if at.bold {
			y++
		}
		if room := s.w - pageEdge - at.note; room >= leastNote {
			s.wrapped(at.note, y, room, 1, notes[i], display.Pen{Color: steel})
		}
	}
}

// resultRoom is the bytes of the longest score or time.
const resultRoom = 24

// leastNote is the width below which notes are left out, since they would say nothing.
const leastNote = 6 * display.CharWidth

// columns are the x positions of a top ten's lines.
type columns struct {
	rankEnd, initials, initialsWidth, pointsEnd, note int
	bold, crowded                                     bool
}

// columnsFor centres a top ten, however wide its scores and notes are. One that is too wide in bold is plain.
func (s *sheet) columnsFor(topTen []books.Score, notes []string, bold bool) columns {
	pen, gap, initials := display.Pen{Bold: bold}, 4, "WWW*"
	pointsWidth, noteWidth := 0, 0
	if bold {
		gap, initials = 12, "WWW" // the mark of a rematch fits in the gap
	}
	initialsWidth := s.width(initials, pen)
	for i, score := range topTen {
		initialsWidth = max(initialsWidth, s.width(initials, pen)+(score.Signers()-1)*(1+s.width("+WWW", pen)))
		var result [resultRoom]byte
		pointsWidth = max(pointsWidth, s.width(string(score.AppendResult(result[:0])), pen))
		if note := notes[i]; note != "" {
			noteWidth = max(noteWidth, gap+s.width(note, display.Pen{}))
		}
	}
	rankWidth := s.width("10", pen)
	width := rankWidth + gap + initialsWidth + gap + pointsWidth
	spare := s.w - 2*pageEdge - width
	if bold && spare < 0 {
		return s.columnsFor(topTen, notes, false)
	}
	if over, pair := width-(s.w-2), s.width("WWW+WWW+*", pen); over > 0 && initialsWidth > pair { // the last names give way to the points
		over = min(over, initialsWidth-pair)
		initialsWidth, width, spare = initialsWidth-over, width-over, spare+over
	}
	if spare < gap+leastNote {
		noteWidth = 0
	}
	left := pageEdge + (spare-min(noteWidth, max(spare, 0)))/2
	return columns{left + rankWidth, left + rankWidth + gap, initialsWidth, left + width, left + width + gap, bold, spare < 0}
}
