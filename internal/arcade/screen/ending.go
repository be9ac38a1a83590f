package screen

import (
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// GameOver gives the result over the game's last picture.
func GameOver(c *display.Canvas, score books.Score, scored bool, thanks string) {
	colours, words := borrowColours(c), "GAME OVER"
	if score.Won {
		words = "YOU WIN!"
	}
	height := 46
	if scored {
		height = 70
	}
	top := (display.Height - height) / 2
	box(c, &colours, 70, top, display.Width-140, height, gold)
	headline(c, &colours, centreX, top+6, words, display.Center, 2)
	if scored {
		c.Number(centreX, top+31, score.Points, display.Pen{Color: colours[white], Bold: true, Size: 2, Align: display.Center})
	}
	c.Text(centreX, top+height-14, thanks, display.Pen{Color: colours[cream], Align: display.Center})
}

// Initials starts the screen on which players enter theirs. A bar shows the time that is left of a whole.
func Initials(c *display.Canvas, tick int64, rank, points, left, whole int) {
	drawBackdrop(c, tick)
	heading := "TOP TEN!"
	if rank == 0 {
		heading = "NEW HIGH SCORE!"
	}
	headline(c, ownColours, centreX, 8, heading, display.Center, 2)
	var buffer [32]byte
	line := strconv.AppendInt(append(buffer[:0], "RANK "...), int64(rank)+1, 10)
	line = strconv.AppendInt(append(line, "    "...), int64(points), 10)
	c.Text(centreX, 36, string(line), display.Pen{Color: cream, Shadow: ink, Bold: true, Align: display.Center})
	c.Fill(0, display.Height-3, display.Width*left/whole, 3, gold)
}

// Entry draws the letters and advice of one of so many players.
func Entry(c *display.Canvas, player, players int, initials books.Initials, cursor int, done, refused bool) {
	x := display.Width * (2*player + 1) / (2 * players)
	for i, letter := range initials {
		drawInitial(c, x+46*(i-1), letter, i == cursor && !done)
	}
	pen := display.Pen{Color: cream, Shadow: ink, Align: display.Center}
	advice, keys := "Up, down: letter. Hold: faster", "A: next    B: back"
	switch {
	case done:
		advice, keys = "Done", ""
	case initials == books.Anonymous:
		keys = "Push the stick up to begin"
	case cursor == len(initials)-1:
		keys = "A: done    B: back"
	}
	c.Text(x, 148, keys, pen)
	if refused {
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
