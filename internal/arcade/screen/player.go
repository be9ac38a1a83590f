package screen

import (
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
)

// Plain draws the player's screens for a game that has not replaced them.
type Plain struct {
	Name    string
	Tagline string
	Note    func(books.Score) string

	colours display.Remap
	notes   [books.Ranks]string // kept, since making one allocates
	noted   [books.Ranks]books.GameID
}

// Title draws the game's name over a grid that keeps moving, so that it does not burn in.
func (p *Plain) Title(c *display.Canvas, s *session.State) {
	backdrop(c, s)
	size := 3
	for size > 1 && (display.Pen{Bold: true, Size: size}).Width(p.Name) > display.Width-16 {
		size--
	}
	y := 44 + drift(s.Tick, 2)
	headline(c, ownColours, centreX, y-9*size/2, p.Name, display.Center, size)
	y += 24
	for rest, lines := p.Tagline, 0; rest != "" && lines < 2; lines++ {
		var line string
		line, rest = breakLine(rest, display.Width-32)
		c.Text(centreX, y+lines*display.LineHeight, line, display.Pen{Color: cream, Shadow: ink, Align: display.Center})
	}
	if name := s.Settings.Name; !strings.EqualFold(name, p.Name) {
		c.Text(centreX, y+26, name, display.Pen{Color: sky, Shadow: ink, Align: display.Center})
	}
	footer(c, ownColours, s)
}

// Footer says how to start, over a demonstration.
func (p *Plain) Footer(c *display.Canvas, s *session.State) {
	borrow(c, &p.colours)
	c.Fill(0, footerTop-3, display.Width, display.Height-footerTop+3, p.colours[ink])
	c.Text(10+drift(s.Tick, 4), footerTop+2, "DEMO", display.Pen{Color: p.colours[mist]})
	footer(c, &p.colours, s)
}

// TopTen lists the best scores, with the newest picked out.
func (p *Plain) TopTen(c *display.Canvas, s *session.State) {
	backdrop(c, s)
	headline(c, ownColours, centreX, 4, "TOP TEN", display.Center, 2)
	c.Text(display.Width-8, 12, s.TopTenName, display.Pen{Color: steel, Align: display.Right})
	if len(s.TopTen) == 0 {
		c.Text(centreX, 84, "No scores yet. Be the first!", display.Pen{Color: cream, Shadow: ink, Align: display.Center})
	}
	for i, score := range s.TopTen {
		y, pen := 31+13*i, display.Pen{Color: mist, Shadow: ink, Bold: true, Align: display.Right}
		if books.Rank(i) == s.Latest {
			pen.Color = blinking(s, gold, white)
		}
		c.Number(78, y, i+1, pen)
		c.Number(204, y, score.Points, pen)
		pen.Align = display.Left
		c.Text(92, y, string(score.Initials[:]), pen)
		if p.noted[i] != score.Game {
			p.notes[i], p.noted[i] = p.Note(score), score.Game
		}
		c.Text(216, y+1, p.notes[i], display.Pen{Color: steel, Shadow: ink})
	}
	footer(c, ownColours, s)
}

// GameOver gives the result over the game's last picture.
func (p *Plain) GameOver(c *display.Canvas, s *session.State, score books.Score, scored bool) {
	const pause = books.Hz // to see how it ended
	if s.Age < pause {
		return
	}
	borrow(c, &p.colours)
	words, thanks := "GAME OVER", "Thanks for playing"
	if score.Won {
		words = "YOU WIN!"
	}
	if s.Latest != books.Unranked {
		thanks = "You made the top ten!"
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
	backdrop(c, s)
	headline(c, ownColours, centreX, 8, "TOP TEN!", display.Center, 2)
	pen := display.Pen{Color: cream, Shadow: ink, Bold: true}
	c.Number(c.Text(centreX-66, 36, "RANK ", pen), 36, int(s.Latest)+1, pen)
	c.Number(centreX+10, 36, score.Points, pen)
	for i := range s.Entry.Initials {
		x, edge := centreX+46*(i-1), slate
		if i == s.Entry.Cursor {
			edge = gold
			for row := range 5 {
				c.Fill(x-row, 57+row, 2*row+1, 1, gold)
				c.Fill(x-row, 119-row, 2*row+1, 1, gold)
			}
		}
		box(c, ownColours, x-19, 66, 39, 45, edge)
		c.Text(x+1, 75, string(s.Entry.Initials[i:i+1]), display.Pen{Color: white, Bold: true, Size: 3, Align: display.Center})
	}
	advice := "Up and down: change the letter"
	if s.Entry.Refused {
		advice = "Please choose other letters"
	}
	pen = display.Pen{Color: cream, Shadow: ink, Align: display.Center}
	c.Text(centreX, 134, advice, pen)
	c.Text(centreX, 148, "A: next    B: back    Start: done", pen)
	c.Fill(0, display.Height-3, display.Width*(s.Length-s.Age)/max(s.Length, 1), 3, gold)
}

func backdrop(c *display.Canvas, s *session.State) {
	const gap = 20
	clearOwn(c)
	shift := int(s.Tick / 8 % gap)
	for y := shift; y < display.Height; y += gap {
		for x := shift; x < display.Width; x += gap {
			c.Fill(x, y, 2, 2, dusk)
		}
	}
}

const footerTop = 165

// footer drifts, so that it does not burn in.
func footer(c *display.Canvas, colours *display.Remap, s *session.State) {
	x, words := centreX+drift(s.Tick, 6), "INSERT COIN"
	if s.CanStart() {
		words = "PRESS START"
	}
	c.Text(x, footerTop+1, words, display.Pen{Color: colours[blinking(s, gold, white)], Bold: true, Align: display.Center})
	var line [32]byte
	text := AppendCredit(line[:0], s.Settings.FreePlay, s.Credits, s.Coins, s.Settings.CoinsPerCredit)
	c.Text(x+150, footerTop+2, string(text), display.Pen{Color: colours[cream], Align: display.Right})
}

// drift goes slowly to and fro, from -size to size.
func drift(tick int64, size int) int {
	step := int(tick / (books.Hz / 2) % int64(4*size))
	return min(step, 4*size-step) - size
}

func blinking(s *session.State, a, b display.Color) display.Color {
	if s.Tick%books.Hz < books.Hz/2 {
		return a
	}
	return b
}

// AppendCredit adds the credit in hand, or what a game still costs.
func AppendCredit(text []byte, freePlay bool, credits, coins, price int) []byte {
	number := func(n int, then string) { text = append(strconv.AppendInt(text, int64(n), 10), then...) }
	switch due := price - coins; {
	case freePlay:
		text = append(text, "FREE PLAY"...)
	case credits == 0 && coins > 0 && due == 1:
		number(due, " MORE COIN")
	case credits == 0 && coins > 0:
		number(due, " MORE COINS")
	case credits == 0 && price > 1:
		number(price, " COINS A GO")
	case coins > 0:
		text = append(text, "CREDIT "...)
		number(credits, "+")
		number(coins, "/")
		number(price, "")
	default:
		text = append(text, "CREDIT "...)
		number(credits, "")
	}
	return text
}
