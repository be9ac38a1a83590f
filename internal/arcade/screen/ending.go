package screen

import (
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
)

const rematchOffer = "B: rematch"

// GameOver gives the result over the game's last picture.
func (p *Plain) GameOver(c *display.Canvas, s *session.State, score books.Score, scored bool) {
	const pause = books.Hz // to see how it ended
	if s.Age < pause {
		return
	}
	borrowColours(c, &p.colours)
	words, thanks := "GAME OVER", "Thanks for playing"
	if score.Won {
		words = "YOU WIN!"
	}
	switch {
	case s.Replaying:
		thanks = "Replay"
	case s.Latest != books.Unranked:
		thanks = "You made the top ten!"
	case s.Rematch:
		thanks = rematchOffer
	}
	height := 46
	if scored {
		height = 70
	}
	top := (display.Height - height) / 2
	box(c, &p.colours, 70, top, display.Width-140, height, gold)
	headline(c, &p.colours, centreX, top+6, words, display.Center, 2)
	if scored {
		c.Number(centreX, top+31, score.Points, display.Pen{Color: p.colours[white], Bold: true, Size: 2, Align: display.Center})
	}
	c.Text(centreX, top+height-14, thanks, display.Pen{Color: p.colours[cream], Align: display.Center})
}

// Initials has the player spell a name.
func (p *Plain) Initials(c *display.Canvas, s *session.State, score books.Score) {
	drawBackdrop(c, s)
	heading := "TOP TEN!"
	if s.Latest == 0 {
		heading = "NEW HIGH SCORE!"
	}
	headline(c, ownColours, centreX, 8, heading, display.Center, 2)
	var buffer [32]byte
	line := strconv.AppendInt(append(buffer[:0], "RANK "...), int64(s.Latest)+1, 10)
	line = strconv.AppendInt(append(line, "    "...), int64(score.Points), 10)
	c.Text(centreX, 36, string(line), display.Pen{Color: cream, Shadow: ink, Bold: true, Align: display.Center})
	for i := range s.Entries {
		drawEntry(c, display.Width*(2*i+1)/(2*len(s.Entries)), &s.Entries[i])
	}
	c.Fill(0, display.Height-3, display.Width*(s.Length-s.Age)/session.Initials.Length(), 3, gold)
}

// drawEntry draws one player's letters and advice, centred on x.
func drawEntry(c *display.Canvas, x int, e *session.Entry) {
	for i, letter := range e.Initials {
		drawInitial(c, x+46*(i-1), letter, i == e.Cursor && !e.Done)
	}
	pen := display.Pen{Color: cream, Shadow: ink, Align: display.Center}
	advice, keys := "Up, down: letter. Hold: faster", "A: next    B: back"
	switch {
	case e.Done:
		advice, keys = "Done", ""
	case e.Initials == books.Anonymous:
		keys = "Push the stick up to begin"
	case e.Cursor == len(e.Initials)-1:
		keys = "A: done    B: back"
	}
	c.Text(x, 148, keys, pen)
	if e.Refused {
		advice, pen.Color = "Please choose other letters", coral
	}
	c.Text(x, 134, advice, pen)
}

// drawInitial draws one letter in a box centred on x. The chosen one has arrows.
func drawInitial(c *display.Canvas, x int, letter byte, chosen bool) {
	edge := slate
	if chosen {
		edge = gold
		for row := range 5 {
			c.Fill(x-row, 57+row, 2*row+1, 1, gold)
			c.Fill(x-row, 119-row, 2*row+1, 1, gold)
		}
	}
	box(c, ownColours, x-19, 66, 39, 45, edge)
	c.Text(x+1, 75, string(rune(letter)), display.Pen{Color: white, Bold: true, Size: 3, Align: display.Center})
	if letter == '0' { // a dot tells it from the letter O
		c.Fill(x, 86, 2, 5, white)
	}
}
