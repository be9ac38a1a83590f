package screen

import (
	"slices"
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// GameOver gives the result over the game's last picture.
func (p Plain) GameOver(c *display.Canvas, score books.Score, scored bool, thanks string) {
	s, words := p.on(over(c)), "GAME OVER"
	if score.Won {
		words = "YOU WIN!"
	}
	width, height := min(180, s.w-4), 46
	if scored {
		height = 70
	}
	top := (s.h - height) / 2
	s.box((s.w-width)/2, top, width, height, gold)
	s.headlineIn(s.w/2, top+6, width-6, words, display.Center, 2)
	if scored {
		var buffer [resultRoom]byte
		points := string(score.AppendResult(buffer[:0]))
		s.fitted(s.w/2, top+31, width-8, points, display.Pen{Color: white, Bold: true, Size: 2, Align: display.Center})
	}
	s.fitted(s.w/2, top+height-14, width-4, thanks, display.Pen{Color: cream, Align: display.Center})
}

// Continue counts down over the game's last picture, and leaves room for the footer. price may be empty.
func (p Plain) Continue(c *display.Canvas, seconds int, price string) {
	s, height := p.on(over(c)), 70
	if price != "" {
		height += 12
	}
	width, top := min(180, s.w-4), (s.h-height)/2
	s.box((s.w-width)/2, top, width, height, gold)
	s.headlineIn(s.w/2, top+6, width-6, "CONTINUE?", display.Center, 2)
	s.Number(s.w/2, top+33, seconds, display.Pen{Color: white, Bold: true, Size: 3, Align: display.Center})
	s.fitted(s.w/2, top+66, width-4, price, display.Pen{Color: lime, Bold: true, Align: display.Center})
	s.footerBar()
}

// row moves a row of a screen that is 180 high to the middle of a higher one, or up a lower one.
func (s *sheet) row(y int) int {
	return y*min(s.h, display.Height)/display.Height + max(s.h-display.Height, 0)/2
}

// Initials starts the screen on which players enter theirs. A bar shows the time that is left of a whole.
func (p Plain) Initials(c *display.Canvas, tick int64, rank int, score books.Score, left, whole int) {
	s, heading := p.on(backdrop(c, tick)), "TOP TEN!"
	if rank == 0 && score.Time > 0 {
		heading = "NEW BEST TIME!"
	} else if rank == 0 {
		heading = "NEW HIGH SCORE!"
	}
	s.headline(s.w/2, s.row(8), heading, display.Center, 2)
	var buffer [32]byte
	line := strconv.AppendInt(append(buffer[:0], "RANK "...), int64(rank)+1, 10)
	line = score.AppendResult(append(line, "    "...))
	s.fitted(s.w/2, s.row(36), s.w, string(line), display.Pen{Color: cream, Shadow: ink, Bold: true, Align: display.Center})
	s.Fill(0, s.h-3, s.w*left/whole, 3, gold)
}

// Signer is one player's initials, as far as they have got.
type Signer struct {
	Seat     input.Seat
	Initials books.Initials
	Cursor   int
	Refused  bool
	Done     bool
	A, B     string // what their buttons are called
}

// Means says how initials may be entered, beside the stick.
type Means struct {
	Spins, Types bool
	Start        string // what the button that ends typing is called
}

// advice returns a line on choosing letters, and a line on the buttons. A no-break space keeps each button with its use.
func (m Means) advice(e Signer) (letters, buttons string) {
	letters = "Up, down: letter"
	if m.Spins {
		letters = "Spin, up, down:\u00a0letter"
	}
	switch blank := e.Initials == books.Anonymous; {
	case m.Types && blank:
		return "Type your initials", m.Start + ":\u00a0skip"
	case m.Types:
		return "Type your initials", m.Start + ":\u00a0done"
	case blank:
		return letters, "Hold " + e.B + ":\u00a0skip"
	case e.Cursor == len(e.Initials)-1:
		return letters, e.A + ": done    " + e.B + ":\u00a0back"
	}
	return letters, e.A + ": next    " + e.B + ":\u00a0back"
}

const refusal = "Please choose other letters"

// Entries draws the letters and advice on the screen that [Initials] started.
func (p Plain) Entries(c *display.Canvas, signers []Signer, m Means) {
	s := p.on(sheetOf(c))
	if n := len(signers); n > 2 || n > 1 && (m.Types || int(signers[n-1].Seat) >= n) { // the sides alone would not say whose is whose
		s.namedEntries(signers, m)
		return
	}
	for n, e := range signers {
		s.entry(n, len(signers), e, m)
	}
}

// entry draws one of so many side by side, with advice of its own.
func (s *sheet) entry(n, signers int, e Signer, m Means) {
	width, top := s.w/signers, s.row(66)
	x, size := width*n+width/2, min(width/48, s.h/60, 3)
	s.letters(x, top, size, e)
	pen := display.Pen{Color: cream, Shadow: ink, Align: display.Center}
	advice, keys := m.advice(e)
	if e.Done {
		advice, keys = "Done", ""
	}
	advicePen := pen
	if e.Refused {
		advice, advicePen.Color = refusal, coral
	}
	y := top + 20*size + 8
	both := s.forText(width-2, s.h-y-9, pen, advice, keys)
	both.wrapped(x, both.wrapped(x, y, width-2, 3, advice, advicePen)+4, width-2, 3, keys, pen)
}

// namedEntries draws them two to a row, each beside its seat's number, and over advice that they share.
func (s *sheet) namedEntries(signers []Signer, m Means) {
	const label = 18
	first := signers[max(slices.IndexFunc(signers, func(e Signer) bool { return !e.Done }), 0)]
	first.A, first.B = "A", "B" // each has other keys
	advice, keys := m.advice(first)
	head, foot := s.row(50), s.h-25
	width, height := s.w/2, min((foot-head)/((len(signers)+1)/2), 64)
	size := max(min((width-label)/48, (height-18)/15), 1)
	advicePen := display.Pen{Color: cream, Shadow: ink, Align: display.Center}
	for n, e := range signers {
		x, top := width*(n%2)+(width+label)/2, head+height*(n/2)+(height-15*size)/2
		name, pen := [2]byte{'P', '1' + byte(e.Seat)}, display.Pen{Color: sky, Shadow: ink, Bold: true, Align: display.Right}
		switch {
		case e.Done:
			name, pen.Color = [2]byte{'O', 'K'}, lime
		case e.Refused:
			advice, advicePen.Color, pen.Color = refusal, coral, coral
		}
		s.fitted(x-22*size-3, top+(15*size-boldHeight)/2, label, string(name[:]), pen)
		s.letters(x, top, size, e)
	}
	foot = head + height*((len(signers)+1)/2)
	s.wrapped(s.w/2, foot+1, s.w, 1, advice, advicePen)
	s.fitted(s.w/2, foot+1+s.lineHeight(), s.w, keys, display.Pen{Color: cream, Shadow: ink, Align: display.Center})
}

func (s *sheet) letters(x, top, size int, e Signer) {
	for i, letter := range e.Initials {
		s.initial(x+(15*size+1)*(i-1), top, size, letter, i == e.Cursor && !e.Done)
	}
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
	pen := display.Pen{Color: white, Bold: true, Size: size, Align: display.Center}
	n := s.resolve(pen, "W", width-2) // so that every letter has the size of the widest
	s.Canvas.Text((x+size/3)*s.zoom, (top+3*size)*s.zoom+n.drop, string(rune(letter)), n.Pen)
	if letter == '0' && n.Font == nil { // a dot tells it from the letter O
		s.Fill(x-(size+1)%2, top+7*size-1, min(size, 2), 2*size-1, white)
	}
}
