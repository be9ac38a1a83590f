package screen

import (
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// GameOver gives the result over the game's last picture.
func GameOver(c *display.Canvas, score books.Score, scored bool, thanks string) {
	s, words := over(c), "GAME OVER"
	if score.Won {
		words = "YOU WIN!"
	}
	width, height := min(180, s.w-4), 46
	if scored {
		height = 70
	}
	top := (s.h - height) / 2
	s.box((s.w-width)/2, top, width, height, gold)
	s.headline(s.w/2, top+6, words, display.Center, 2)
	if scored {
		var buffer [20]byte
		points := string(strconv.AppendInt(buffer[:0], int64(score.Points), 10))
		s.Text(s.w/2, top+31, points, fitted(display.Pen{Color: white, Bold: true, Size: 2, Align: display.Center}, points, width-8))
	}
	s.Text(s.w/2, top+height-14, thanks, display.Pen{Color: cream, Align: display.Center})
}

// row moves a row of a screen that is 180 high to the middle of a higher one, or up a lower one.
func (s *sheet) row(y int) int {
	return y*min(s.h, display.Height)/display.Height + max(s.h-display.Height, 0)/2
}

// Initials starts the screen on which players enter theirs. A bar shows the time that is left of a whole.
func Initials(c *display.Canvas, tick int64, rank, points, left, whole int) {
	s, heading := backdrop(c, tick), "TOP TEN!"
	if rank == 0 {
		heading = "NEW HIGH SCORE!"
	}
	s.headline(s.w/2, s.row(8), heading, display.Center, 2)
	var buffer [32]byte
	line := strconv.AppendInt(append(buffer[:0], "RANK "...), int64(rank)+1, 10)
	line = strconv.AppendInt(append(line, "    "...), int64(points), 10)
	s.Text(s.w/2, s.row(36), string(line), fitted(display.Pen{Color: cream, Shadow: ink, Bold: true, Align: display.Center}, string(line), s.w))
	s.Fill(0, s.h-3, s.w*left/whole, 3, gold)
}

// Entry draws the letters and advice of one of so many players, on the screen that [Initials] started.
func Entry(c *display.Canvas, player, players int, initials books.Initials, cursor int, done, refused bool) {
	s := sheetOf(c)
	width, top := s.w/players, s.row(66)
	x, size := width*player+width/2, min(width/48, s.h/60, 3)
	for i, letter := range initials {
		s.initial(x+(15*size+1)*(i-1), top, size, letter, i == cursor && !done)
	}
	pen := display.Pen{Color: cream, Shadow: ink, Align: display.Center}
	// A no-break space keeps each button with its use.
	advice, keys := "Up, down: letter. Hold:\u00a0faster", "A: next    B:\u00a0back"
	switch {
	case done:
		advice, keys = "Done", ""
	case initials == books.Anonymous:
		keys = "Push the stick up to begin"
	case cursor == len(initials)-1:
		keys = "A: done    B:\u00a0back"
	}
	advicePen := pen
	if refused {
		advice, advicePen.Color = "Please choose other letters", coral
	}
	y := s.wrapped(x, top+20*size+8, width-2, 3, advice, advicePen)
	s.wrapped(x, y+4, width-2, 3, keys, pen)
}

// initial draws one letter in a box centred on x. The chosen one has arrows.
func (s *sheet) initial(x, top, size int, letter byte, chosen bool) {
	edge, width, height := slate, 13*size, 15*size
	if chosen {
		edge = gold
		for row := range 5 {
			s.Fill(x-row, top-9+row, 2*row+1, 1, gold)
			s.Fill(x-row, top+height+8-row, 2*row+1, 1, gold)
		}
	}
	s.box(x-width/2, top, width, height, edge)
	s.Text(x+size/3, top+3*size, string(rune(letter)), display.Pen{Color: white, Bold: true, Size: size, Align: display.Center})
	if letter == '0' { // a dot tells it from the letter O
		s.Fill(x-(size+1)%2, top+7*size-1, min(size, 2), 2*size-1, white)
	}
}
